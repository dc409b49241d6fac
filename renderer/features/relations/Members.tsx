import type { ReactNode } from 'react';
import type { EntryHead } from '#shared/model/entry.ts';
import { CHARACTERS } from '#shared/model/kinds.ts';
import { act } from '#renderer/core/writes.ts';
import { showFiltered } from '#renderer/features/lists/index.ts';
import { EntryPicker } from '#renderer/ui/EntryPicker.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { LinkButton } from '#renderer/ui/LinkButton.tsx';
import { RelationList } from './RelationList.tsx';

export function Members({ entry }: { entry: EntryHead }): ReactNode {
  const filter = { key: entry.kind === 'group' ? 'groups' : 'factions', anyOf: [entry.id] };
  return (
    <Card
      title="Members"
      tools={
        <>
          <LinkButton onClick={() => showFiltered('roster', filter)}>Show in the roster</LinkButton>
          <EntryPicker
            label="Add a member"
            kinds={CHARACTERS}
            creates={['npc']}
            onPick={(id) => act('relation.add', { ids: [id], type: 'member', otherId: entry.id })}
          />
        </>
      }
    >
      <RelationList
        entry={entry}
        part="members"
        otherwise="Nobody yet. Add them here, or tick them in the roster and choose Join."
      />
    </Card>
  );
}
