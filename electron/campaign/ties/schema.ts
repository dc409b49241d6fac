import { DEFERRED, type FeatureSchema, VISIBILITY } from '../file/columns.ts';

export const tieSchema: FeatureSchema = {
  sql: `
  CREATE TABLE relations (
    entry_id INTEGER NOT NULL REFERENCES entries ${DEFERRED},
    type TEXT NOT NULL,
    other_id INTEGER NOT NULL REFERENCES entries ${DEFERRED},
    ${VISIBILITY},
    PRIMARY KEY (entry_id, type, other_id)
  ) STRICT;
  CREATE INDEX relations_by_other ON relations (other_id, type);
`,
};
