import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Entry } from '#shared/model/entry.ts';
import {
  type BuiltInType,
  type RelationPart,
  RELATIONS,
} from '#shared/features/relations/model.ts';
import { act } from '#renderer/core/writes.ts';
import { EntryPicker } from '#renderer/ui/EntryPicker.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { viewPath } from './paths.ts';
import { RelationList } from './RelationList.tsx';

const GROUPS: { title: string; add: string; part: RelationPart; type: BuiltInType }[] = [
  { title: 'Factions and groups', add: 'Join', part: 'memberships', type: 'member' },
  { title: 'Parents', add: 'Add a parent', part: 'parents', type: 'parent' },
  { title: 'Partners', add: 'Add a partner', part: 'partners', type: 'partner' },
  { title: 'Children', add: 'Add a child', part: 'children', type: 'parent' },
];

export function FamilyAndMemberships({ entry }: { entry: Entry }): ReactNode {
  return (
    <Card
      title="Ties"
      tools={
        <Link className="small" href={viewPath('family', entry.id)}>
          Family tree
        </Link>
      }
    >
      {GROUPS.map(({ title, add, part, type }) => (
        <div key={part} role="group" aria-label={title}>
          <div className="row small">
            <span className="grow muted">{title}</span>
            <EntryPicker
              label={add}
              kinds={RELATIONS[type].to}
              creates={type === 'member' ? RELATIONS.member.to : ['npc']}
              except={entry.id}
              onPick={(id) => {
                const [from, otherId] = part === 'children' ? [id, entry.id] : [entry.id, id];
                return act('relation.add', { ids: [from], type, otherId });
              }}
            />
          </div>
          <RelationList entry={entry} part={part} />
        </div>
      ))}
    </Card>
  );
}
