import { DEFERRED, type FeatureSchema, VISIBILITY } from '../file/columns.ts';

export const tieSchema: FeatureSchema = {
  sql: `
  CREATE TABLE ranks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    entry_id INTEGER NOT NULL REFERENCES entries ${DEFERRED},
    name TEXT NOT NULL,
    position INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX ranks_by_entry ON ranks (entry_id, position);

  CREATE TABLE relations (
    entry_id INTEGER NOT NULL REFERENCES entries ${DEFERRED},
    type TEXT NOT NULL,
    other_id INTEGER NOT NULL REFERENCES entries ${DEFERRED},
    mutual INTEGER NOT NULL DEFAULT 0 CHECK (mutual IN (0, 1)),
    attitude TEXT NOT NULL DEFAULT 'neutral'
      CHECK (attitude IN ('devoted', 'friendly', 'neutral', 'wary', 'hostile')),
    note TEXT NOT NULL DEFAULT '',
    rank_id INTEGER REFERENCES ranks ${DEFERRED},
    ${VISIBILITY},
    PRIMARY KEY (entry_id, type, other_id)
  ) STRICT;
  CREATE INDEX relations_by_other ON relations (other_id, type);
  CREATE INDEX relations_by_rank ON relations (rank_id) WHERE rank_id IS NOT NULL;
`,
  texts: [{ table: 'relations', column: 'note' }],
};
