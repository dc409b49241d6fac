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
  IconPhoto,
  IconSquareArrowDown,
  IconTable,
} from '@tabler/icons-react';
import { type ReactNode, type RefObject, useRef } from 'react';
import { complain } from '../../core/writes.ts';
import { IconButton } from '../../ui/IconButton.tsx';
import { PICTURE_TYPES } from '../../ui/pictures.tsx';
import { callout, type Edit, insertPictures, link, prefix, table, wrap } from './commands.ts';

export const EMPHASES = { bold: wrap('**'), italic: wrap('_') };

const TOOLS: { label: string; icon: Icon; edit: Edit }[] = [
  { label: 'Bold', icon: IconBold, edit: EMPHASES.bold },
  { label: 'Italic', icon: IconItalic, edit: EMPHASES.italic },
  { label: 'Heading', icon: IconHeading, edit: prefix('## ') },
  { label: 'List', icon: IconList, edit: prefix('- ') },
  { label: 'Table', icon: IconTable, edit: table },
  { label: 'Callout', icon: IconInfoSquare, edit: callout('note') },
  { label: 'Secret', icon: IconEyeOff, edit: callout('secret') },
  { label: 'Link to an entry', icon: IconLink, edit: link(false) },
  { label: 'Embed an entry', icon: IconSquareArrowDown, edit: link(true) },
];

export function Toolbar({ view }: { view: RefObject<EditorView | null> }): ReactNode {
  const chooser = useRef<HTMLInputElement>(null);
  const { getItemProps } = useRovingIndex({ total: TOOLS.length + 1 });

  function run(edit: Edit): void {
    view.current?.focus();
    if (view.current) edit(view.current);
  }
  return (
    // The text keeps its focus and selection while a button is pressed.
    <div
      role="toolbar"
      aria-label="Formatting"
      className="row"
      onMouseDown={(event) => event.preventDefault()}
    >
      {TOOLS.map(({ label, icon, edit }, index) => (
        <IconButton
          key={label}
          label={label}
          icon={icon}
          {...getItemProps({ index })}
          onClick={() => run(edit)}
        />
      ))}
      <IconButton
        label="Picture"
        icon={IconPhoto}
        {...getItemProps({ index: TOOLS.length })}
        onClick={() => chooser.current?.click()}
      />
      <input
        ref={chooser}
        type="file"
        hidden
        multiple
        accept={PICTURE_TYPES}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          target.value = '';
          run((editor) => void insertPictures(editor, files).catch(complain));
        }}
      />
    </div>
  );
}
