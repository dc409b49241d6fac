import { partition } from 'es-toolkit';
import type { Parsed } from '#shared/contract/index.ts';
import {
  type Graph,
  type GraphNode,
  MAX_GRAPH_ENTRIES,
  MAX_GRAPH_RELATIONS,
} from '#shared/features/relations/commands.ts';
import { requireRow } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';
import {
  AMONG_LISTED,
  EDGE_COLUMNS,
  listed,
  relationsAround,
  type Stored,
  withMutual,
} from './sql.ts';

type Filters = Record<'types' | 'kinds' | 'attitudes', string>;

const passes = (column: string, filter: keyof Filters): string =>
  `(@${filter} = '[]' OR +${column} IN ${listed(filter)})`;
const RELATION_PASSES = `${passes('r.type', 'types')} AND ${passes('r.attitude', 'attitudes')}`;

/** Those with the user's own types come first, so that a crowd of members cannot push them out. */
function neighbours(store: Store, ids: number[], filters: Filters): { id: number; via: number }[] {
  return store.rows(
    `SELECT e.id, min(r.near) AS via FROM ${relationsAround(`IN ${listed('ids')}`)}
     WHERE e.trashed_at IS NULL AND ${passes('e.kind', 'kinds')} AND ${RELATION_PASSES}
     GROUP BY e.id ORDER BY min(r.type = 'member'), sort_key(e.name), e.id`,
    { ...filters, ids: JSON.stringify(ids) },
  );
}

/** First comes one relation for each entry that joins it to the centre, so that a cap strands none. */
function edgesAmong(store: Store, nodes: Map<number, GraphNode>, filters: Filters): Graph['edges'] {
  const edges = store.rows<Stored<Graph['edges'][number]>>(
    `SELECT ${EDGE_COLUMNS}, k.name AS rank FROM relations r LEFT JOIN ranks k ON k.id = r.rank_id
     WHERE ${AMONG_LISTED} AND ${RELATION_PASSES}`,
    { ...filters, ids: JSON.stringify([...nodes.keys()]) },
  );
  const loose = new Set(nodes.keys());
  const joins = (id: number, via: number): boolean =>
    nodes.get(id)?.via === via && loose.delete(id);
  return partition(
    edges.map(withMutual),
    ({ entryId, otherId }) => joins(entryId, otherId) || joins(otherId, entryId),
  ).flat();
}

/** Walks outwards from the centre, ring by ring, along the relations that pass the filters. */
export function graphAround(store: Store, query: Parsed<'relation.graph'>): Graph {
  const filters: Filters = {
    types: JSON.stringify(query.types),
    kinds: JSON.stringify(query.kinds),
    attitudes: JSON.stringify(query.attitudes),
  };
  const nodes = new Map<number, GraphNode>();
  const leftOut = new Set<number>();
  const draw = (id: number, distance: number, via: number | null): void => {
    const { kind, name } = requireRow(store, id);
    nodes.set(id, { id, kind, name, distance, via });
  };

  draw(query.id, 0, null);
  for (let distance = 1; distance <= query.depth; distance += 1) {
    const ring = [...nodes.values()].flatMap((node) =>
      node.distance === distance - 1 ? node.id : [],
    );
    for (const { id, via } of neighbours(store, ring, filters)) {
      if (nodes.has(id)) continue;
      if (nodes.size < MAX_GRAPH_ENTRIES) draw(id, distance, via);
      else leftOut.add(id);
    }
  }
  const edges = edgesAmong(store, nodes, filters);
  return {
    nodes: [...nodes.values()],
    edges: edges.slice(0, MAX_GRAPH_RELATIONS),
    leftOut: { entries: leftOut.size, relations: Math.max(0, edges.length - MAX_GRAPH_RELATIONS) },
  };
}
