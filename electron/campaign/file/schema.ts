import { mapSchema } from '../maps/schema.ts';
import { plotSchema } from '../plots/schema.ts';
import { rollSchema } from '../rolls/schema.ts';
import { tieSchema } from '../ties/schema.ts';
import { timeSchema } from '../time/schema.ts';
import { DEFERRED, VISIBILITY } from './columns.ts';
import { encounterSchema } from '../encounters/schema.ts';
import { stageSchema } from '../stage/schema.ts';
import { systemSchema } from '../systems/schema.ts';
import { houseSchema } from '../house/schema.ts';
import { worldSchema } from '../world/schema.ts';

/** "Arbi" in ASCII. */
export const APPLICATION_ID = 0x41726269;

const FEATURES = [
  mapSchema,
  plotSchema,
  rollSchema,
  tieSchema,
  timeSchema,
  encounterSchema,
  stageSchema,
  systemSchema,
  houseSchema,
  worldSchema,
];

const content = `
  CREATE TABLE campaign (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    name TEXT NOT NULL,
    now INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE pictures (
    hash TEXT PRIMARY KEY,
    media_type TEXT NOT NULL,
    bytes BLOB NOT NULL
  ) STRICT;

  CREATE TABLE entries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    uuid TEXT NOT NULL,
    source TEXT,
    import_digests TEXT,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    aliases TEXT NOT NULL,
    tags TEXT NOT NULL,
    details TEXT NOT NULL,
    picture TEXT REFERENCES pictures ${DEFERRED},
    ${VISIBILITY},
    place_id INTEGER REFERENCES entries ${DEFERRED},
    origin_id INTEGER REFERENCES entries ${DEFERRED},
    trashed_at INTEGER
  ) STRICT;
  CREATE INDEX entries_by_kind ON entries (kind);
  CREATE INDEX entries_by_place ON entries (place_id);
  CREATE INDEX entries_by_origin ON entries (origin_id);
  CREATE INDEX entries_by_source ON entries (source) WHERE source IS NOT NULL;
  CREATE INDEX entries_revealed ON entries (name, kind, visibility, trashed_at)
    WHERE visibility = 'players' AND trashed_at IS NULL;
  CREATE INDEX entries_in_trash ON entries (trashed_at) WHERE trashed_at IS NOT NULL;

  CREATE TABLE bodies (
    entry_id INTEGER PRIMARY KEY REFERENCES entries ${DEFERRED},
    text TEXT NOT NULL
  ) STRICT;

  CREATE TABLE fields (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    entry_id INTEGER NOT NULL REFERENCES entries ${DEFERRED},
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    ${VISIBILITY}
  ) STRICT;
  CREATE INDEX fields_by_entry ON fields (entry_id);

  CREATE TABLE sheets (
    entry_id INTEGER NOT NULL REFERENCES entries ${DEFERRED},
    system TEXT NOT NULL,
    data TEXT NOT NULL,
    PRIMARY KEY (entry_id, system)
  ) STRICT;

  CREATE TABLE levels (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    entry_id INTEGER NOT NULL REFERENCES entries ${DEFERRED},
    at INTEGER NOT NULL,
    level INTEGER NOT NULL CHECK (level BETWEEN -50 AND 50),
    reason TEXT NOT NULL
  ) STRICT;
  CREATE INDEX levels_by_realm ON levels (entry_id, at);

  CREATE TABLE templates (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    kind TEXT NOT NULL,
    body TEXT NOT NULL,
    fields TEXT NOT NULL,
    tags TEXT NOT NULL
  ) STRICT;

  CREATE TABLE pinned (
    entry_id INTEGER PRIMARY KEY REFERENCES entries ${DEFERRED},
    position INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE views (
    list TEXT NOT NULL,
    name TEXT NOT NULL,
    layout TEXT NOT NULL,
    PRIMARY KEY (list, name)
  ) STRICT;
`;

const journal = `
  CREATE TABLE steps (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    label TEXT NOT NULL,
    at INTEGER NOT NULL,
    run TEXT,
    entry_id INTEGER,
    bytes INTEGER NOT NULL DEFAULT 0,
    undone INTEGER NOT NULL DEFAULT 0
  ) STRICT;

  CREATE TABLE changes (
    step_id INTEGER NOT NULL REFERENCES steps ON DELETE CASCADE,
    table_name TEXT NOT NULL,
    key TEXT NOT NULL,
    image TEXT,
    PRIMARY KEY (step_id, table_name, key)
  ) STRICT;
  CREATE INDEX changes_by_row ON changes (table_name, key, step_id);

  CREATE TABLE versions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    entry_id INTEGER NOT NULL,
    at INTEGER NOT NULL,
    text TEXT NOT NULL
  ) STRICT;
  CREATE INDEX versions_by_entry ON versions (entry_id);
`;

const indexes = `
  CREATE TABLE index_summaries (
    entry_id INTEGER NOT NULL,
    part TEXT NOT NULL,
    list TEXT NOT NULL,
    summary TEXT NOT NULL,
    PRIMARY KEY (entry_id, part)
  ) STRICT;

  CREATE TABLE index_keys (
    id INTEGER PRIMARY KEY,
    list TEXT NOT NULL,
    key TEXT NOT NULL,
    UNIQUE (list, key)
  ) STRICT;

  CREATE TABLE index_values (
    key_id INTEGER NOT NULL,
    value ANY NOT NULL,
    entry_id INTEGER NOT NULL,
    PRIMARY KEY (key_id, value, entry_id)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE search_keys (
    key TEXT NOT NULL,
    entry_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    PRIMARY KEY (key, entry_id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX search_keys_by_entry ON search_keys (entry_id);

  CREATE TABLE index_links (
    target_id INTEGER NOT NULL,
    source_id INTEGER NOT NULL,
    PRIMARY KEY (target_id, source_id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX index_links_by_source ON index_links (source_id);

  CREATE TABLE search_terms (term TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
  CREATE TABLE search_digests (entry_id INTEGER PRIMARY KEY, digest INTEGER NOT NULL) STRICT;

  CREATE VIRTUAL TABLE search_names USING fts5 (
    words, kind, content = '', contentless_delete = 1, tokenize = 'ascii', prefix = '1 2 3'
  );
  CREATE VIRTUAL TABLE search_known USING fts5 (
    name, words, content = '', contentless_delete = 1, tokenize = 'ascii'
  );
  CREATE VIRTUAL TABLE search_text USING fts5 (
    words, kind, content = '', contentless_delete = 1, tokenize = 'ascii'
  );
`;

/** A file's `user_version` is the number of these that it has had. A released one never changes. */
export const MIGRATIONS = [[content, ...FEATURES.map(({ sql }) => sql), journal, indexes].join('')];

export const TEXT_COLUMNS = FEATURES.flatMap(({ texts }) => texts ?? []);
