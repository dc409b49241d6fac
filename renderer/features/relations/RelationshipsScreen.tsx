import { SegmentedControl } from '@mantine/core';
import { IconTopologyStar3 } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link, useRoute } from 'wouter';
import { navigate } from 'wouter/use-hash-location';
import { CHARACTERS } from '#shared/model/kinds.ts';
import { countOf } from '#shared/text/numbers.ts';
import { useRead } from '#renderer/core/reads.ts';
import { EntryPicker } from '#renderer/ui/EntryPicker.tsx';
import { Empty } from '#renderer/ui/layout.tsx';
import { entryPath } from '#renderer/ui/navigation.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';
import { RELATIONSHIPS, type View, viewPath } from './paths.ts';

const VIEWS = {
  graph: onDemand(async () => (await import('./GraphView.tsx')).GraphView),
  family: onDemand(async () => (await import('./FamilyView.tsx')).FamilyView),
};

function Hubs(): ReactNode {
  const { data: hubs } = useRead('relation.hubs', {});
  if (!hubs) return null;
  if (hubs.length === 0) {
    return (
      <Empty
        icon={IconTopologyStar3}
        title="No relations yet"
        text="Open any entry and add a relation, a member or a parent. The graph draws itself from those."
      />
    );
  }
  return (
    <Empty
      icon={IconTopologyStar3}
      title="Choose a centre"
      text="Pick any entry above, or one of the best connected."
    >
      <ul className="bare stack tight" aria-label="Best connected">
        {hubs.map(({ id, name, relations }) => (
          <li key={id}>
            <Link href={viewPath('graph', id)}>{name}</Link>{' '}
            <span className="muted">{countOf(relations, 'relation')}</span>
          </li>
        ))}
      </ul>
    </Empty>
  );
}

/** The centre is in the path, so that Back retraces a walk through the graph. */
export function RelationshipsScreen(): ReactNode {
  const [, route] = useRoute(`${RELATIONSHIPS}/:view/:id`);
  const id = Number(route?.id ?? 0);
  const view: View = route?.view === 'family' ? 'family' : 'graph';
  const { data } = useRead('entry.get', { id }, { enabled: id > 0, keep: true });
  const centre = id > 0 ? data : undefined;
  const Diagram = VIEWS[view];
  return (
    <div className="screen">
      <header className="row wrap">
        <h1 className="grow">Relationships</h1>
        {centre && <Link href={entryPath(centre.id)}>Open its page</Link>}
        <div style={{ width: 220 }}>
          <EntryPicker
            label="Centre"
            shown={centre?.name ?? 'Choose an entry'}
            kinds={view === 'family' ? CHARACTERS : undefined}
            onPick={(picked) => navigate(viewPath(view, picked))}
          />
        </div>
        {centre && CHARACTERS.includes(centre.kind) && (
          <SegmentedControl<View>
            aria-label="View"
            data={[
              { value: 'graph', label: 'Graph' },
              { value: 'family', label: 'Family tree' },
            ]}
            value={view}
            onChange={(chosen) => navigate(viewPath(chosen, id))}
          />
        )}
      </header>
      {id > 0 ? <Diagram id={id} /> : <Hubs />}
    </div>
  );
}
