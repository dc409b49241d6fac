import { IconHelp, IconKeyboard, IconLicense } from '@tabler/icons-react';
import { Signal } from '#renderer/core/signal.ts';

/** What is on view: the shortcuts, or a place in the manual such as `time.md#events`. */
export const help = new Signal<string | null>(null);

export const SHORTCUT_LIST = 'shortcuts';

export const HELP = {
  manual: { label: 'Manual', icon: IconHelp, run: () => help.set('README.md') },
  shortcuts: {
    label: 'Keyboard shortcuts',
    icon: IconKeyboard,
    run: () => help.set(SHORTCUT_LIST),
  },
  credits: { label: 'Credits and licences', icon: IconLicense, run: () => help.set('credits.md') },
};
