import { createTheme, type CSSVariablesResolver, type OptionsFilter } from '@mantine/core';
import { bestMatches } from './bestMatches.ts';

const small = { defaultProps: { size: 'xs' } };

const filter: OptionsFilter = ({ options, search, limit }) =>
  bestMatches(search, options, (option) =>
    'items' in option ? option.items.map(({ label }) => label) : [option.label],
  ).slice(0, limit);
const picker = { defaultProps: { size: 'xs', filter } };
/** Where only what is on the list can be chosen, Enter takes the best match. */
const closedPicker = { defaultProps: { ...picker.defaultProps, selectFirstOptionOnChange: true } };

export const theme = createTheme({
  fontFamily: "'Inter Variable', system-ui, sans-serif",
  headings: { fontFamily: "'Source Serif 4 Variable', Georgia, serif", fontWeight: '600' },
  fontSizes: { xs: '13px', sm: '13px', md: '14px' },
  defaultRadius: 'sm',
  // Blue and orange are taken by Order and Chaos.
  primaryColor: 'iris',
  primaryShade: { light: 7, dark: 6 },
  colors: {
    iris: [
      '#f3f0fb',
      '#e4def4',
      '#c9bfea',
      '#b3a5e2',
      '#9583d3',
      '#7f6bc7',
      '#6d58b8',
      '#5d49a6',
      '#4e3d8c',
      '#3f3172',
    ],
    dark: [
      '#dcdde2',
      '#b9bbc4',
      '#9b9eaa',
      '#7c808d',
      '#3b3e48',
      '#30333b',
      '#25272e',
      '#1b1d22',
      '#16171b',
      '#101114',
    ],
  },
  components: {
    Autocomplete: picker,
    Button: small,
    Checkbox: small,
    MultiSelect: closedPicker,
    NativeSelect: small,
    SegmentedControl: small,
    Select: closedPicker,
    Switch: small,
    TagsInput: picker,
    TextInput: small,
    ActionIcon: { defaultProps: { variant: 'subtle', color: 'gray' } },
    Modal: {
      defaultProps: {
        transitionProps: { duration: 0 },
        closeButtonProps: { 'aria-label': 'Close' },
        // A stray click must not lose what was typed. A dialog that only shows things opts in.
        closeOnClickOutside: false,
      },
    },
    Notification: { defaultProps: { closeButtonProps: { 'aria-label': 'Dismiss' } } },
    Popover: { defaultProps: { shadow: 'md', transitionProps: { duration: 0 } } },
    // The placeholder is no menu item, so screen readers would miscount.
    Menu: {
      defaultProps: {
        shadow: 'md',
        withInitialFocusPlaceholder: false,
        transitionProps: { duration: 0 },
      },
    },
  },
});

const readable = {
  '--mantine-color-dimmed': 'var(--muted)',
  '--mantine-color-placeholder': 'var(--muted)',
  '--mantine-color-error': 'var(--danger)',
};

export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: readable,
  dark: readable,
});
