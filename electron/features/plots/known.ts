import type { Line } from '#shared/features/plots/model.ts';
import type { Reader } from '#electron/core/reader/reader.ts';

export interface ClueRow {
  text: string;
  aboutId: number | null;
  sessionId: number;
}

/** A line that is nothing but a secret is left out, so that no gap gives it away. */
export function readableLines(reader: Reader, lines: Line[]): Line[] {
  return lines.filter((line) => reader.sees(line) && reader.markdown(line.text) !== '');
}

/**
 * Oldest first. Players keep a revealed clue even while its game session is hidden. `where` is SQL
 * over the clue `l` and its game session `e`.
 */
export function readableClues(reader: Reader, where: string, ...parameters: unknown[]): ClueRow[] {
  return reader.store
    .rows<ClueRow>(
      `SELECT l.text, l.about_id AS aboutId, l.entry_id AS sessionId
       FROM plot_lines l JOIN entries e ON e.id = l.entry_id
       WHERE l.type = 'clue' AND ${reader.seesSql('l')} AND e.trashed_at IS NULL AND ${where} ORDER BY l.id`,
      ...parameters,
    )
    .filter(({ text }) => reader.markdown(text) !== '');
}
