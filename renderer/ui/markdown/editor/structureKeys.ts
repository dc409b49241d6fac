// Tab goes from cell to cell and nests a list's item. Where it has nothing left to do, it moves the focus.
import type { Extension, StateCommand } from '@codemirror/state';
import { keymap } from '@codemirror/view';
import { cellsOf, isRule } from './cells.ts';
import { quoteMarksOf } from './secrets.ts';

const toCell =
  (step: 1 | -1): StateCommand =>
  ({ state, dispatch }) => {
    const {
      doc,
      selection: {
        main: { head },
      },
    } = state;
    let line = doc.lineAt(head);
    const cells = cellsOf(line);
    let cell = cells[cells.findLastIndex(({ from }) => from < head) + step];
    while (
      !cell &&
      cellsOf(line).length > 0 &&
      line.number + step > 0 &&
      line.number + step <= doc.lines
    ) {
      line = doc.line(line.number + step);
      cell = isRule(line) ? undefined : cellsOf(line).at(step > 0 ? 0 : -1);
    }
    if (!cell) return false;
    const content = doc.sliceString(cell.from + 1, cell.to);
    const anchor = content.trim()
      ? cell.to - content.trimStart().length
      : Math.min(cell.from + 2, cell.to);
    dispatch(
      state.update({
        selection: { anchor, head: anchor + content.trim().length },
        scrollIntoView: true,
      }),
    );
    return true;
  };

/** Enter at the end of a row adds one, and in an empty row it ends the table. */
const addRow: StateCommand = ({ state, dispatch }) => {
  const { head } = state.selection.main;
  const line = state.doc.lineAt(head);
  const cells = cellsOf(line);
  const next = line.number < state.doc.lines ? state.doc.line(line.number + 1) : undefined;
  const previous = state.doc.line(Math.max(1, line.number - 1));
  const inBody = line.number > 1 && cellsOf(previous).length > 0 && !(next && isRule(next));
  if (!inBody || head <= (cells[0]?.from ?? Infinity)) return false;
  const quote = quoteMarksOf(line.text);
  const ends =
    /^[>|\s]*$/.test(line.text) && !isRule(previous) && !(next && cellsOf(next).length > 0);
  const from = ends ? line.from : line.to;
  const insert = ends ? `${quote.trimEnd()}\n${quote}` : `\n${quote}|${'  |'.repeat(cells.length)}`;
  const anchor = from + (ends ? insert.length : quote.length + 3);
  dispatch(
    state.update({
      changes: { from, to: line.to, insert },
      selection: { anchor },
      scrollIntoView: true,
      userEvent: 'input',
    }),
  );
  return true;
};

const ITEM = /^((?: *> ?)*)([ \t]*)((?:[-*+]|\d+[.)]) )/;

/** An item goes under the one before it, or out beside the one that holds it. */
const nestItem =
  (deeper: boolean): StateCommand =>
  ({ state, dispatch }) => {
    const line = state.doc.lineAt(state.selection.main.head);
    const [, quote = '', indent, own = ''] = ITEM.exec(line.text) ?? [];
    if (indent === undefined) return false;
    for (let number = line.number - 1; number > 0; number -= 1) {
      const [, , above, mark = ''] = ITEM.exec(state.doc.line(number).text) ?? [];
      if (above === undefined || (deeper && above.length < indent.length)) break;
      if (deeper ? above.length > indent.length : above.length >= indent.length) continue;
      const from = line.from + quote.length;
      // A numbered list begins under an item only if it starts at 1.
      const sign = deeper && number === line.number - 1 ? own.replace(/\d+/, '1') : own;
      const insert = (deeper ? above + ' '.repeat(mark.length) : above) + sign;
      dispatch(
        state.update({
          changes: { from, to: from + indent.length + own.length, insert },
          userEvent: 'input',
        }),
      );
      return true;
    }
    return false;
  };

export const structureKeys: Extension = keymap.of([
  { key: 'Tab', run: toCell(1), shift: toCell(-1) },
  { key: 'Tab', run: nestItem(true), shift: nestItem(false) },
  { key: 'Enter', run: addRow },
]);
