import { graphlib, layout } from '@dagrejs/dagre';
import type { Family, Relative } from '../../shared/contract/ties.ts';
import type { Point } from './radialLayout.ts';

export const BOX = { width: 168, height: 46 };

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

/** A household is a point between two generations, where the lines of adults and children meet. */
export function familyLayout(family: Family): FamilyPicture {
  const graph = new graphlib.Graph();
  graph.setGraph({ nodesep: 14, ranksep: 28, marginx: 16, marginy: 16 });
  for (const { id } of family.people) graph.setNode(String(id), { ...BOX });
  const households = householdsOf(family);
  for (const [key, { adults, children }] of households) {
    graph.setNode(key, { width: 1, height: 1 });
    // The heavier edges keep a couple level and side by side.
    for (const adult of adults) graph.setEdge(String(adult), key, { weight: 4 });
    for (const child of children) graph.setEdge(key, String(child), { weight: 1 });
  }
  layout(graph);

  const at = (key: string | number): Point => {
    const { x = 0, y = 0 } = graph.node(String(key));
    return { x, y };
  };
  // Curves, because the square lines of two households would run along each other.
  const curve = (from: Point, to: Point): string => {
    const middle = (from.y + to.y) / 2;
    return `M${from.x} ${from.y}C${from.x} ${middle} ${to.x} ${middle} ${to.x} ${to.y}`;
  };
  const rim = (id: number, side: 1 | -1): Point => ({
    x: at(id).x,
    y: at(id).y + (side * BOX.height) / 2,
  });
  const { width = 0, height = 0 } = graph.graph();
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
