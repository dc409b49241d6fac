import { Button, NativeSelect, Popover, TextInput } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { KINDS, kindsIn, type List } from '#shared/model/kinds.ts';
import { RELATIONS } from '#shared/features/relations/model.ts';
import type { Column } from '#shared/model/list.ts';
import { messageOf } from '#shared/refusal.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { useCharts, useRead } from '#renderer/core/reads.ts';
import { act, actOnEach } from '#renderer/core/writes.ts';
import { tellOfResidents } from '#renderer/features/trash/index.ts';
import { useSystems } from '#renderer/core/systems.ts';
import { moveToFolder } from '#renderer/features/folders/index.ts';
import { GiveSheet } from '#renderer/features/ownSystems/index.ts';
import { KindSelect } from '#renderer/features/templates/index.ts';
import { openExport } from '#renderer/features/transfer/index.ts';
import { EntryPicker } from '#renderer/ui/EntryPicker.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { ErrorText } from '#renderer/ui/layout.tsx';
import { entryPath } from '#renderer/ui/navigation.ts';
import { useWaitingText } from '#renderer/core/useDraft.ts';
import { submitting } from '#renderer/ui/submitting.ts';
import { type BulkEdit, bulkEdits } from './bulkEdits.ts';
import type { Ticks } from './useTicks.ts';

function EditValue({
  list,
  edits,
  ids,
}: {
  list: List;
  edits: BulkEdit[];
  ids(): number[];
}): ReactNode {
  const [opened, setOpened] = useState(false);
  const [label, setLabel] = useState(edits[0]?.label);
  const [text, setText] = useWaitingText(
    {
      key: `bulk edit ${list}`,
      label: 'Value for the selected rows',
      message: 'Not applied yet. Tick the rows, choose Edit… and apply it.',
    },
    '',
  );
  const [error, setError] = useState<string>();
  const edit = edits.find((other) => other.label === label);

  function apply(): void {
    setError(undefined);
    edit?.apply(ids(), text.trim()).then(
      () => {
        setText('');
        setOpened(false);
      },
      (failure: unknown) => setError(messageOf(failure)),
    );
  }
  return (
    <Popover opened={opened} onChange={setOpened} width={280} trapFocus returnFocus>
      <Popover.Target>
        <Button variant="default" onClick={() => setOpened(!opened)}>
          Edit…
        </Button>
      </Popover.Target>
      <Popover.Dropdown>
        <form className="stack" onSubmit={submitting(apply)}>
          <NativeSelect
            label="Change"
            data={edits.map((other) => other.label)}
            value={label}
            onChange={(event) => setLabel(event.target.value)}
          />
          <TextInput
            label="Value"
            placeholder={edit?.example}
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
          <ErrorText>{error}</ErrorText>
          <Button type="submit">Apply to all selected</Button>
        </form>
      </Popover.Dropdown>
    </Popover>
  );
}

export function BulkBar({
  list,
  columns,
  ticks,
}: {
  list: List;
  columns: Column[];
  ticks: Ticks;
}): ReactNode {
  const ids = (): number[] => [...ticks.ids];
  const { within, subject } = KINDS[kindsIn(list)[0] ?? 'note'];
  const [systems, charts] = [useSystems() ?? [], useCharts()];
  const { data: running } = useRead('encounter.running', {});
  const bands = RELATIONS.member.to;

  /** As copies, so that the bestiary's own creature takes no wounds. */
  async function sendToFight(id: number): Promise<void> {
    const concealed = running?.some((fight) => fight.id === id);
    const foes = ids().map((entryId) => ({ id, entryId, copies: 1, concealed }));
    if (!(await actOnEach('combatant.add', foes))) return;
    ticks.clear();
    navigate(entryPath(id));
  }

  async function trash(): Promise<void> {
    const trashed = ids();
    if ((await act('trash.add', { ids: trashed })) === undefined) return;
    ticks.clear();
    tellOfResidents(trashed);
  }
  return (
    <div className="bulk row wrap" role="toolbar" aria-label="Selected rows">
      <b>{formatNumber(ticks.ids.size)} selected</b>
      {list === 'bestiary' && (
        <EntryPicker
          boxed
          label="Add to an encounter"
          kinds={['encounter']}
          creates={['encounter']}
          onPick={sendToFight}
        />
      )}
      <EntryPicker
        boxed
        label="Move to"
        kinds={within}
        none={{ label: 'Nowhere', onPick: () => act('entry.move', { ids: ids(), placeId: null }) }}
        onPick={(placeId) => act('entry.move', { ids: ids(), placeId })}
      />
      <Button variant="default" onClick={() => moveToFolder(ids())}>
        Folder…
      </Button>
      {list === 'roster' && (
        <>
          <EntryPicker
            boxed
            label="Join"
            kinds={bands}
            creates={bands}
            onPick={(otherId) => act('relation.add', { ids: ids(), type: 'member', otherId })}
          />
          <EntryPicker
            boxed
            label="Leave"
            kinds={bands}
            onPick={(otherId) => act('relation.remove', { ids: ids(), type: 'member', otherId })}
          />
        </>
      )}
      <EditValue list={list} edits={bulkEdits(list, columns, systems, charts)} ids={ids} />
      <GiveSheet subject={subject} ids={ids} />
      <KindSelect label="Change kind" ids={ids} />
      <Button
        variant="default"
        onClick={() => void act('entry.reveal', { ids: ids(), visibility: 'players' })}
      >
        Reveal
      </Button>
      <Button
        variant="default"
        onClick={() => void act('entry.reveal', { ids: ids(), visibility: 'hidden' })}
      >
        Hide
      </Button>
      <Button variant="default" onClick={() => openExport({ chosen: { ids: ids() } })}>
        Export…
      </Button>
      <Button variant="default" onClick={() => void trash()}>
        Trash
      </Button>
      <span style={{ marginLeft: 'auto' }} className="row">
        <IconButton large label="Deselect" icon={IconX} onClick={ticks.clear} />
      </span>
    </div>
  );
}
