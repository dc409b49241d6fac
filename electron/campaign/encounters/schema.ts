import { DEFERRED, type FeatureSchema } from '../file/columns.ts';

// An encounter has no row of its own until it is first changed. Combatants are numbered within
// their encounter, because a mode's state names them in JSON, and so no number is used twice.
const sql = `
  CREATE TABLE encounters (
    entry_id INTEGER PRIMARY KEY REFERENCES entries ${DEFERRED},
    mode TEXT NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('prepared', 'running', 'over')),
    state TEXT NOT NULL,
    seed INTEGER NOT NULL,
    started_at INTEGER NOT NULL,
    played_at INTEGER NOT NULL,
    last_number INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE INDEX encounters_running ON encounters (played_at) WHERE status = 'running';

  CREATE TABLE combatants (
    entry_id INTEGER NOT NULL REFERENCES entries ${DEFERRED},
    number INTEGER NOT NULL,
    source_id INTEGER REFERENCES entries ${DEFERRED},
    copy INTEGER NOT NULL CHECK (copy IN (0, 1)),
    name TEXT NOT NULL,
    side TEXT NOT NULL,
    concealed INTEGER NOT NULL DEFAULT 0,
    prepared TEXT NOT NULL DEFAULT '{}',
    live TEXT,
    PRIMARY KEY (entry_id, number)
  ) STRICT;
  CREATE INDEX combatants_by_source ON combatants (source_id);

  CREATE TABLE encounter_lines (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    entry_id INTEGER NOT NULL REFERENCES entries ${DEFERRED},
    moment TEXT NOT NULL,
    text TEXT NOT NULL,
    figures TEXT NOT NULL
  ) STRICT;
  CREATE INDEX encounter_lines_by_entry ON encounter_lines (entry_id);

  CREATE TABLE dice_rolls (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at INTEGER NOT NULL,
    formula TEXT NOT NULL,
    hidden INTEGER NOT NULL,
    results TEXT NOT NULL
  ) STRICT;
`;

export const encounterSchema: FeatureSchema = { sql };
