import { IconPlus } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { Entry } from '#shared/model/entry.ts';
import { drafts } from '#renderer/core/drafts.ts';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { NewRelation, typeDraftKey } from './NewRelation.tsx';
import { viewPath } from './paths.ts';
import { RelationList } from './RelationList.tsx';

export function Relations({ entry }: { entry: Entry }): ReactNode {
  const [adding, setAdding] = useState(() => drafts.get().has(typeDraftKey(entry)));
  return (
    <Card
      title="Relations"
      tools={
        <>
          <Link href={viewPath('graph', entry.id)}>Show in the graph</Link>
          <IconButton
            label="Add a relation"
            icon={IconPlus}
            pressed={adding}
            onClick={() => setAdding(!adding)}
          />
        </>
      }
    >
      {adding && <NewRelation entry={entry} />}
      <RelationList
        entry={entry}
        part="typed"
        otherwise="None yet. Add a rivalry, a debt or any other link to another entry."
      />
    </Card>
  );
}
