export const SIDES = ['top', 'right', 'bottom', 'left'] as const;
export type Side = (typeof SIDES)[number];

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

const OUTWARD: Record<Side, Point> = {
  top: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  bottom: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

const HEAD_LENGTH = 12;

export const centreOf = ({ x, y, width, height }: Box): Point => ({
  x: x + width / 2,
  y: y + height / 2,
});

export function middleOfSide(box: Box, side: Side): Point {
  const [centre, out] = [centreOf(box), OUTWARD[side]];
  return { x: centre.x + (out.x * box.width) / 2, y: centre.y + (out.y * box.height) / 2 };
}

export const contains = (outer: Box, inner: Box): boolean =>
  inner.x >= outer.x &&
  inner.y >= outer.y &&
  inner.x + inner.width <= outer.x + outer.width &&
  inner.y + inner.height <= outer.y + outer.height;

/** The smallest box that holds them all, with a margin. */
export function around(boxes: Box[], margin: number): Box {
  const x = Math.min(...boxes.map((box) => box.x)) - margin;
  const y = Math.min(...boxes.map((box) => box.y)) - margin;
  const right = Math.max(...boxes.map((box) => box.x + box.width)) + margin;
  const bottom = Math.max(...boxes.map((box) => box.y + box.height)) + margin;
  return { x, y, width: right - x, height: bottom - y };
}

const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** The box, or a place next to it that covers no card. */
export function freePlace(box: Box, cards: (Box & { type: string })[]): Box {
  const [across, down] = [box.width + 40, box.height + 40];
  const places = [0, -1, 1].flatMap((column) =>
    [0, 1, -1, 2].map((row) => ({ ...box, x: box.x + column * across, y: box.y + row * down })),
  );
  const isFree = (place: Box): boolean =>
    !cards.some((card) => card.type !== 'group' && overlap(card, place));
  return places.find(isFree) ?? box;
}

/** The chosen cards, and all that lies wholly inside a chosen group. */
export function withContents<Card extends Box & { type: string }>(
  all: Card[],
  isChosen: (card: Card) => boolean,
): Card[] {
  const groups = all.filter((card) => card.type === 'group' && isChosen(card));
  return all.filter((card) => isChosen(card) || groups.some((group) => contains(group, card)));
}

function sideFacing(box: Box, other: Box): Side {
  const [from, to] = [centreOf(box), centreOf(other)];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const gapAcross = Math.abs(dx) - (box.width + other.width) / 2;
  const gapDown = Math.abs(dy) - (box.height + other.height) / 2;
  if (gapAcross > gapDown) return dx > 0 ? 'right' : 'left';
  return dy > 0 ? 'bottom' : 'top';
}

export interface Ends {
  /** Without one, the arrow takes the side that faces the other card. */
  fromSide: Side | null;
  toSide: Side | null;
  fromHead: boolean;
  toHead: boolean;
}

const step = ({ x, y }: Point, out: Point, ahead: number, aside = 0): string =>
  `${x + out.x * ahead + out.y * aside},${y + out.y * ahead + out.x * aside}`;

const head = (tip: Point, out: Point): string =>
  `M${tip.x},${tip.y}L${step(tip, out, HEAD_LENGTH, 6)}L${step(tip, out, HEAD_LENGTH, -6)}Z`;

/** SVG paths for an arrow's curve and its heads, and the place for its label. */
export function arrowShape(
  from: Box,
  to: Box,
  ends: Ends,
): { line: string; heads: string; middle: Point } {
  const [fromSide, toSide] = [
    ends.fromSide ?? sideFacing(from, to),
    ends.toSide ?? sideFacing(to, from),
  ];
  const [start, end] = [middleOfSide(from, fromSide), middleOfSide(to, toSide)];
  const [leaving, arriving] = [OUTWARD[fromSide], OUTWARD[toSide]];
  const reach = Math.round(Math.min(160, 20 + Math.hypot(end.x - start.x, end.y - start.y) / 3));
  const middle = (axis: keyof Point): number =>
    (start[axis] + end[axis]) / 2 + (3 / 8) * reach * (leaving[axis] + arriving[axis]);
  const first = step(start, leaving, ends.fromHead ? HEAD_LENGTH : 0);
  const last = step(end, arriving, ends.toHead ? HEAD_LENGTH : 0);
  return {
    line: `M${first}C${step(start, leaving, reach)} ${step(end, arriving, reach)} ${last}`,
    heads: (ends.fromHead ? head(start, leaving) : '') + (ends.toHead ? head(end, arriving) : ''),
    middle: { x: middle('x'), y: middle('y') },
  };
}
