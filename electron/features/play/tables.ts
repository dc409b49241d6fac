import { date, flag, id, markdown, picture, table } from '#electron/core/file/table.ts';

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
});
