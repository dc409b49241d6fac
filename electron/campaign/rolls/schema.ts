import { DEFERRED, type FeatureSchema } from '../file/columns.ts';

export const rollSchema: FeatureSchema = {
  sql: `
  CREATE TABLE roll_formulas (
    entry_id INTEGER PRIMARY KEY REFERENCES entries ${DEFERRED},
    formula TEXT NOT NULL
  ) STRICT;

  CREATE TABLE roll_rows (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    entry_id INTEGER NOT NULL REFERENCES entries ${DEFERRED},
    low INTEGER,
    high INTEGER,
    weight INTEGER NOT NULL CHECK (weight >= 0),
    text TEXT NOT NULL
  ) STRICT;
  CREATE INDEX roll_rows_by_table ON roll_rows (entry_id);
`,
  texts: [{ table: 'roll_rows', column: 'text' }],
};
