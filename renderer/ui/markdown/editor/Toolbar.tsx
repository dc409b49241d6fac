import { openSearchPanel } from '@codemirror/search';
import type { EditorView } from '@codemirror/view';
import { useRovingIndex } from '@mantine/hooks';
import {
  type Icon,
  IconBold,
  IconEyeOff,
  IconHeading,
  IconInfoSquare,
  IconItalic,
  IconLink,
  IconList,
  IconListSearch,
  IconPaperclip,
  IconSearch,
  IconSquareArrowDown,
  IconTable,
  IconTextSpellcheck,
} from '@tabler/icons-react';
import { memo, type ReactNode, type RefObject } from 'react';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { wrap } from './commands.ts';
import { type Action, asking, editing, INSERTS } from './inserts.ts';

export const EMPHASES = { bold: wrap('**'), italic: wrap('_') };

type Tool = [label: string, icon: Icon, action: Action];

const inserting = (label: keyof typeof INSERTS, icon: Icon): Tool => [label, icon, INSERTS[label]];

const TOOLS: Tool[] = [
  ['Bold', IconBold, editing(EMPHASES.bold)],
  ['Italic', IconItalic, editing(EMPHASES.italic)],
  inserting('Heading', IconHeading),
  inserting('List', IconList),
  inserting('Table', IconTable),
  inserting('Callout', IconInfoSquare),
  inserting('Secret', IconEyeOff),
  inserting('Link to an entry', IconLink),
  inserting('Embed an entry', IconSquareArrowDown),
  inserting('Picture or file', IconPaperclip),
  inserting('Live list', IconListSearch),
  ['Find and replace', IconSearch, openSearchPanel],
  ['Spelling', IconTextSpellcheck, (view) => view.state.facet(asking)[0]?.('spelling')],
];

export const Toolbar = memo(function Toolbar({
  view,
}: {
  view: RefObject<EditorView | null>;
}): ReactNode {
  const { getItemProps } = useRovingIndex({ total: TOOLS.length });
  return (
    // The text keeps its focus and selection while a button is pressed.
    <div
      role="toolbar"
      aria-label="Formatting"
      className="row"
      onMouseDown={(event) => event.preventDefault()}
    >
      {TOOLS.map(([label, icon, action], index) => (
        <IconButton
          key={label}
          label={label}
          icon={icon}
          {...getItemProps({ index })}
          onClick={() => {
            view.current?.focus();
            if (view.current) action(view.current);
          }}
        />
      ))}
    </div>
  );
});
