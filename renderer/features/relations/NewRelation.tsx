import { Autocomplete, NativeSelect } from '@mantine/core';
import { uniqBy } from 'es-toolkit';
import { type ReactNode, useState } from 'react';
import type { Input } from '#shared/contract/index.ts';
import type { EntryHead } from '#shared/model/entry.ts';
import { CHARACTERS } from '#shared/model/kinds.ts';
import type { Attitude } from '#shared/model/attitudes.ts';
import { type BuiltInType, isBuiltIn, SUGGESTED_TYPES } from '#shared/features/relations/model.ts';
import { fold } from '#shared/text/fold.ts';
import { useRead } from '#renderer/core/reads.ts';
import { useWaitingText } from '#renderer/core/useDraft.ts';
import { act } from '#renderer/core/writes.ts';
import { EntryPicker } from '#renderer/ui/EntryPicker.tsx';
import { Labelled } from '#renderer/ui/layout.tsx';
import { ATTITUDE_OPTIONS } from './Sentence.tsx';

type Direction = 'outgoing' | 'incoming' | 'mutual';

/** Typed on a character's page, these mean a built-in relation, so that the family tree sees them. */
const BUILT_IN_WORDS = new Map<string, { type: BuiltInType; backwards?: boolean }>([
  ['member', { type: 'member' }],
  ['child', { type: 'parent' }],
  ['parent', { type: 'parent', backwards: true }],
  ['partner', { type: 'partner' }],
]);

function toRelation(
  entry: EntryHead,
  typed: string,
  direction: Direction,
  pickedId: number,
): Input<'relation.add'> {
  const builtIn = CHARACTERS.includes(entry.kind)
    ? BUILT_IN_WORDS.get(fold(typed).replace(/ of$/, ''))
    : undefined;
  const inwards = (direction === 'incoming') !== Boolean(builtIn?.backwards);
  const [from, otherId] = inwards ? [pickedId, entry.id] : [entry.id, pickedId];
  const mutual = !builtIn && direction === 'mutual' ? true : undefined;
  return { ids: [from], type: builtIn?.type ?? typed, otherId, mutual };
}

export const typeDraftKey = ({ id }: EntryHead): string => `relation type ${id}`;

/** Picking the other entry adds the relation. The rest stays, ready for another of the same sort. */
export function NewRelation({ entry }: { entry: EntryHead }): ReactNode {
  const [lastType, setLastType] = useState('');
  const [typed, setTyped] = useWaitingText(
    {
      key: typeDraftKey(entry),
      label: `New relation of ${entry.name}`,
      message: 'Not added yet. Pick the other entry.',
    },
    '',
  );
  const type = typed || lastType;
  const [direction, setDirection] = useState<Direction>('outgoing');
  const [attitude, setAttitude] = useState<Attitude>('neutral');
  const { data: inUse = [] } = useRead('relation.types', {});
  const suggestions = uniqBy(
    [...inUse.filter((used) => !isBuiltIn(used)), ...SUGGESTED_TYPES],
    fold,
  );

  async function add(otherId: number): Promise<void> {
    const relation = { ...toRelation(entry, type, direction, otherId), attitude };
    if ((await act('relation.add', relation)) === undefined) return;
    setLastType(type);
    setTyped('');
  }
  return (
    <div className="relation-editor form" role="group" aria-label="New relation">
      <Autocomplete
        size="xs"
        label="Relation type"
        placeholder="owes, rival of…"
        autoFocus
        openOnFocus={false}
        maxLength={60}
        limit={12}
        data={suggestions}
        comboboxProps={{ keepMounted: false }}
        value={type}
        onChange={(text) => {
          setLastType('');
          setTyped(text);
        }}
      />
      <NativeSelect
        label="Relation direction"
        data={[
          { value: 'outgoing', label: `From ${entry.name}` },
          { value: 'incoming', label: `To ${entry.name}` },
          { value: 'mutual', label: 'Both ways' },
        ]}
        value={direction}
        onChange={(event) => setDirection(event.target.value as Direction)}
      />
      <NativeSelect
        label="Relation attitude"
        data={ATTITUDE_OPTIONS}
        value={attitude}
        onChange={(event) => setAttitude(event.target.value as Attitude)}
      />
      <Labelled label="Pick the other to add it">
        <EntryPicker
          boxed
          label="Other entry"
          creates={type.trim() ? ['npc', 'faction', 'place'] : []}
          except={entry.id}
          onPick={add}
        />
      </Labelled>
    </div>
  );
}
