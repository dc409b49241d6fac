import { sumBy } from 'es-toolkit';
import type { GraphNode } from '#shared/features/relations/commands.ts';

const RING_GAP = 150;
/** The length of arc that an entry and its name need. */
const ARC = 84;

export interface Point {
  x: number;
  y: number;
}

/**
 * Puts the centre at the origin and each entry on the ring of its distance, in the sector of the
 * entry that it was reached through. The same graph always gets the same picture.
 */
export function radialLayout(nodes: GraphNode[]): Map<number, Point> {
  const reached = Map.groupBy(nodes, ({ via }) => via);
  const shareOf = ({ id }: GraphNode): number => Math.max(1, sumBy(reached.get(id) ?? [], shareOf));
  const angles = new Map<number, number>();
  const spread = (via: number | null, start: number, width: number): void => {
    const branches = reached.get(via) ?? [];
    const unit = width / sumBy(branches, shareOf);
    let from = start;
    for (const node of branches) {
      const own = unit * shareOf(node);
      angles.set(node.id, from + own / 2);
      spread(node.id, from, own);
      from += own;
    }
  };
  spread(null, -Math.PI / 2, 2 * Math.PI);

  const points = new Map<number, Point>();
  let radius = 0;
  for (const [distance, ring] of Map.groupBy(nodes, (node) => node.distance)) {
    const turns = ring.map(({ id }) => angles.get(id) ?? 0).sort((a, b) => a - b);
    const gaps = turns.map(
      (angle, index) => (turns[index + 1] ?? (turns[0] ?? 0) + 2 * Math.PI) - angle,
    );
    if (distance > 0) radius = Math.max(radius + RING_GAP, ARC / Math.min(...gaps));
    for (const { id } of ring) {
      const angle = angles.get(id) ?? 0;
      points.set(id, { x: radius * Math.cos(angle), y: radius * Math.sin(angle) });
    }
  }
  return points;
}
