import { DEFERRED, type FeatureSchema, VISIBILITY } from '../file/columns.ts';

const sql = `
  CREATE TABLE stage (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    session_id INTEGER REFERENCES entries ${DEFERRED},
    shown_id INTEGER REFERENCES entries ${DEFERRED},
    shown_picture TEXT REFERENCES pictures ${DEFERRED},
    shown_clue_id INTEGER REFERENCES plot_lines ON DELETE SET NULL ${DEFERRED},
    shows_turns INTEGER NOT NULL DEFAULT 0,
    shows_roll INTEGER NOT NULL DEFAULT 0,
    shows_date INTEGER NOT NULL DEFAULT 0
  ) STRICT;

  CREATE TABLE quick_notes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    entry_id INTEGER NOT NULL REFERENCES entries ${DEFERRED},
    at INTEGER NOT NULL,
    text TEXT NOT NULL
  ) STRICT;
  CREATE INDEX quick_notes_by_session ON quick_notes (entry_id);

  CREATE TABLE known_numbers (
    entry_id INTEGER PRIMARY KEY REFERENCES entries ${DEFERRED},
    ${VISIBILITY}
  ) STRICT;
`;

export const stageSchema: FeatureSchema = {
  sql,
  texts: [{ table: 'quick_notes', column: 'text' }],
};
