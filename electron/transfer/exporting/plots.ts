import { type Line, type LineType, QUEST_STATUSES } from '#shared/features/plots/model.ts';
import { writeLink } from '#shared/markdown/links.ts';
import type { EntryRow } from '#electron/core/entries/read.ts';
import { linesOf, questHead, readSession, readableLines } from '#electron/features/plots/index.ts';
import { staticMap } from '#electron/features/maps/index.ts';
import type { Reader } from '#electron/core/reader/reader.ts';
import { bullets, escapeMarkdown, paragraphs, section } from '../markdown.ts';

const ticked = (text: string, { done }: Line): string => `${done ? '☑' : '☐'} ${text}`;

/** The steps of a quest, the plan and recap of a game session, or the pins of a map. */
export function plotOf(reader: Reader, row: EntryRow): string {
  const { store, isGameMaster } = reader;
  const lines = (
    title: string,
    type: LineType,
    write: (text: string, line: Line) => string,
  ): string => {
    const items = readableLines(reader, linesOf(store, row.id, type)).map((line) =>
      write(reader.markdown(line.text), line),
    );
    return section(title, bullets(items));
  };
  if (row.kind === 'quest') {
    return paragraphs(
      `**Status:** ${QUEST_STATUSES[questHead(store, row.id).status]}`,
      lines('Steps', 'step', ticked),
      lines(
        'Clocks',
        'clock',
        (text, { filled, segments }) => `${text} (${filled} of ${segments})`,
      ),
    );
  }
  if (row.kind === 'session') {
    const { date, recap, cast } = readSession(store, row.id);
    return paragraphs(
      date && `**Date:** ${date}`,
      section('Recap', reader.markdown(recap)),
      lines('Clues', 'clue', (text) => text),
      isGameMaster &&
        lines('Scenes', 'scene', (text, line) => `${ticked(text, line)}\n${line.notes}`.trim()),
      isGameMaster && lines('Checklist', 'task', ticked),
      isGameMaster && section('Cast', cast.map(({ id }) => writeLink({ id })).join(', ')),
    );
  }
  const pins = staticMap(reader, row)?.pins ?? [];
  const legend = pins.map(({ name, icon, note }, index) =>
    `**${index + 1}. ${escapeMarkdown(name)}**${icon ? ` (${icon})` : ''}\n${note.markdown}`.trim(),
  );
  return section('Pins', bullets(legend));
}
