// JSON Canvas 1.0. Any key that is not named here is kept as it is.
import { z } from 'zod';
import { arrowLabel, box, cardText, MAX_ARROWS, MAX_CARDS } from '#shared/features/boards/model.ts';
import { Refusal } from '#shared/refusal.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import type { Source } from '../../source/source.ts';

const MAX_BYTES = 20 * 2 ** 20;

/** Some programs write fractions of a pixel. */
const pixels = (whole: z.ZodNumber): z.ZodType<number> =>
  z.number('it must be a number.').transform(Math.round).pipe(whole);
const words = z.string('it must be text.');

const node = z.looseObject({
  id: words,
  type: words,
  x: pixels(box.x),
  y: pixels(box.y),
  width: pixels(box.width),
  height: pixels(box.height),
  text: words.pipe(cardText).nullish(),
  url: words.pipe(cardText).nullish(),
  label: words.pipe(cardText).nullish(),
  file: words.nullish(),
  subpath: words.nullish(),
});
const edge = z.looseObject({
  id: words,
  fromNode: words,
  toNode: words,
  label: words.pipe(arrowLabel).nullish(),
});
export type CanvasNode = z.infer<typeof node>;
export type CanvasEdge = z.infer<typeof edge>;

export interface Canvas {
  nodes: CanvasNode[];
  edges: CanvasEdge[];
  extra: object;
}

/** Which key of a node holds a card's text. */
export const TEXT_KEYS = { text: 'text', link: 'url', group: 'label' } as const;

function listOf<Item extends { id: string }>(
  given: unknown,
  noun: 'card' | 'arrow',
  schema: z.ZodType<Item>,
  most: number,
): Item[] {
  const list = given ?? [];
  if (!Array.isArray(list)) throw new Refusal(`Its ${noun}s are not a list.`);
  if (list.length > most)
    throw new Refusal(
      `It has ${formatNumber(list.length)} ${noun}s, and a board holds at most ${formatNumber(most)}.`,
    );
  const ids = new Set<string>();
  return list.map((item, index) => {
    const { data, error } = schema.safeParse(item);
    if (error) {
      const [{ path, message }] = error.issues as [z.core.$ZodIssue];
      const fault = path.length > 0 ? `has a bad "${path.join('.')}": ${message}` : 'is no object.';
      throw new Refusal(`Its ${noun} ${index + 1} ${fault}`);
    }
    if (ids.has(data.id)) throw new Refusal(`Two of its ${noun}s have the id "${data.id}".`);
    ids.add(data.id);
    return data;
  });
}

export function readCanvas(source: Source, path: string): Canvas {
  // Obsidian leaves a new canvas as an empty file.
  const json = source.text(path, MAX_BYTES).trim() === '' ? {} : source.json(path);
  const { data } = z.looseObject({}).safeParse(json);
  if (!data) throw new Refusal('It is not a JSON Canvas, which is an object of nodes and edges.');
  const { nodes, edges, ...extra } = data;
  return {
    nodes: listOf(nodes, 'card', node, MAX_CARDS),
    edges: listOf(edges, 'arrow', edge, MAX_ARROWS),
    extra,
  };
}
