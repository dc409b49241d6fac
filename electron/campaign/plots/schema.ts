import { DEFERRED, type FeatureSchema, VISIBILITY } from '../file/columns.ts';

// A quest or game session has no row of its own until one of these values is first set.
const sql = `
  CREATE TABLE quests (
    entry_id INTEGER PRIMARY KEY REFERENCES entries ${DEFERRED},
    status TEXT NOT NULL
  ) STRICT;

  CREATE TABLE game_sessions (
    entry_id INTEGER PRIMARY KEY REFERENCES entries ${DEFERRED},
    status TEXT NOT NULL,
    date TEXT,
    recap TEXT NOT NULL
  ) STRICT;

  CREATE TABLE cast_members (
    entry_id INTEGER NOT NULL REFERENCES entries ${DEFERRED},
    member_id INTEGER NOT NULL REFERENCES entries ${DEFERRED},
    position INTEGER NOT NULL,
    PRIMARY KEY (entry_id, member_id)
  ) STRICT;
  CREATE INDEX cast_members_by_member ON cast_members (member_id);

  CREATE TABLE plot_lines (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    entry_id INTEGER NOT NULL REFERENCES entries ${DEFERRED},
    type TEXT NOT NULL,
    position INTEGER NOT NULL,
    text TEXT NOT NULL,
    notes TEXT NOT NULL DEFAULT '',
    done INTEGER NOT NULL DEFAULT 0,
    ${VISIBILITY},
    segments INTEGER NOT NULL DEFAULT 0,
    filled INTEGER NOT NULL DEFAULT 0,
    about_id INTEGER REFERENCES entries ${DEFERRED},
    carried_from_id INTEGER REFERENCES entries ${DEFERRED}
  ) STRICT;
  CREATE INDEX plot_lines_by_entry ON plot_lines (entry_id, type, position);
  CREATE INDEX plot_lines_by_subject ON plot_lines (about_id);
  CREATE INDEX plot_lines_by_source ON plot_lines (carried_from_id);
  CREATE INDEX plot_lines_revealed_clues ON plot_lines (id)
    WHERE type = 'clue' AND visibility = 'players';
`;

export const plotSchema: FeatureSchema = {
  sql,
  texts: [
    { table: 'plot_lines', column: 'text' },
    { table: 'plot_lines', column: 'notes' },
    { table: 'game_sessions', column: 'recap' },
  ],
};
