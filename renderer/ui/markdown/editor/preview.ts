// Every block is drawn as it reads, but for those at the cursor, which show their lines.
import {
  type EditorState,
  type Range,
  RangeSet,
  StateEffect,
  StateField,
  type Text,
  type Transaction,
} from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';
import { once } from 'es-toolkit';
import type { TextContext } from '#shared/markdown/context.ts';
import { type DrawnBlock, drawnBlocks } from '#shared/markdown/drawnBlocks.ts';
import { merged, type Span } from '#shared/markdown/spans.ts';
import { LONG_TEXT } from '../useSettled.ts';
import { secretsIn } from './secrets.ts';
import { Drawn } from './widgets.ts';

/** What the campaign adds to a text. */
export interface Surroundings {
  context: TextContext;
  /** Resolves the links that go by name. */
  resolve(text: string): string;
}

export const reread = StateEffect.define<Surroundings>();
export const setWriting = StateEffect.define<boolean>();

interface Preview {
  surroundings?: Surroundings;
  /** Whether there is a cursor. Without one, all is drawn. */
  writing: boolean;
  blocks: DecorationSet;
  /** What players never see, in order and apart. */
  secrets(): Span[];
  /** Whether a long text was typed in since it was last read. */
  stale: boolean;
  /** The blocks that are not at the cursor. */
  drawn: DecorationSet;
}

/** How much text flows around a floating picture or callout. */
const BESIDE_A_FLOAT = 2500;
/** Each keystroke visits every drawing to sum their heights, so in a text of thousands of blocks neighbours share one. */
const MAX_DRAWINGS = 500;

function spanOf(doc: Text, { lines }: DrawnBlock): Span {
  if (!lines) return { from: doc.length, to: doc.length };
  let last = Math.min(lines[1], doc.lines);
  while (last > lines[0] + 1 && doc.line(last).text.trim() === '') last -= 1;
  return { from: doc.line(lines[0] + 1).from, to: doc.line(last).to };
}

function decorate(doc: Text, blocks: DrawnBlock[]): Range<Decoration>[] {
  const [first, last] = [blocks[0], blocks.at(-1)];
  if (!first || !last) return [];
  const [{ from }, { to }] = [spanOf(doc, first), spanOf(doc, last)];
  const spec = { widget: new Drawn(blocks, to - from), block: true };
  return [
    from < to
      ? Decoration.replace(spec).range(from, to)
      : Decoration.widget({ ...spec, side: 1 }).range(to),
  ];
}

function blocksOf(doc: Text, { context, resolve }: Surroundings): DecorationSet {
  const groups: DrawnBlock[][] = [];
  const blocks = drawnBlocks(resolve(doc.toString()), context);
  const share = blocks.length > MAX_DRAWINGS ? doc.length / MAX_DRAWINGS : 0;
  let groupEnd = -1;
  for (const block of blocks) {
    const { from, to } = spanOf(doc, block);
    if (from < groupEnd && block.lines) groups.at(-1)?.push(block);
    else {
      groups.push([block]);
      groupEnd = block.floats ? to + BESIDE_A_FLOAT : from + share;
    }
  }
  return Decoration.set(
    groups.flatMap((group) => decorate(doc, group)),
    true,
  );
}

export const blocksIn = ({ spec }: Decoration): DrawnBlock[] =>
  (spec as { widget: Drawn }).widget.blocks;

const without = (blocks: DecorationSet, { from, to }: Span): DecorationSet =>
  blocks.update({
    filterFrom: from,
    filterTo: to,
    filter: (start, end) => end < from || start > to,
  });

/** Blocks that are drawn together come apart, so that only one of them opens. */
function openedAt(blocks: DecorationSet, doc: Text, cursor: number): DecorationSet {
  const add: Range<Decoration>[] = [];
  blocks.between(cursor, cursor, (from, _to, decoration) => {
    const group = blocksIn(decoration);
    const [first] = group[0]?.lines ?? [];
    if (first === undefined) return void add.push(decoration.range(from));
    // In a long text, lines may have come or gone above since it was read.
    const shift = doc.lineAt(from).number - 1 - first;
    const line = doc.lineAt(cursor).number - 1;
    const inPlace = group.map((block): Required<DrawnBlock> => {
      const [start, end] = block.lines ?? [0, 0];
      return { ...block, lines: [start + shift, end + shift] };
    });
    add.push(
      ...decorate(
        doc,
        inPlace.filter((block) => block.lines[0] <= line && spanOf(doc, block).to < cursor),
      ),
      ...decorate(
        doc,
        inPlace.filter(({ lines }) => lines[0] > line),
      ),
    );
  });
  return without(blocks, { from: cursor, to: cursor }).update({ add });
}

/** Until a long text is read again, the blocks that an edit touched show their lines, and all else moves along. */
function moved(
  { drawn, secrets }: Preview,
  { changes }: Transaction,
): Pick<Preview, 'blocks' | 'secrets'> {
  let blocks = drawn;
  changes.iterChangedRanges((from, to) => (blocks = without(blocks, { from, to })));
  const spans = secrets().map(({ from, to }) => ({
    from: changes.mapPos(from, 1),
    to: changes.mapPos(to, 1),
  }));
  return { blocks: blocks.map(changes), secrets: () => spans };
}

export const preview = StateField.define<Preview>({
  create: () => ({
    writing: false,
    stale: false,
    blocks: RangeSet.empty,
    drawn: RangeSet.empty,
    secrets: () => [],
  }),
  update(old, transaction) {
    const { newDoc: doc, docChanged, effects, selection, newSelection } = transaction;
    const given = effects.find((effect) => effect.is(reread))?.value as Surroundings | undefined;
    const writing =
      (effects.find((effect) => effect.is(setWriting))?.value as boolean | undefined) ??
      (old.writing || transaction.isUserEvent('select'));
    if (!given && !docChanged && !selection && writing === old.writing) return old;

    const next = { ...old, writing, surroundings: given ?? old.surroundings };
    const isTyped = transaction.isUserEvent('input') || transaction.isUserEvent('delete');
    const isDue = given !== undefined || docChanged || (old.stale && !writing);
    if (isDue) next.stale = !given && isTyped && doc.length > LONG_TEXT;
    if (next.surroundings && isDue && !next.stale) {
      next.blocks = blocksOf(doc, next.surroundings);
      next.secrets = once(() => merged(secretsIn(doc)));
    } else if (docChanged) Object.assign(next, moved(old, transaction));
    const { anchor, head } = newSelection.main;
    next.drawn = writing ? openedAt(openedAt(next.blocks, doc, anchor), doc, head) : next.blocks;
    return next;
  },
  provide: (field) => [
    EditorView.decorations.from(field, ({ drawn }) => drawn),
    EditorView.editorAttributes.from(field, ({ writing }) => ({ class: writing ? 'writing' : '' })),
  ],
});

/** The lines of the drawn block at a position, if one is there. */
export function drawnAt(state: EditorState, position: number): Span | undefined {
  let span: Span | undefined;
  state.field(preview).drawn.between(position, position, (from, to) => {
    if (from < to) span = { from, to };
  });
  return span;
}
