import type { Range } from '@codemirror/state';
import {
  Decoration,
  type DecorationSet,
  EditorView,
  ViewPlugin,
  type ViewUpdate,
} from '@codemirror/view';
import type { Span } from '#shared/markdown/spans.ts';
import { Marks } from './marks.ts';
import { preview } from './preview.ts';

/** The stretches of whole lines in sight that no drawn block stands for. */
function openStretches({ state, viewport }: EditorView): Span[] {
  const stretches: Span[] = [];
  let { from } = state.doc.lineAt(viewport.from);
  const { to } = state.doc.lineAt(viewport.to);
  for (
    const block = state.field(preview).drawn.iter(from);
    block.value && block.from <= to;
    block.next()
  ) {
    if (block.from === block.to) continue;
    stretches.push({ from, to: block.from - 1 });
    from = block.to + 1;
  }
  return [...stretches, { from, to }].filter((span) => span.from <= span.to);
}

function marksOf(view: EditorView): Record<'all' | 'atoms' | 'boxes', DecorationSet> {
  // A blank line between two blocks has nothing to mark unless it is written on.
  const marks = openStretches(view)
    .filter(({ from, to }) => from < to || view.state.selection.main.head === from)
    .map((stretch) => new Marks(view.state, stretch));
  const setOf = (ranges: Range<Decoration>[]): DecorationSet => Decoration.set(ranges, true);
  return {
    all: setOf(marks.flatMap(({ all }) => all)),
    boxes: setOf(marks.flatMap(({ boxes }) => boxes)),
    atoms: setOf(marks.flatMap(({ atoms }) => atoms)),
  };
}

/** Only the lines in sight are parsed, so that typing in a long note stays quick. */
export const openLines = ViewPlugin.define(
  (view) => ({
    marks: marksOf(view),
    update({ state, startState, viewportChanged }: ViewUpdate) {
      if (viewportChanged || state.field(preview) !== startState.field(preview))
        this.marks = marksOf(view);
    },
  }),
  {
    decorations: ({ marks }) => marks.all,
    provide: (plugin) => [
      EditorView.atomicRanges.of((view) => view.plugin(plugin)?.marks.atoms ?? Decoration.none),
      EditorView.outerDecorations.of((view) => view.plugin(plugin)?.marks.boxes ?? Decoration.none),
    ],
  },
);
