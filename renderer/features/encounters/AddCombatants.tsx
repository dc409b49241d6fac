import { Switch, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { copies, type Encounter } from '#shared/features/encounters/commands.ts';
import { explainIssue } from '#shared/refusal.ts';
import { fightingKinds, findMode } from '#shared/rules/encounter/modes.ts';
import { readNumber } from '#shared/text/numbers.ts';
import { useWaitingText } from '#renderer/core/useDraft.ts';
import { act, actOnEach, complain } from '#renderer/core/writes.ts';
import { entryDrop } from '#renderer/ui/entryDrag.ts';
import { EntryPicker } from '#renderer/ui/EntryPicker.tsx';
import { SpeciesPicker } from './SpeciesPicker.tsx';

/** Spread on whatever shows a fight. Someone who is dropped on it a second time comes as a copy. */
export function combatantDrop({ id, status, combatants }: Encounter): ReturnType<typeof entryDrop> {
  return entryDrop(async (entries) => {
    if (status === 'over') return complain('The fight is over. Prepare it again to add anyone.');
    const newcomers = entries.map(({ id: entryId, kind }) => {
      const again = kind !== 'pc' && combatants.some(({ source }) => source?.id === entryId);
      return { id, entryId, copies: again ? 1 : undefined, concealed: status === 'running' };
    });
    await actOnEach('combatant.add', newcomers);
  });
}

export function AddCombatants({ encounter }: { encounter: Encounter }): ReactNode {
  const { id, status } = encounter;
  const kinds = fightingKinds(findMode(encounter.mode));
  const [count, setCount] = useState('1');
  const [name, setName] = useWaitingText(
    {
      key: `new foe of ${id}`,
      label: 'Name of a blank foe',
      message: 'Press Enter in its box to add the foe.',
    },
    '',
  );
  const [chosen, setChosen] = useState<boolean>();
  // In a running fight a newcomer would be on the player screen at once.
  const concealed = chosen ?? status === 'running';

  async function addCopies(of: { entryId: number } | { name: string }): Promise<boolean> {
    const { data, error } = copies.safeParse(readNumber(count));
    if (error) complain(explainIssue(error));
    return !error && (await act('combatant.add', { id, ...of, copies: data, concealed })) === null;
  }
  async function addSpecies(species: string): Promise<void> {
    const { data, error } = copies.safeParse(readNumber(count));
    if (error) return complain(explainIssue(error));
    await act('npc.addToFight', { id, species, copies: data, concealed });
  }
  async function addBlank(): Promise<void> {
    // Cleared at once, so that a second Enter adds nobody.
    setName('');
    if (name.trim() !== '' && !(await addCopies({ name }))) setName(name);
  }
  return (
    <div className="row wrap">
      <EntryPicker
        boxed
        label="Add a character or group"
        kinds={[...kinds, 'group', 'faction']}
        onPick={(entryId) => act('combatant.add', { id, entryId, concealed })}
      />
      <TextInput
        aria-label="How many"
        title="How many"
        w={44}
        value={count}
        onChange={(event) => setCount(event.target.value)}
      />
      <EntryPicker
        boxed
        label="Add copies of"
        kinds={kinds}
        onPick={(entryId) => addCopies({ entryId })}
      />
      <SpeciesPicker mode={encounter.mode} onPick={addSpecies} />
      <TextInput
        aria-label="Name of a blank foe"
        placeholder="or a name, Enter"
        w={125}
        value={name}
        onChange={(event) => setName(event.target.value)}
        onKeyDown={({ key }) => key === 'Enter' && void addBlank()}
      />
      <Switch
        label="Add concealed"
        title="Whoever is added stays off the player screen until you show them"
        checked={concealed}
        onChange={({ target }) => setChosen(target.checked)}
      />
    </div>
  );
}
