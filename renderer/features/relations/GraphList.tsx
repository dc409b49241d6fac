import { groupBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Graph } from '#shared/features/relations/commands.ts';
import { KINDS } from '#shared/model/kinds.ts';
import { countOf } from '#shared/text/numbers.ts';
import { entryPath } from '#renderer/ui/navigation.ts';
import { idOf } from './edits.ts';
import { viewPath } from './paths.ts';
import { Sentence } from './Sentence.tsx';

/** All that the picture shows, in words. A relation stands under the farther of its two entries. */
export function GraphList({ graph: { nodes, edges } }: { graph: Graph }): ReactNode {
  const order = new Map(nodes.map(({ id }, index) => [id, index]));
  const placeOf = (id: number): number => order.get(id) ?? 0;
  const nameOf = (id: number): string | undefined => nodes[placeOf(id)]?.name;
  const edgesAt: Record<number, Graph['edges'] | undefined> = groupBy(
    edges,
    ({ entryId, otherId }) => Math.max(placeOf(entryId), placeOf(otherId)),
  );
  const rings = groupBy(nodes.slice(1), ({ distance }) => distance);
  return (
    <section className="card stack graph-list" aria-label="Entries in the graph">
      {Object.entries(rings).map(([distance, ring]) => (
        <div key={distance} className="stack tight">
          <h2>{countOf(Number(distance), 'step')} away</h2>
          <ul className="bare stack tight">
            {ring.map(({ id, name, kind }) => (
              <li key={id}>
                <div className="row">
                  <Link
                    className="grow clipped"
                    href={viewPath('graph', id)}
                    title={`Centre on the ${KINDS[kind].noun} ${name}`}
                  >
                    {name}
                  </Link>
                  <Link className="small" href={entryPath(id)} aria-label={`Open ${name}`}>
                    Open
                  </Link>
                </div>
                {edgesAt[placeOf(id)]?.map((edge) => (
                  <p key={idOf(edge)} className="muted small">
                    <Sentence
                      relation={edge}
                      from={nameOf(edge.entryId)}
                      to={nameOf(edge.otherId)}
                    />
                    {edge.rank && ` (${edge.rank})`}
                  </p>
                ))}
              </li>
            ))}
          </ul>
        </div>
      ))}
    </section>
  );
}
