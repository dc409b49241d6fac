import { DEFERRED, type FeatureSchema, VISIBILITY } from '../file/columns.ts';

export const mapSchema: FeatureSchema = {
  sql: `
  CREATE TABLE map_scales (
    entry_id INTEGER PRIMARY KEY REFERENCES entries ${DEFERRED},
    width REAL NOT NULL CHECK (width > 0),
    unit TEXT NOT NULL
  ) STRICT;

  CREATE TABLE pins (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    entry_id INTEGER NOT NULL REFERENCES entries ${DEFERRED},
    x REAL NOT NULL CHECK (x BETWEEN 0 AND 1),
    y REAL NOT NULL CHECK (y BETWEEN 0 AND 1),
    label TEXT NOT NULL DEFAULT '',
    note TEXT NOT NULL DEFAULT '',
    target_id INTEGER REFERENCES entries ${DEFERRED},
    ${VISIBILITY}
  ) STRICT;
  CREATE INDEX pins_by_map ON pins (entry_id);
  CREATE INDEX pins_by_target ON pins (target_id);
`,
  texts: [
    { table: 'pins', column: 'label' },
    { table: 'pins', column: 'note' },
  ],
};
