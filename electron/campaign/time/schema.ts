import { DEFERRED, type FeatureSchema, VISIBILITY } from '../file/columns.ts';

export const timeSchema: FeatureSchema = {
  sql: `
  CREATE TABLE main_calendar (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    data TEXT NOT NULL
  ) STRICT;

  CREATE TABLE realm_calendars (
    entry_id INTEGER PRIMARY KEY REFERENCES entries ${DEFERRED},
    data TEXT NOT NULL
  ) STRICT;

  CREATE TABLE events (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    notes TEXT NOT NULL,
    at INTEGER NOT NULL,
    days INTEGER NOT NULL CHECK (days > 0),
    repeat TEXT NOT NULL,
    every INTEGER NOT NULL CHECK (every > 0),
    moon INTEGER,
    until INTEGER,
    realm_id INTEGER REFERENCES entries ${DEFERRED},
    entry_id INTEGER REFERENCES entries ${DEFERRED},
    ${VISIBILITY}
  ) STRICT;
  CREATE INDEX events_by_time ON events (at);
  CREATE INDEX events_by_realm ON events (realm_id);
  CREATE INDEX events_by_entry ON events (entry_id);
`,
  texts: [{ table: 'events', column: 'notes' }],
};
