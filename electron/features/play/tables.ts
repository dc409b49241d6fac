import { z } from 'zod';
import { happeningType } from '#shared/features/play/commands.ts';
import { instant } from '#shared/model/instant.ts';
import {
  date,
  figure,
  flag,
  id,
  integer,
  json,
  markdown,
  picture,
  table,
  text,
} from '#electron/core/file/table.ts';

/** What the player screen shows just now. No import may put anything there. */
export const stageTable = table(
  'stage',
  {
    id,
    session_id: id.nullable(),
    shown_id: id.nullable(),
    /** Set when only the picture is shown. It stays the one that was sent, whatever the entry gets later. */
    shown_picture: picture.nullable(),
    shown_clue_id: id.nullable(),
    shows_turns: flag,
    shows_roll: flag,
    shows_date: flag,
    /** The dice tray's Hidden switch. */
    hides_rolls: flag.nullable(),
  },
  { exported: false },
);

export const quickNotesTable = table('quick_notes', {
  id,
  entry_id: id,
  at: date({ label: "'A quick note'" }),
  text: markdown(),
  /** Its place among the lines of the log. */
  position: integer,
});

/** What happened in play. It is plain text, so that it stays true when its subjects change or go. */
export const logLinesTable = table(
  'log_lines',
  {
    id,
    /** Null until there is a game session to take the line. */
    entry_id: { schema: id.nullable(), isOwner: true },
    position: integer,
    at: instant,
    type: happeningType,
    text,
    detail: text,
    figures: json(z.array(figure)),
  },
  { title: 'log', duplicated: () => false },
);
