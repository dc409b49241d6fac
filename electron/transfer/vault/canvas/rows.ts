import { omit, omitBy } from 'es-toolkit';
import { cardType, color, side } from '#shared/features/boards/model.ts';
import { writeLink, writeNamedLink } from '#shared/markdown/links.ts';
import type { Row, Tables } from '../../batch/batch.ts';
import type { Report } from '../../report.ts';
import { baseOf, NOTE_FILE, PICTURE_FILE } from '../../source/names.ts';
import type { Linker, Place } from '../links.ts';
import { type Canvas, type CanvasEdge, type CanvasNode, TEXT_KEYS } from './format.ts';

/** What is left of an item once the keys that were understood are taken. A null is one that was not. */
const extraOf = (item: object, understood: Record<string, unknown>): string =>
  JSON.stringify(
    omitBy(item as Record<string, unknown>, (_, key) => (understood[key] ?? null) !== null),
  );

/** A link to the file's entry, or its picture. A file that is not there is looked for by name. */
function fileText({ file, subpath }: CanvasNode, linker: Linker, place: Place): string {
  if (!file) return '';
  // Arbiter's own card of a picture's entry stays one, since that entry may be hidden.
  const meansEntry = [file, baseOf(file)].some((name) => place.linked?.has(name.normalize()));
  const hash = PICTURE_FILE.test(file) && !meansEntry && linker.picture(file, '');
  if (hash) return `![](picture:${hash})`;
  const name = baseOf(file).replace(NOTE_FILE, '');
  const anchor = subpath?.replace(/^#/, '') || undefined;
  const target = linker.note(file) ?? place.linked?.get(name);
  return target ? writeLink({ id: target.id, anchor }) : writeNamedLink({ name, anchor });
}

function cardRow(node: CanvasNode, linker: Linker, place: Place): Row {
  const { id, x, y, width, height } = node;
  const known = {
    type: cardType.safeParse(node.type).data,
    color: color.safeParse(node.color).data,
  };
  const type = known.type ?? 'text';
  const cells = { x, y, width, height, ...known };
  const key = type === 'file' ? undefined : TEXT_KEYS[type];
  return {
    ...cells,
    entry_id: place.id,
    key: id,
    type,
    text: key ? linker.convert(node[key] ?? '', place) : fileText(node, linker, place),
    extra: extraOf(key ? omit(node, [key]) : node, { ...cells, id }),
  };
}

function arrowRow(edge: CanvasEdge, linker: Linker, place: Place): Row {
  const { id, fromNode, toNode, fromEnd, toEnd, label } = edge;
  const [fromSide, toSide] = [edge.fromSide, edge.toSide].map((one) => side.safeParse(one).data);
  const known = color.safeParse(edge.color).data;
  return {
    entry_id: place.id,
    key: id,
    from_key: fromNode,
    to_key: toNode,
    from_side: fromSide,
    to_side: toSide,
    from_head: Number(fromEnd === 'arrow'),
    to_head: Number(toEnd !== 'none'),
    color: known,
    label: linker.convert(label ?? '', place),
    extra: extraOf(edge, {
      id,
      fromNode,
      toNode,
      fromSide,
      toSide,
      fromEnd,
      toEnd,
      label,
      color: known,
    }),
  };
}

export function boardRows(canvas: Canvas, linker: Linker, place: Place, report: Report): Tables {
  const ids = new Set(canvas.nodes.map(({ id }) => id));
  const edges = canvas.edges.filter(({ fromNode, toNode }) => ids.has(fromNode) && ids.has(toNode));
  if (edges.length < canvas.edges.length)
    report.list('Arrows that lead to no card are left out of', place.path);
  if (canvas.nodes.some(({ type }) => !cardType.safeParse(type).success))
    report.list('Cards of an unknown type are kept, and shown as text cards in', place.path);
  const extra = JSON.stringify(canvas.extra);
  return {
    boards: extra === '{}' ? [] : [{ entry_id: place.id, extra }],
    board_cards: canvas.nodes.map((node) => cardRow(node, linker, place)),
    board_arrows: edges.map((edge) => arrowRow(edge, linker, place)),
  };
}
