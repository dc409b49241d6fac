import { startCompletion } from '@codemirror/autocomplete';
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
  IconSquareArrowDown,
  IconTable,
} from '@tabler/icons-react';
import { type ReactNode, type RefObject, useRef, useState } from 'react';
import { complain } from '#renderer/core/writes.ts';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { onDemand } from '#renderer/ui/onDemand.tsx';
import { block, callout, type Edit, embed, link, prefix, table, wrap } from './commands.ts';
import { insertFiles } from './files.ts';

const ListDialog = onDemand(async () => (await import('./ListDialog.tsx')).ListDialog);

export const EMPHASES = { bold: wrap('**'), italic: wrap('_') };

const TOOLS: { label: string; icon: Icon; edit: Edit; completes?: boolean }[] = [
  { label: 'Bold', icon: IconBold, edit: EMPHASES.bold },
  { label: 'Italic', icon: IconItalic, edit: EMPHASES.italic },
  { label: 'Heading', icon: IconHeading, edit: prefix('## ') },
  { label: 'List', icon: IconList, edit: prefix('- ') },
  { label: 'Table', icon: IconTable, edit: table },
  { label: 'Callout', icon: IconInfoSquare, edit: callout('note') },
  { label: 'Secret', icon: IconEyeOff, edit: callout('secret') },
  { label: 'Link to an entry', icon: IconLink, edit: link, completes: true },
  { label: 'Embed an entry', icon: IconSquareArrowDown, edit: embed, completes: true },
];

export function Toolbar({ view }: { view: RefObject<EditorView | null> }): ReactNode {
  const chooser = useRef<HTMLInputElement>(null);
  const { getItemProps } = useRovingIndex({ total: TOOLS.length + 2 });
  const [buildsList, setBuildsList] = useState(false);

  function run(action: (editor: EditorView) => void): void {
    view.current?.focus();
    if (view.current) action(view.current);
  }
  function endList(lines?: string[]): void {
    setBuildsList(false);
    run((editor) => lines && editor.dispatch(block(...lines)(editor.state)));
  }
  const buttons = (
    // The text keeps its focus and selection while a button is pressed.
    <div
      role="toolbar"
      aria-label="Formatting"
      className="row"
      onMouseDown={(event) => event.preventDefault()}
    >
      {TOOLS.map(({ label, icon, edit, completes }, index) => (
        <IconButton
          key={label}
          label={label}
          icon={icon}
          {...getItemProps({ index })}
          onClick={() =>
            run((editor) => {
              editor.dispatch(edit(editor.state));
              if (completes) startCompletion(editor);
            })
          }
        />
      ))}
      <IconButton
        label="Picture or file"
        icon={IconPaperclip}
        {...getItemProps({ index: TOOLS.length })}
        onClick={() => chooser.current?.click()}
      />
      <IconButton
        label="Insert a list"
        icon={IconListSearch}
        {...getItemProps({ index: TOOLS.length + 1 })}
        onClick={() => setBuildsList(true)}
      />
      <input
        ref={chooser}
        type="file"
        hidden
        multiple
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          target.value = '';
          run((editor) => void insertFiles(editor, files).catch(complain));
        }}
      />
    </div>
  );
  return (
    <>
      {buttons}
      {buildsList && <ListDialog onInsert={endList} onClose={() => endList()} />}
    </>
  );
}
