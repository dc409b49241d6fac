import { Combobox, Modal, TextInput, useCombobox } from '@mantine/core';
import { type KeyboardEvent, type ReactNode, useEffect, useState } from 'react';
import type { Items } from '#shared/features/folders/commands.ts';
import { ask } from '#renderer/core/connection.ts';
import { useRead } from '#renderer/core/reads.ts';
import { move } from './actions.ts';
import { inTurn, moving } from './state.ts';
import { useReturnFocus } from '#renderer/ui/useReturnFocus.ts';

const [TOP, NEW] = ['top', 'new'];

export function MoveDialog({ items }: { items: Items }): ReactNode {
  const returnFocus = useReturnFocus();
  const [typed, setTyped] = useState('');
  const text = typed.trim();
  const combobox = useCombobox({ opened: true });
  const { data: found, isPlaceholderData } = useRead('folder.search', { text }, { keep: true });

  const { selectFirstOption } = combobox;
  useEffect(() => void selectFirstOption(), [found, text, selectFirstOption]);

  function close(): void {
    moving.set(null);
    returnFocus();
  }

  function submit(value: string): void {
    close();
    inTurn(() => move(items, Number(value) || null, value === NEW ? text : undefined));
  }

  // The list on show is still that of other text, so the best match is asked for.
  function onKeyDownCapture(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !isPlaceholderData || text === '') return;
    event.stopPropagation();
    event.preventDefault();
    inTurn(async () => submit(String((await ask('folder.search', { text }))[0]?.id ?? NEW)));
  }

  return (
    <Modal opened title="Move to a folder" onClose={close} returnFocus={false}>
      <Combobox store={combobox} onOptionSubmit={submit}>
        <Combobox.EventsTarget withExpandedAttribute>
          <TextInput
            data-autofocus
            aria-label="Folder"
            placeholder="Find a folder, or type a new one such as People/Nobles"
            maxLength={500}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
            onKeyDownCapture={onKeyDownCapture}
            onKeyDown={({ key }) => key === 'Escape' && close()}
          />
        </Combobox.EventsTarget>
        <Combobox.Options aria-label="Folders" mt="xs" h={280} style={{ overflowY: 'auto' }}>
          {text === '' && <Combobox.Option value={TOP}>Top level, in no folder</Combobox.Option>}
          {found?.map(({ id, path }) => (
            <Combobox.Option key={id} value={String(id)}>
              {path}
            </Combobox.Option>
          ))}
          {text !== '' && !found?.some(({ path }) => path === text) && (
            <Combobox.Option value={NEW}>Create the folder “{text}”</Combobox.Option>
          )}
        </Combobox.Options>
      </Combobox>
    </Modal>
  );
}
