import { graphlib, layout } from '@dagrejs/dagre';
import { meanBy, partition } from 'es-toolkit';
import type { Family, Relative } from '#shared/features/relations/commands.ts';
import type { Point } from './radialLayout.ts';

export const BOX = { width: 168, height: 46 };
const GAP = 14;
const PITCH = BOX.width + GAP;

export interface FamilyPicture {
  width: number;
  height: number;
  /** At the middle of each box, in reading order. */
  people: (Relative & Point)[];
  /** `path` is SVG. A line is `partnered` unless it joins parents who are not partners. */
  lines: { path: string; partnered: boolean }[];
}

/** The parents that some children share, or a childless couple. */
interface Household {
  adults: number[];
  children: number[];
  partnered: boolean;
}

function householdsOf({ links }: Family): Map<string, Household> {
  const households = new Map<string, Household>();
  const householdOf = (ids: number[]): Household => {
    const adults = ids.toSorted((a, b) => a - b);
    const key = `of ${adults.join()}`;
    const household = households.get(key) ?? { adults, children: [], partnered: ids.length === 1 };
    households.set(key, household);
    return household;
  };
  const { parent = [], partner = [] } = Object.groupBy(links, ({ type }) => type);
  for (const { entryId, otherId } of partner) householdOf([entryId, otherId]).partnered = true;
  for (const [child, own] of Map.groupBy(parent, ({ entryId }) => entryId))
    householdOf(own.map(({ otherId }) => otherId)).children.push(child);
  return households;
}

interface Arrangement {
  width: number;
  height: number;
  /** The middle of a person's box, or by its key the point where a household's lines meet. */
  at(key: number | string): Point;
}

/** Lays out groups of people. A group stands side by side, in the order that suits its lines. */
function arrange(groups: number[][], households: Map<string, Household>): Arrangement {
  const graph = new graphlib.Graph();
  graph.setGraph({ nodesep: GAP, ranksep: 28, marginx: 16, marginy: 16 });
  const groupOf = new Map(groups.flatMap((group) => group.map((id) => [id, String(group)])));
  for (const group of groups)
    graph.setNode(String(group), { width: group.length * PITCH - GAP, height: BOX.height });
  for (const [key, { adults, children }] of households) {
    graph.setNode(key, { width: 1, height: 1 });
    // The heavier edges keep a couple level.
    for (const id of adults) graph.setEdge(groupOf.get(id) ?? '', key, { weight: 4 });
    for (const id of children) graph.setEdge(key, groupOf.get(id) ?? '', { weight: 1 });
  }
  layout(graph);

  const seats = new Map<number | string, Point>();
  const at = (key: number | string): Point => seats.get(key) ?? graph.node(String(key));
  const meanX = (id: number, as: 'adults' | 'children'): number => {
    const own = [...households].flatMap(([key, household]) =>
      household[as].includes(id) ? key : [],
    );
    return meanBy(own.length > 0 ? own : [groupOf.get(id) ?? ''], (key) => at(key).x);
  };
  for (const group of groups) {
    const { x, y } = at(String(group));
    const ordered = group.toSorted(
      (a, b) =>
        meanX(a, 'adults') - meanX(b, 'adults') || meanX(a, 'children') - meanX(b, 'children'),
    );
    for (const [index, id] of ordered.entries())
      seats.set(id, { x: x + (index - (group.length - 1) / 2) * PITCH, y });
  }
  const { width = 0, height = 0 } = graph.graph();
  return { width, height, at };
}

/**
 * Placed one by one, partners are parted and children stray under other parents. So a first layout
 * only finds the generations, and the second moves the adults who share households as one.
 */
function arrangeByCouples(ids: number[], households: Map<string, Household>): Arrangement {
  let groups = ids.map((id) => [id]);
  const { at } = arrange(groups, households);
  for (const { adults } of households.values()) {
    for (const level of Map.groupBy(adults, (id) => at(id).y).values()) {
      const [joined, apart] = partition(groups, (group) => group.some((id) => level.includes(id)));
      groups = [...apart, joined.flat()];
    }
  }
  return arrange(groups, households);
}

export function familyLayout(family: Family): FamilyPicture {
  const households = householdsOf(family);
  const ids = family.people.map(({ id }) => id);
  const { width, height, at } = arrangeByCouples(ids, households);
  // Curves, because the square lines of two households would run along each other.
  const curve = (from: Point, to: Point): string => {
    const middle = (from.y + to.y) / 2;
    return `M${from.x} ${from.y}C${from.x} ${middle} ${to.x} ${middle} ${to.x} ${to.y}`;
  };
  const rim = (id: number, side: 1 | -1): Point => ({
    x: at(id).x,
    y: at(id).y + (side * BOX.height) / 2,
  });
  return {
    width,
    height,
    people: family.people
      .map((person) => ({ ...person, ...at(person.id) }))
      .sort((a, b) => a.y - b.y || a.x - b.x),
    lines: [...households].flatMap(([key, { adults, children, partnered }]) => [
      ...adults.map((id) => ({ path: curve(rim(id, 1), at(key)), partnered })),
      ...children.map((id) => ({ path: curve(at(key), rim(id, -1)), partnered: true })),
    ]),
  };
}
