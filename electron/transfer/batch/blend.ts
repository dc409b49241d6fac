// Merges a new entry into a namesake. The campaign's entry gains what it lacks, and loses nothing.
import { uniqBy } from 'es-toolkit';
import { body } from '#shared/model/entry.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { fold } from '#shared/text/fold.ts';
import { asSecret, paragraphs } from '../markdown.ts';
import { naming } from '../reading.ts';
import type { Row } from './batch.ts';
import { contentOf, type WholeEntry } from './parts.ts';

export interface Blend {
  whole: WholeEntry;
  /** The parts of which both have one, and the campaign's is kept. */
  kept: string[];
}

/** The rows of these stand side by side. Of any other table, an entry has one set. */
const ADDED_UP: Record<string, (row: Row) => string> = {
  fields: ({ name, value }) => `${name}\0${value}`,
  relations: ({ type, other_id }) => `${type}\0${other_id}`,
  import_merges: ({ source }) => String(source),
};

const SINGLE_COLUMNS = {
  picture: 'picture',
  place_id: 'place',
  origin_id: 'birth realm',
  folder_id: 'folder',
};

const listOf = (cell: Row[string]): string[] => JSON.parse(String(cell ?? '[]'));
const textOf = ({ parts }: WholeEntry): string => String(parts.get('bodies')?.rows[0]?.text ?? '');

/** `uncovers`: players see the entry here, and must not see what the source has kept from them. */
function blendColumns(here: Row, there: Row, uncovers: boolean, kept: string[]): Row {
  const entry = { ...here };
  for (const column of ['aliases', 'tags'])
    entry[column] = JSON.stringify(
      uniqBy([...listOf(here[column]), ...listOf(there[column])], fold),
    );
  for (const [column, word] of Object.entries(SINGLE_COLUMNS)) {
    if (!there[column] || there[column] === here[column]) continue;
    if (here[column] || uncovers) kept.push(word);
    else entry[column] = there[column];
  }
  const [ours, theirs] = [here, there].map(({ details }) => JSON.parse(String(details ?? '{}')));
  const details = { ...ours, ...theirs, ...ours };
  if (JSON.stringify(details) !== JSON.stringify({ ...ours, ...theirs })) kept.push('details');
  return { ...entry, details: JSON.stringify(details) };
}

/** `isBlankSheet` tells a sheet that nobody has filled in, which gives way. */
export function blend(
  stored: WholeEntry,
  incoming: WholeEntry,
  isBlankSheet: (row: Row) => boolean,
): Blend {
  const kept: string[] = [];
  const uncovers = stored.entry.visibility === 'players' && incoming.entry.visibility !== 'players';
  const entry = blendColumns(stored.entry, incoming.entry, uncovers, kept);
  const parts = new Map(stored.parts);
  for (const [key, { shape, rows }] of incoming.parts) {
    const here = stored.parts.get(key)?.rows ?? [];
    const identity = ADDED_UP[shape.name];
    const contents = (side: Row[]): string => side.map((row) => contentOf(shape, row)).join();
    // The merged entry is no longer the note that either file held.
    if (shape.name === 'note_files') continue;
    if (shape.name === 'bodies') {
      const [ours, theirs] = [textOf(stored), textOf(incoming)];
      if (ours.includes(theirs.trim())) continue;
      const both = paragraphs(ours, uncovers ? asSecret(theirs) : theirs);
      const text = naming(String(entry.name), () => parseOrRefuse(body, both));
      parts.set(key, { shape, rows: [{ entry_id: entry.id, text }] });
    } else if (identity) {
      const present = new Set(here.map(identity));
      const added = rows
        .filter((row) => !present.has(identity(row)))
        .map((row) => (uncovers ? { ...row, visibility: 'hidden' } : row));
      parts.set(key, { shape, rows: [...here, ...added] });
    } else if (contents(here) === contents(rows)) continue;
    else if (shape.name === 'sheets' ? here.every(isBlankSheet) : here.length === 0 && !uncovers)
      parts.set(key, { shape, rows });
    else kept.push(shape.name === 'sheets' ? 'sheet' : shape.name.replaceAll('_', ' '));
  }
  return { whole: { entry, parts }, kept };
}
