import { useQueries } from '@tanstack/react-query';
import { memo, type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import {
  type BuiltInType,
  type RelationPart,
  RELATIONS,
} from '#shared/features/relations/model.ts';
import type { EntryHead } from '#shared/model/entry.ts';
import { CHARACTERS } from '#shared/model/kinds.ts';
import { drafts } from '#renderer/core/drafts.ts';
import { readOptions } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';
import { EntryPicker } from '#renderer/ui/EntryPicker.tsx';
import { FactRow } from '#renderer/ui/Fact.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { Offer, OfferButton } from '#renderer/ui/offers.tsx';
import { NewRelation, typeDraftKey } from './NewRelation.tsx';
import { viewPath } from './paths.ts';
import { firstPage, RelationList } from './RelationList.tsx';

interface Group {
  title: string;
  add: string;
  brief: string;
  part: RelationPart;
  type: BuiltInType;
}

/** The relations that only characters have. */
const GROUPS: Group[] = [
  {
    title: 'Member of',
    add: 'Join a faction',
    brief: 'faction',
    part: 'memberships',
    type: 'member',
  },
  { title: 'Parents', add: 'Add a parent', brief: 'parent', part: 'parents', type: 'parent' },
  { title: 'Partners', add: 'Add a partner', brief: 'partner', part: 'partners', type: 'partner' },
  { title: 'Children', add: 'Add a child', brief: 'child', part: 'children', type: 'parent' },
];

const GroupOffer = memo(function GroupOffer({
  entry,
  group,
}: {
  entry: EntryHead;
  group: Group;
}): ReactNode {
  const { add, brief, part, type } = group;
  return (
    <Offer>
      <EntryPicker
        label={add}
        brief={brief}
        kinds={RELATIONS[type].to}
        creates={type === 'member' ? RELATIONS.member.to : ['npc']}
        except={entry.id}
        onPick={(id) => {
          const [from, otherId] = part === 'children' ? [id, entry.id] : [entry.id, id];
          return act('relation.add', { ids: [from], type, otherId });
        }}
      />
    </Offer>
  );
});

export function Relations({ entry }: { entry: EntryHead }): ReactNode {
  const [adding, setAdding] = useState(() => drafts.get().has(typeDraftKey(entry)));
  const groups = CHARACTERS.includes(entry.kind) ? GROUPS : [];
  const parts: RelationPart[] = ['typed', ...groups.map(({ part }) => part)];
  const filled = useQueries({
    queries: parts.map((part) => readOptions('relation.list', firstPage(entry, part))),
    combine: (pages) => parts.filter((_, index) => pages[index]?.data?.total),
  });
  const tools = (
    <>
      {groups.length > 0 && <Link href={viewPath('family', entry.id)}>Family tree</Link>}
      <Link href={viewPath('graph', entry.id)}>Show in the graph</Link>
    </>
  );
  return (
    <>
      {(adding || filled.length > 0) && (
        <Card title="Relations" tools={tools}>
          {groups
            .filter(({ part }) => filled.includes(part))
            .map(({ title, part }) => (
              <div key={part} role="group" aria-label={title}>
                <FactRow label={title}>
                  <RelationList entry={entry} part={part} />
                </FactRow>
              </div>
            ))}
          <RelationList entry={entry} part="typed" />
          {adding && <NewRelation entry={entry} />}
        </Card>
      )}
      <OfferButton text="relation" label="Add a relation" onClick={() => setAdding(!adding)} />
      {groups.map((group) => (
        <GroupOffer key={group.part} entry={entry} group={group} />
      ))}
    </>
  );
}
