import { DEFERRED, type FeatureSchema } from '../file/columns.ts';

export const worldSchema: FeatureSchema = {
  sql: `
  CREATE TABLE reports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    label TEXT NOT NULL,
    actor_id INTEGER REFERENCES entries ${DEFERRED},
    at INTEGER NOT NULL,
    until INTEGER NOT NULL,
    dice TEXT NOT NULL,
    omitted TEXT NOT NULL
  ) STRICT;
  CREATE INDEX reports_by_actor ON reports (actor_id);

  CREATE TABLE report_notes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    report_id INTEGER NOT NULL REFERENCES reports ${DEFERRED},
    about_id INTEGER REFERENCES entries ${DEFERRED},
    at INTEGER NOT NULL,
    text TEXT NOT NULL,
    figure TEXT,
    decision TEXT CHECK (decision IN ('open', 'settled'))
  ) STRICT;
  CREATE INDEX report_notes_by_report ON report_notes (report_id);
  CREATE INDEX report_notes_by_entry ON report_notes (about_id, report_id);
  CREATE INDEX report_notes_open ON report_notes (id) WHERE decision = 'open';
`,
};
