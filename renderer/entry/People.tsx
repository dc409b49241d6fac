import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Entry } from '../../shared/model/entry.ts';
import { CHARACTERS, type Kind, RELATIONS, type RelationType } from '../../shared/model/kinds.ts';
import { age, ageAt, birthForAge } from '../../shared/rules/calendar/date.ts';
import { bindEntry, viewAs } from '../core/bindings.ts';
import { useNow } from '../core/reads.ts';
import { act } from '../core/writes.ts';
import { dateCodec, optional, optionalNumber } from '../ui/codecs.ts';
import { EntryLink } from '../ui/EntryLink.tsx';
import { EntryPicker } from '../ui/EntryPicker.tsx';
import { Field, NumberField } from '../ui/fields.tsx';
import { IconButton } from '../ui/IconButton.tsx';
import { Card, Labelled } from '../ui/layout.tsx';

export function Birth({ entry }: { entry: Entry }): ReactNode {
  const now = useNow();
  const born = bindEntry<number | undefined>(entry, 'details', 'bornAt');
  const anyBirthday = born.value ?? now;
  // A new age keeps the birthday.
  const lastBirthday = birthForAge(-ageAt(anyBirthday, now), anyBirthday);
  const years = viewAs(
    born,
    'age',
    (at) => (at === undefined ? undefined : ageAt(at, now)),
    (value) => (value === undefined ? undefined : birthForAge(value, lastBirthday)),
  );
  const setOrigin = (originId: number | null): unknown =>
    act('entry.update', { id: entry.id, set: { originId } });
  return (
    <>
      <div style={{ display: 'grid', gridTemplateColumns: '52px 1fr', gap: 8 }}>
        <Labelled label="Age">
          <NumberField label="Age" binding={years} codec={optionalNumber(age)} />
        </Labelled>
        <Labelled label="Birth date">
          <Field
            label="Birth date"
            binding={born}
            codec={optional(dateCodec)}
            placeholder="3 March 970"
          />
        </Labelled>
      </div>
      <Labelled label="Birth realm">
        <EntryPicker
          label="Birth realm"
          kinds={['realm']}
          creates={['realm']}
          shown={entry.origin?.name ?? 'Unknown'}
          none={{ label: 'Unknown', onPick: () => setOrigin(null) }}
          onPick={setOrigin}
        />
      </Labelled>
    </>
  );
}

interface Tie {
  title: string;
  add: string;
  type: RelationType;
  /** Undefined for a mutual relation. */
  outgoing?: boolean;
  kinds: Kind[];
  creates: Kind[];
}

const family = { kinds: CHARACTERS, creates: ['npc' as const] };

const TIES: Tie[] = [
  {
    title: 'Factions and groups',
    add: 'Join',
    type: 'member',
    outgoing: true,
    kinds: RELATIONS.member.to,
    creates: RELATIONS.member.to,
  },
  { title: 'Parents', add: 'Add a parent', type: 'parent', outgoing: true, ...family },
  { title: 'Partners', add: 'Add a partner', type: 'partner', ...family },
  { title: 'Children', add: 'Add a child', type: 'parent', outgoing: false, ...family },
];

function TieList({ entry, tie }: { entry: Entry; tie: Tie }): ReactNode {
  const { title, type, outgoing } = tie;
  const others = entry.relations.filter(
    (relation) => relation.type === type && (outgoing ?? relation.outgoing) === relation.outgoing,
  );
  const change = (command: 'relation.add' | 'relation.remove', id: number): unknown =>
    act(
      command,
      outgoing === false
        ? { ids: [id], type, otherId: entry.id }
        : { ids: [entry.id], type, otherId: id },
    );
  return (
    <div role="group" aria-label={title}>
      <div className="row small">
        <span className="grow muted">{title}</span>
        <EntryPicker
          label={tie.add}
          kinds={tie.kinds}
          creates={tie.creates}
          except={entry.id}
          onPick={(id) => change('relation.add', id)}
        />
      </div>
      {others.map(({ other }) => (
        <div key={other.id} className="row">
          <span className="grow clipped">
            <EntryLink entry={other} />
          </span>
          <IconButton
            label={`Remove ${other.name}`}
            icon={IconX}
            onClick={() => change('relation.remove', other.id)}
          />
        </div>
      ))}
    </div>
  );
}

export function Ties({ entry }: { entry: Entry }): ReactNode {
  return (
    <Card title="Ties">
      {TIES.map((tie) => (
        <TieList key={tie.title} entry={entry} tie={tie} />
      ))}
    </Card>
  );
}
