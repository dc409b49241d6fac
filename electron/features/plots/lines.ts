import type { LineParts } from '#shared/features/plots/commands.ts';
import {
  LINE_TYPES,
  type LineType,
  MAX_LINES,
  SEGMENTS,
  titleOf,
} from '#shared/features/plots/model.ts';
import { VISIBILITY_VERBS } from '#shared/model/entry.ts';
import { Refusal } from '#shared/refusal.ts';
import { requireKind, requireLive, requireRef } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';
import { assertFresh, done, type Handlers } from '#electron/core/handler.ts';
import { type LineRow, linesOf, requireLine } from './read.ts';
import { plotLinesTable } from './tables.ts';

const SIBLINGS = 'plot_lines WHERE entry_id = ? AND type = ?';

/** Adds a line with only its text, after the others of its type. */
export function appendLine(store: Store, entryId: number, type: LineType, text: string): number {
  const { noun, owner } = LINE_TYPES[type];
  const { name } = requireKind(store, entryId, owner);
  if (store.count(SIBLINGS, entryId, type) >= MAX_LINES)
    throw new Refusal(`${name} can hold at most ${MAX_LINES} ${noun}s.`);
  const last = store.value<number | null>(`SELECT max(position) FROM ${SIBLINGS}`, entryId, type);
  return store.insert(plotLinesTable, {
    entry_id: entryId,
    type,
    position: (last ?? -1) + 1,
    text,
    segments: type === 'clock' ? SEGMENTS.standard : 0,
  });
}

function writeParts(store: Store, line: LineRow, set: LineParts): void {
  const { noun, parts } = LINE_TYPES[line.type];
  const allowed = new Set(['text', ...parts]);
  for (const [part, value] of Object.entries(set)) {
    if (value !== undefined && !allowed.has(part))
      throw new Refusal(`A ${noun} has no "${part}" to set.`);
  }
  const { aboutId, done: ticked, segments = line.segments, filled, ...plain } = set;
  if (aboutId) requireLive(store, aboutId);
  if (filled !== undefined && filled > segments)
    throw new Refusal(`This clock has ${segments} segments, so ${filled} cannot be filled.`);
  store.update(plotLinesTable, line.id, {
    ...plain,
    about_id: aboutId,
    done: ticked === undefined ? undefined : Number(ticked),
    segments,
    filled: filled ?? Math.min(line.filled, segments),
  });
}

function describe(store: Store, line: LineRow): string {
  const owner = requireRef(store, line.entryId).name;
  return `the ${LINE_TYPES[line.type].noun} “${titleOf(line)}” of ${owner}`;
}

function labelOf(line: LineRow, what: string, set: LineParts): string {
  if (set.visibility) return `${VISIBILITY_VERBS[set.visibility]} ${what}`;
  if (set.done !== undefined) return `${set.done ? 'Tick' : 'Untick'} ${what}`;
  if (set.filled !== undefined || set.segments)
    return `Set ${what} to ${line.filled} of ${line.segments}`;
  return `Change ${what}`;
}

export const lineHandlers: Handlers<'plotLine.'> = {
  'plotLine.add'({ store }, { entryId, type, ...parts }) {
    const line = requireLine(store, appendLine(store, entryId, type, parts.text));
    writeParts(store, line, parts);
    return { value: line.id, label: `Add ${describe(store, line)}` };
  },

  'plotLine.update'({ store }, { id, set, base }) {
    const before = requireLine(store, id);
    assertFresh({ ...before, done: before.done === 1 }, base);
    writeParts(store, before, set);
    const after = requireLine(store, id);
    return done(labelOf(after, describe(store, after), set));
  },

  'plotLine.move'({ store }, { id, to }) {
    const line = requireLine(store, id);
    const ids = linesOf(store, line.entryId, line.type).map((sibling) => sibling.id);
    const what = describe(store, line);
    if (to >= ids.length)
      throw new Refusal(`There is no position ${to} for ${what}: the last is ${ids.length - 1}.`);
    const order = ids.filter((other) => other !== id).toSpliced(to, 0, id);
    for (const [position, lineId] of order.entries())
      store.update(plotLinesTable, lineId, { position });
    return done(`Move ${what}`);
  },

  'plotLine.remove'({ store }, { id }) {
    const line = requireLine(store, id);
    store.delete(plotLinesTable, id);
    return done(`Remove ${describe(store, line)}`);
  },
};
