import { escape } from 'es-toolkit';
import { colorCode } from './colors.ts';
import type { Board, Card } from './commands.ts';
import { around, arrowShape } from './geometry.ts';

const INK = '#6b6e76';

function drawCard({ type, x, y, width, height, color, title }: Card<unknown>, mark = ''): string {
  const fill = type === 'group' ? 'none' : 'white';
  const words = escape(mark + title);
  const [top, room] = type === 'group' ? [y - 24, 24] : [y + 6, Math.max(0, height - 8)];
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="8" fill="${fill}" stroke="${escape(colorCode(color) ?? INK)}" stroke-width="2"/>
<foreignObject x="${x + 10}" y="${top}" width="${Math.max(0, width - 20)}" height="${room}" color="black">${words}</foreignObject>`;
}

/** The cards that a drawing numbers, from 1, so that a list beside it can give their whole text. */
export const numbered = <Text>({ cards }: Board<Text>): Card<Text>[] =>
  cards.filter(({ type }) => type !== 'group');

/** A plain SVG of a board, for paper and for pages that run no script. */
export function drawBoard(board: Board<unknown>): string {
  if (board.cards.length === 0) return '';
  const { x, y, width, height } = around(board.cards, 40);
  const byId = new Map(board.cards.map((card) => [card.id, card]));
  const groups = board.cards.filter(({ type }) => type === 'group');
  const arrows = board.arrows.map((arrow) => {
    const [from, to] = [arrow.from, arrow.to].map((id) => byId.get(id)) as [Card, Card];
    const { line, heads, middle } = arrowShape(from, to, arrow);
    const ink = escape(colorCode(arrow.color) ?? INK);
    return `<path d="${line}" fill="none" stroke="${ink}" stroke-width="2"/><path d="${heads}" fill="${ink}"/>
<text x="${middle.x}" y="${middle.y + 5}" font-size="15" text-anchor="middle" stroke="white" stroke-width="6" paint-order="stroke">${escape(arrow.title)}</text>`;
  });
  return [
    `<svg role="img" aria-label="Drawing of the board" viewBox="${x} ${y} ${width} ${height}" font-size="16" style="display:block;width:100%;max-width:${width}px;max-height:200mm;background:white">`,
    ...groups.map((group) => drawCard(group)),
    ...arrows,
    ...numbered(board).map((card, index) => drawCard(card, `${index + 1}. `)),
    '</svg>',
  ].join('\n');
}
