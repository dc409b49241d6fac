import { ChangeSet, EditorState, Text } from '@codemirror/state';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawnBlocks } from '#shared/markdown/drawnBlocks.ts';
import { renderMarkdown } from '#shared/markdown/render.ts';
import { findSecrets } from '#shared/markdown/secrets.ts';
import { merged } from '#shared/markdown/spans.ts';
import { markedNote, scrambledNote, wordsIn } from '#shared/markdown/testing.ts';
import { Marks } from './marks.ts';
import { blocksIn, drawnAt, preview, reread, setWriting } from './preview.ts';
import { asShown, withChanges } from './source.ts';

const context = { refs: { 1: { name: 'Nix' } }, embeds: {}, pictures: {}, pathOf: String };
const anyNote = fc.oneof(markedNote, scrambledNote);
const SEEDED = { seed: 7, numRuns: 200 };

const opened = (doc) =>
  EditorState.create({ doc, extensions: preview }).update({
    effects: reread.of({ context, resolve: (text) => text }),
  }).state;
const withCursor = (state, anchor) =>
  state.update({ selection: { anchor }, userEvent: 'select' }).state;

test('the blocks draw the words that the whole text draws, and shade as much', async () => {
  const drawing = (html) => [wordsIn(html).toSorted(), html.split('data-secret').length];
  await fc.assert(
    fc.property(anyNote.map(asShown), (text) => {
      const html = drawnBlocks(text, context).map((block) => block.html());
      expect(drawing(html.join(''))).toEqual(drawing(renderMarkdown(text, context)));
    }),
    SEEDED,
  );
});

test('the cursor opens any place of a text, and the lines there shade exactly what is hidden', async () => {
  await fc.assert(
    fc.property(anyNote.map(asShown), fc.nat(), (text, place) => {
      const cursor = place % (text.length + 1);
      const state = withCursor(opened(text), cursor);
      expect(drawnAt(state, cursor)).toBeUndefined();
      const shaded = new Marks(state, { from: 0, to: text.length }).all
        .filter(({ value }) => 'data-secret' in (value.spec.attributes ?? {}))
        .map(({ from, to }) => (from === to ? state.doc.lineAt(from) : { from, to }));
      const letters = (spans) =>
        merged(spans)
          .map(({ from, to }) => text.slice(from, to).replaceAll('\n', ''))
          .join('');
      expect(letters(shaded)).toBe(letters(findSecrets(text)));
    }),
    SEEDED,
  );
});

test('an edit changes nothing of the stored text but what it touches', async () => {
  await fc.assert(
    fc.property(
      anyNote,
      fc.nat(),
      fc.nat(5),
      fc.constantFrom('', 'x', '\n', '\nx\n'),
      (source, place, length, insert) => {
        const doc = Text.of(asShown(source).split('\n'));
        const from = place % (doc.length + 1);
        const changes = ChangeSet.of(
          { from, to: Math.min(doc.length, from + length), insert },
          doc.length,
        );
        const stored = withChanges(source, changes);
        expect(asShown(stored)).toBe(changes.apply(doc).toString());
        const letters = source.match(/\r\n|[^]/g) ?? [];
        expect(stored.startsWith(letters.slice(0, from).join(''))).toBe(true);
        expect(stored.endsWith(letters.slice(from + length).join(''))).toBe(true);
      },
    ),
    SEEDED,
  );
});

test('typing in a long text draws nothing anew, and leaves every other block on its lines', () => {
  const text = Array.from({ length: 3000 }, (_, index) => `Room ${index}`).join('\n\n');
  const at = text.indexOf('Room 1501');
  const typed = withCursor(opened(text), at).update({
    changes: { from: at, insert: 'New\n\n' },
    userEvent: 'input.type',
  }).state;
  const state = withCursor(typed, typed.doc.toString().indexOf('Room 2002'));
  let drawn = 0;
  state.field(preview).drawn.between(0, state.doc.length, (from, to, decoration) => {
    const rooms = blocksIn(decoration).map((block) => /Room \d+/.exec(block.html())[0]);
    expect(rooms.join('\n\n')).toBe(state.sliceDoc(from, to));
    drawn += rooms.length;
  });
  expect(drawn).toBe(2998);
  const left = state.update({ effects: setWriting.of(false) }).state;
  expect(drawnAt(left, at)).toBeDefined();
});
