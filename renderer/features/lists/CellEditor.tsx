import { Popover } from '@mantine/core';
import { type ReactNode, useRef, useState } from 'react';
import type { EntryHead } from '#shared/model/entry.ts';
import { KINDS } from '#shared/model/kinds.ts';
import type { Column } from '#shared/model/list.ts';
import { fold } from '#shared/text/fold.ts';
import { type Binding, bindEntry } from '#renderer/core/bindings.ts';
import { call } from '#renderer/core/connection.ts';
import { useEntry } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';
import { EntryPicker } from '#renderer/ui/EntryPicker.tsx';
import { ListField } from '#renderer/ui/fields.tsx';
import { InPlace } from '#renderer/ui/InPlace.tsx';
import { LinkedTextArea } from '#renderer/ui/markdown/LinkedTextArea.tsx';

export interface EditedCell {
  id: number;
  column: Column;
  button: HTMLElement;
}

/** By name, because the entry may not have the field until something is typed. */
function bindField({ id, fields }: EntryHead, name: string): Binding<string> {
  const stored = fields.find((field) => fold(field.name) === fold(name));
  return {
    key: JSON.stringify([`field.set ${id}`, name]),
    value: stored?.value ?? '',
    save: (value, base, run) =>
      stored
        ? call('field.update', { id: stored.id, set: { value }, base }, run)
        : call('field.set', { ids: [id], name, value }, run),
  };
}

interface ControlProps {
  entry: EntryHead;
  column: Column;
  onPicked(): void;
}

function CellControl({ entry, column: { key, label }, onPicked }: ControlProps): ReactNode {
  const { list, within } = KINDS[entry.kind];
  if (key === 'tags')
    return <ListField label={label} binding={bindEntry(entry, key)} suggestFrom={{ list, key }} />;
  if (key.startsWith('field.')) {
    const binding = bindField(entry, label);
    return (
      <LinkedTextArea
        label={label}
        binding={binding}
        oneParagraph={!binding.value.includes('\n')}
      />
    );
  }
  // The realm follows from the place, so both cells move the entry.
  const move = (placeId: number | null): unknown =>
    act('entry.move', { ids: [entry.id], placeId }).then(onPicked);
  return (
    <EntryPicker
      label="Location"
      kinds={within}
      except={entry.id}
      shown={entry.path[0]?.name ?? 'Nowhere'}
      none={{ label: 'Nowhere', onPick: () => move(null) }}
      onPick={move}
    />
  );
}

/** It stays where the cell was, because an edit can move the row or take it out of the list. */
export function CellEditor(props: EditedCell & { onClose(): void }): ReactNode {
  const { id, column, button } = props;
  const entry = useEntry(id);
  const [{ left, top }] = useState(() => button.getBoundingClientRect());
  const dropdown = useRef<HTMLDivElement>(null);
  function close(): void {
    if (dropdown.current?.contains(document.activeElement)) button.focus({ preventScroll: true });
    props.onClose();
  }
  if (!entry) return null;
  return (
    <Popover opened width={280} position="bottom-start" offset={0} withRoles={false}>
      <Popover.Target>
        <span style={{ position: 'fixed', left, top }} />
      </Popover.Target>
      <Popover.Dropdown
        ref={dropdown}
        role="dialog"
        aria-label={`${column.label} of ${entry.name}`}
        onKeyDown={({ key, target, defaultPrevented }) => {
          if (key === 'Enter' && defaultPrevented && target instanceof HTMLTextAreaElement) close();
        }}
      >
        <InPlace label={column.label} shown={null} startsOpen onClose={close}>
          <CellControl entry={entry} column={column} onPicked={close} />
        </InPlace>
      </Popover.Dropdown>
    </Popover>
  );
}
