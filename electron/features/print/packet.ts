import { union } from 'es-toolkit';
import type { Look, Part, PrintDocument, PrintedLine } from '#shared/features/print/commands.ts';
import type { QuickNote } from '#shared/features/play/commands.ts';
import { CHARACTERS, type Kind } from '#shared/model/kinds.ts';
import type { GameSession, Line } from '#shared/features/plots/model.ts';
import { stampOf } from '#shared/features/play/model.ts';
import type { EntryRow } from '#electron/core/entries/read.ts';
import { LISTED } from '#electron/core/file/store.ts';
import {
  QUEST_STATUS,
  QUESTS,
  readQuest,
  readSession,
  SESSIONS,
  readableLines,
} from '#electron/features/plots/index.ts';
import { campaignCalendar } from '#electron/core/settings/calendars.ts';
import { profileOf } from './profile.ts';
import type { Reader } from '#electron/core/reader/reader.ts';
import { staticMap } from '#electron/features/maps/index.ts';

const MAX_QUESTS = 30;

function linesPart(
  reader: Reader,
  title: string,
  lines: Line[],
  more: (line: Line) => Partial<PrintedLine>,
): Part {
  const printed = readableLines(reader, lines).map((line) => ({
    text: reader.text(line.text),
    ...more(line),
  }));
  return { type: 'lines', title, lines: printed };
}

/** The recap of the last game session that was played before this one. */
function previously(reader: Reader, { id, date }: GameSession): Part {
  const recap = reader.store.value<string>(
    `SELECT s.recap FROM ${SESSIONS}
     WHERE e.kind = 'session' AND s.status = 'played' AND ${reader.knowsSql('e')}
       AND CASE WHEN s.date IS NULL OR @date IS NULL OR s.date = @date THEN e.id < @id ELSE s.date < @date END
     ORDER BY s.date DESC, e.id DESC LIMIT 1`,
    { id, date },
  );
  return { type: 'text', title: 'Last time', text: reader.text(recap ?? '') };
}

function openQuests(reader: Reader): Part[] {
  const { store } = reader;
  return store
    .values<number>(
      `SELECT e.id FROM ${QUESTS} WHERE e.kind = 'quest' AND ${QUEST_STATUS} = 'open' AND ${reader.knowsSql('e')}
       ORDER BY e.id DESC LIMIT ?`,
      MAX_QUESTS,
    )
    .reverse()
    .map((id) => readQuest(store, id))
    .map(({ name, steps, clocks }) =>
      linesPart(
        reader,
        `Quest: ${name}`,
        [...steps, ...clocks],
        ({ type, done, segments, filled }) =>
          type === 'clock' ? { clock: { segments, filled } } : { done },
      ),
    );
}

function plan(reader: Reader, { id, scenes, tasks }: GameSession): Part[] {
  const { store } = reader;
  const calendar = campaignCalendar(store);
  const notes = store.rows<QuickNote>(
    'SELECT at, text FROM quick_notes WHERE entry_id = ? ORDER BY id',
    id,
  );
  return [
    linesPart(reader, 'Checklist', tasks, ({ done }) => ({ done })),
    linesPart(reader, 'Scenes', scenes, (scene) => ({
      done: scene.done,
      notes: reader.text(scene.notes),
    })),
    {
      type: 'lines',
      title: 'Quick notes',
      lines: notes.map(({ at, text }) => ({
        lead: stampOf(at, calendar),
        text: reader.text(text),
      })),
    },
  ];
}

/** Players get the handouts and maps of the cast that they know, but not who is going to turn up. */
function castParts(reader: Reader, session: GameSession): Part[] {
  const castIds = session.cast.map(({ id }) => id);
  const foeIds = reader.store.values<number>(
    `SELECT e.id FROM combatants c JOIN entries e ON e.id = c.source_id
     WHERE c.entry_id IN ${LISTED} AND e.kind != 'pc' ORDER BY c.entry_id, c.number`,
    JSON.stringify(castIds),
  );
  const cast = union(castIds, foeIds).flatMap((id) => reader.row(id) ?? []);
  const profiles = (title: string, look: Look, fits: (kind: Kind) => boolean): Part => ({
    type: 'profiles',
    title,
    look,
    profiles: cast.filter(({ kind }) => fits(kind)).map((row) => profileOf(reader, row)),
  });
  const apart: Kind[] = [...CHARACTERS, 'item', 'spell', 'note', 'map'];
  const gameMasters = (): Part[] => [
    profiles('Cast', 'block', (kind) => CHARACTERS.includes(kind)),
    profiles('Items and spells', 'card', (kind) => kind === 'item' || kind === 'spell'),
    profiles('Places and more', 'article', (kind) => !apart.includes(kind)),
  ];
  return [
    ...(reader.isGameMaster ? gameMasters() : []),
    profiles('Handouts', 'article', (kind) => kind === 'note'),
    ...cast
      .flatMap((row) => staticMap(reader, row) ?? [])
      .map((map): Part => ({ type: 'map', map })),
  ];
}

export function packet(reader: Reader, row: EntryRow): PrintDocument {
  const session = readSession(reader.store, row.id);
  const head = profileOf(reader, row);
  if (session.date) {
    const value = new Date(session.date).toLocaleDateString('en-GB', {
      dateStyle: 'long',
      timeZone: 'UTC',
    });
    head.facts.unshift({ label: 'Date', value });
  }
  return {
    title: row.name,
    head,
    parts: [
      previously(reader, session),
      ...(reader.isGameMaster ? plan(reader, session) : []),
      linesPart(reader, 'Clues', session.clues, ({ visibility, about }) => ({
        done: reader.isGameMaster ? visibility === 'players' : undefined,
        lead: reader.ref(about?.id ?? null)?.name,
      })),
      { type: 'text', title: 'Recap', text: reader.text(session.recap) },
      ...openQuests(reader),
      ...castParts(reader, session),
    ],
  };
}
