import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Entry } from '../../shared/model/entry.ts';
import { CHARACTERS, type Kind } from '../../shared/model/kinds.ts';
import { RELATIONS, type RelationType } from '../../shared/model/relations.ts';
import { act } from '../core/writes.ts';
import { EntryLink } from '../ui/EntryLink.tsx';
import { EntryPicker } from '../ui/EntryPicker.tsx';
import { IconButton } from '../ui/IconButton.tsx';
import { Card } from '../ui/layout.tsx';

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
