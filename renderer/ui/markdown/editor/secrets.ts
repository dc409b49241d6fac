import {
  type ChangeSpec,
  EditorState,
  type Extension,
  type Text,
  Transaction,
} from '@codemirror/state';
import { findSecrets, type Secret } from '#shared/markdown/secrets.ts';
import { covers, merged, spanAt } from '#shared/markdown/spans.ts';
import { changesOnlyWords } from '../onlyWords.ts';

const readings = new WeakMap<Text, Secret[]>();

export function secretsIn(doc: Text): Secret[] {
  const secrets = readings.get(doc) ?? findSecrets(doc.toString());
  readings.set(doc, secrets);
  return secrets;
}

const calloutsIn = (doc: Text): Secret[] => secretsIn(doc).filter(({ kind }) => kind === 'callout');

export const quoteMarksOf = (line: string): string => /^(?: *> ?)*/.exec(line)?.[0] ?? '';

/** What a new line has to start with to stay in the secret at this place. Outside one, nothing. */
export function secretQuoteAt(doc: Text, position: number): string {
  const { text, from } = doc.lineAt(position);
  if (spanAt(merged(calloutsIn(doc)), from)) return quoteMarksOf(text) || '> ';
  return spanAt(merged(secretsIn(doc)), from) ? quoteMarksOf(text) : '';
}

/** Whether a letter or digit that was hidden, and is still there, is hidden no longer. */
function uncovers(before: Secret[], { changes, newDoc }: Transaction): boolean {
  const [was, is] = [merged(before), merged(secretsIn(newDoc))];
  let found = false;
  changes.iterGaps((start, newStart, length) => {
    for (const span of was) {
      const from = Math.max(span.from, start) + newStart - start;
      const to = Math.min(span.to, start + length) + newStart - start;
      if (found || from >= to || covers(is, { from, to })) continue;
      const letters = newDoc.sliceString(from, to).matchAll(/[\p{L}\p{N}]/gu);
      found = [...letters].some(({ index }) => !spanAt(is, from + index));
    }
  });
  return found;
}

/** A blank line ends a secret, so one that an edit leaves inside is quoted, or after a deletion taken out. */
function mendBlankLines(transaction: Transaction): ChangeSpec[] {
  const { startState, changes, newDoc } = transaction;
  return merged(calloutsIn(startState.doc)).flatMap(({ from, to }) => {
    const start = changes.mapPos(from, 1);
    const end = changes.mapPos(startState.doc.lineAt(to - 1).to, 1);
    const inside = newDoc.sliceString(start, end).trimEnd();
    return Array.from(inside.matchAll(/\n[ \t]*(?=\n)/g), ({ 0: blank, index }) =>
      transaction.isUserEvent('delete')
        ? { from: start + index, to: start + index + blank.length }
        : { from: start + index + 1, to: start + index + blank.length, insert: '> ' },
    );
  });
}

function leavesBlankLine({ changes, newDoc }: Transaction): boolean {
  let leaves = false;
  changes.iterChangedRanges((_from, _to, from, to) => {
    leaves ||= /^[ \t]*$/m.test(newDoc.sliceString(newDoc.lineAt(from).from, newDoc.lineAt(to).to));
  });
  return leaves;
}

function mended(transaction: Transaction): Transaction {
  const changes = transaction.state.changes(mendBlankLines(transaction));
  return transaction.startState.update({
    changes: transaction.changes.compose(changes),
    selection: transaction.newSelection.map(changes, 1),
    userEvent: transaction.annotation(Transaction.userEvent),
    scrollIntoView: transaction.scrollIntoView,
    filter: false,
  });
}

/**
 * No edit uncovers text as a side effect: it is mended or else refused. Typing and deleting are never
 * refused, since that is how a secret's marks are taken off.
 */
export const keepingSecrets = (onRefusal: () => void): Extension =>
  EditorState.transactionFilter.of((transaction) => {
    if (!transaction.docChanged) return transaction;
    const is = (...events: string[]): boolean => events.some((one) => transaction.isUserEvent(one));
    // Finding the secrets reads the whole text, which most keystrokes can do without.
    if (is('input.type', 'delete') && !leavesBlankLine(transaction)) return transaction;
    if (
      changesOnlyWords(transaction.startState.doc.toString(), transaction.newDoc.toString()) &&
      !is('input.drop', 'move.drop', 'input.paste')
    )
      return transaction;
    const dropped = is('input.drop', 'move.drop');
    // To paste the citation of a footnote is to mean the footnote to be read.
    const secrets = secretsIn(transaction.startState.doc).filter(
      ({ kind }) => kind !== 'definition' || !(dropped || is('input.paste')),
    );
    if (!dropped && !uncovers(secrets, transaction)) return transaction;
    const safer = mended(transaction);
    if (!uncovers(secrets, safer)) return safer;
    if (is('input.type', 'delete')) return transaction;
    onRefusal();
    return [];
  });
