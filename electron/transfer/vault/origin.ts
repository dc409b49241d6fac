import { memoize, sumBy } from 'es-toolkit';
import { BUILT_IN_KINDS } from '#shared/model/kinds.ts';
import { queryWords } from '#shared/text/fold.ts';
import { type Arrival, importedOf } from '../batch/arrivals.ts';
import { bodyDigest, columnDigest } from '../batch/parts.ts';
import type { ImportTask } from '../reading.ts';
import { CANVAS_FILE, NOTE_FILE } from '../source/names.ts';
import { type Origin, recall } from '../batch/origin.ts';
import { BY_NAME, followMoves } from './moves.ts';
import { contentOf, type Note } from './note.ts';
import { titleHeading } from './title.ts';

/** Without whatever stands in brackets, since an import rewrites links. */
const sentencesOf = (text: string): string[] =>
  text
    .replace(/\[[^[\]\n]*\]|\([^()\n]*\)/g, ' ')
    .split(/[\n.!?。]/)
    .map((sentence) => queryWords(sentence).join(''));

/** Whether a note is the one that an entry came from: it still says most of what the entry does. */
function isSameNote({ store, staging }: ImportTask, note: Note, { id, record }: Arrival): boolean {
  const { draft, canvas } = note;
  if (canvas) {
    const keys = new Set(store.values('SELECT key FROM board_cards WHERE entry_id = ?', id));
    return keys.size === 0 || canvas.nodes.some((node) => keys.has(node.id));
  }
  const { body: text, fields } = contentOf(staging, note);
  const body = text.slice(titleHeading(text, draft.name).length);
  if (importedOf(record)?.parts.bodies === bodyDigest(id, body)) return true;
  const stored = store.values<string>(
    'SELECT text FROM bodies WHERE entry_id = @id UNION ALL SELECT value FROM fields WHERE entry_id = @id',
    { id },
  );
  const earlier = sentencesOf(stored.join('\n'));
  const values = fields.map(({ value }) => value);
  const said = new Set(sentencesOf([text, ...values].join('\n')));
  const length = (sentences: string[]): number => sumBy(sentences, (one) => one.length);
  if (length(earlier) === 0) return length(sentencesOf([body, ...values].join('\n'))) === 0;
  return length(earlier.filter((sentence) => said.has(sentence))) > length(earlier) / 2;
}

/** Where no choices were recorded, the kind that a folder's notes arrived as tells what was chosen. */
function kindsGiven(notes: Note[], { entries }: Origin): [group: string, kind: string][] {
  return notes.flatMap(({ path, group, draft, typed }) => {
    const digest = importedOf(entries.get(path)?.record)?.parts.kind;
    const kind = BUILT_IN_KINDS.find((one) => columnDigest(one) === digest);
    // A type may have been edited in the note since; a folder is part of its path.
    return kind && kind !== draft.kind && !typed ? [[group, kind]] : [];
  });
}

/** `moves` has the earlier path of each note that is now in another folder. */
export function recallVault(
  task: ImportTask,
  notes: Note[],
): { origin: Origin; moves: Map<string, string> } {
  const byPath = new Map(notes.map((note) => [note.path, note]));
  const paths = [...byPath.keys()];
  const isAlike = (path: string, earlier: Arrival | undefined): boolean =>
    isSameNote(task, byPath.get(path) as Note, earlier as Arrival);
  const movesFrom = memoize((entries: Origin['entries']) =>
    followMoves(paths, [...entries.keys], BY_NAME, (path, earlier) =>
      isAlike(path, entries.get(earlier)),
    ),
  );
  const origin = recall(task, {
    format: 'vault',
    name: task.source.name,
    keys: (_, entries) => paths.map((path) => movesFrom(entries).get(path) ?? path),
    counts: (key) => NOTE_FILE.test(key) || CANVAS_FILE.test(key),
    // A note that moved was found by its likeness.
    isAlike: (path, earlier) => !byPath.has(path) || isAlike(path, earlier),
  });
  const choices = origin.recorded ? origin.choices : Object.fromEntries(kindsGiven(notes, origin));
  return { origin: { ...origin, choices }, moves: movesFrom(origin.entries) };
}
