// Released with 0.1.0. It never changes.
export default `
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
    picture TEXT REFERENCES pictures DEFERRABLE INITIALLY DEFERRED,
    visibility TEXT NOT NULL DEFAULT 'hidden' CHECK (visibility IN ('hidden', 'players')),
    place_id INTEGER REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    origin_id INTEGER REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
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
    entry_id INTEGER PRIMARY KEY REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    text TEXT NOT NULL
  ) STRICT;

  CREATE TABLE fields (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    entry_id INTEGER NOT NULL REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    visibility TEXT NOT NULL DEFAULT 'hidden' CHECK (visibility IN ('hidden', 'players'))
  ) STRICT;
  CREATE INDEX fields_by_entry ON fields (entry_id);

  CREATE TABLE sheets (
    entry_id INTEGER NOT NULL REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    system TEXT NOT NULL,
    data TEXT NOT NULL,
    PRIMARY KEY (entry_id, system)
  ) STRICT;

  CREATE TABLE levels (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    entry_id INTEGER NOT NULL REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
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
    entry_id INTEGER PRIMARY KEY REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    position INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE views (
    list TEXT NOT NULL,
    name TEXT NOT NULL,
    layout TEXT NOT NULL,
    PRIMARY KEY (list, name)
  ) STRICT;

  CREATE TABLE map_scales (
    entry_id INTEGER PRIMARY KEY REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    width REAL NOT NULL CHECK (width > 0),
    unit TEXT NOT NULL
  ) STRICT;

  CREATE TABLE pins (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    entry_id INTEGER NOT NULL REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    x REAL NOT NULL CHECK (x BETWEEN 0 AND 1),
    y REAL NOT NULL CHECK (y BETWEEN 0 AND 1),
    label TEXT NOT NULL DEFAULT '',
    note TEXT NOT NULL DEFAULT '',
    target_id INTEGER REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    visibility TEXT NOT NULL DEFAULT 'hidden' CHECK (visibility IN ('hidden', 'players'))
  ) STRICT;
  CREATE INDEX pins_by_map ON pins (entry_id);
  CREATE INDEX pins_by_target ON pins (target_id);

  CREATE TABLE quests (
    entry_id INTEGER PRIMARY KEY REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    status TEXT NOT NULL
  ) STRICT;

  CREATE TABLE game_sessions (
    entry_id INTEGER PRIMARY KEY REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    status TEXT NOT NULL,
    date TEXT,
    recap TEXT NOT NULL
  ) STRICT;

  CREATE TABLE cast_members (
    entry_id INTEGER NOT NULL REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    member_id INTEGER NOT NULL REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    position INTEGER NOT NULL,
    PRIMARY KEY (entry_id, member_id)
  ) STRICT;
  CREATE INDEX cast_members_by_member ON cast_members (member_id);

  CREATE TABLE plot_lines (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    entry_id INTEGER NOT NULL REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    type TEXT NOT NULL,
    position INTEGER NOT NULL,
    text TEXT NOT NULL,
    notes TEXT NOT NULL DEFAULT '',
    done INTEGER NOT NULL DEFAULT 0,
    visibility TEXT NOT NULL DEFAULT 'hidden' CHECK (visibility IN ('hidden', 'players')),
    segments INTEGER NOT NULL DEFAULT 0,
    filled INTEGER NOT NULL DEFAULT 0,
    about_id INTEGER REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    carried_from_id INTEGER REFERENCES entries DEFERRABLE INITIALLY DEFERRED
  ) STRICT;
  CREATE INDEX plot_lines_by_entry ON plot_lines (entry_id, type, position);
  CREATE INDEX plot_lines_by_subject ON plot_lines (about_id);
  CREATE INDEX plot_lines_by_source ON plot_lines (carried_from_id);
  CREATE INDEX plot_lines_revealed_clues ON plot_lines (id)
    WHERE type = 'clue' AND visibility = 'players';

  CREATE TABLE roll_formulas (
    entry_id INTEGER PRIMARY KEY REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    formula TEXT NOT NULL
  ) STRICT;

  CREATE TABLE roll_rows (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    entry_id INTEGER NOT NULL REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    low INTEGER,
    high INTEGER,
    weight INTEGER NOT NULL CHECK (weight >= 0),
    text TEXT NOT NULL
  ) STRICT;
  CREATE INDEX roll_rows_by_table ON roll_rows (entry_id);

  CREATE TABLE ranks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    entry_id INTEGER NOT NULL REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    name TEXT NOT NULL,
    position INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX ranks_by_entry ON ranks (entry_id, position);

  CREATE TABLE relations (
    entry_id INTEGER NOT NULL REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    type TEXT NOT NULL,
    other_id INTEGER NOT NULL REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    mutual INTEGER NOT NULL DEFAULT 0 CHECK (mutual IN (0, 1)),
    attitude TEXT NOT NULL DEFAULT 'neutral'
      CHECK (attitude IN ('devoted', 'friendly', 'neutral', 'wary', 'hostile')),
    note TEXT NOT NULL DEFAULT '',
    rank_id INTEGER REFERENCES ranks DEFERRABLE INITIALLY DEFERRED,
    visibility TEXT NOT NULL DEFAULT 'hidden' CHECK (visibility IN ('hidden', 'players')),
    PRIMARY KEY (entry_id, type, other_id)
  ) STRICT;
  CREATE INDEX relations_by_other ON relations (other_id, type);
  CREATE INDEX relations_by_rank ON relations (rank_id) WHERE rank_id IS NOT NULL;

  CREATE TABLE main_calendar (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    data TEXT NOT NULL
  ) STRICT;

  CREATE TABLE realm_calendars (
    entry_id INTEGER PRIMARY KEY REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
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
    realm_id INTEGER REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    entry_id INTEGER REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    visibility TEXT NOT NULL DEFAULT 'hidden' CHECK (visibility IN ('hidden', 'players'))
  ) STRICT;
  CREATE INDEX events_by_time ON events (at);
  CREATE INDEX events_by_realm ON events (realm_id);
  CREATE INDEX events_by_entry ON events (entry_id);

  CREATE TABLE encounters (
    entry_id INTEGER PRIMARY KEY REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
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
    entry_id INTEGER NOT NULL REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    number INTEGER NOT NULL,
    source_id INTEGER REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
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
    entry_id INTEGER NOT NULL REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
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

  CREATE TABLE stage (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    session_id INTEGER REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    shown_id INTEGER REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    shown_picture TEXT REFERENCES pictures DEFERRABLE INITIALLY DEFERRED,
    shown_clue_id INTEGER REFERENCES plot_lines ON DELETE SET NULL DEFERRABLE INITIALLY DEFERRED,
    shows_turns INTEGER NOT NULL DEFAULT 0,
    shows_roll INTEGER NOT NULL DEFAULT 0,
    shows_date INTEGER NOT NULL DEFAULT 0
  ) STRICT;

  CREATE TABLE quick_notes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    entry_id INTEGER NOT NULL REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    at INTEGER NOT NULL,
    text TEXT NOT NULL
  ) STRICT;
  CREATE INDEX quick_notes_by_session ON quick_notes (entry_id);

  CREATE TABLE known_numbers (
    entry_id INTEGER PRIMARY KEY REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    visibility TEXT NOT NULL DEFAULT 'hidden' CHECK (visibility IN ('hidden', 'players'))
  ) STRICT;

    CREATE TABLE rule_systems (
      id TEXT PRIMARY KEY,
      switched_on INTEGER NOT NULL CHECK (switched_on IN (0, 1))
    ) STRICT;
  
  CREATE TABLE chart_edits (
    chart TEXT NOT NULL,
    row_name TEXT NOT NULL,
    column_name TEXT NOT NULL,
    value ANY NOT NULL,
    PRIMARY KEY (chart, row_name, column_name)
  ) STRICT;

  CREATE TABLE chart_rows (
    chart TEXT NOT NULL,
    row_name TEXT NOT NULL,
    position INTEGER NOT NULL,
    base TEXT,
    added INTEGER NOT NULL,
    removed INTEGER NOT NULL,
    former_names TEXT NOT NULL,
    PRIMARY KEY (chart, row_name)
  ) STRICT;
  CREATE INDEX chart_rows_in_order ON chart_rows (position);

  CREATE TABLE audit_accepted (
    entry_id INTEGER NOT NULL REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    check_name TEXT NOT NULL,
    text TEXT NOT NULL,
    accepted_at INTEGER NOT NULL,
    PRIMARY KEY (entry_id, check_name, text)
  ) STRICT;

  CREATE TABLE audit_ignored (check_name TEXT PRIMARY KEY, ignored_at INTEGER NOT NULL) STRICT;

  CREATE TABLE index_findings (
    check_name TEXT NOT NULL,
    system TEXT NOT NULL,
    entry_id INTEGER NOT NULL,
    text TEXT NOT NULL,
    inspector TEXT NOT NULL
  ) STRICT;
  CREATE INDEX index_findings_by_check ON index_findings (check_name, system, entry_id);
  CREATE INDEX index_findings_by_entry ON index_findings (entry_id);

  CREATE TABLE reports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    label TEXT NOT NULL,
    actor_id INTEGER REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    at INTEGER NOT NULL,
    until INTEGER NOT NULL,
    dice TEXT NOT NULL,
    omitted TEXT NOT NULL
  ) STRICT;
  CREATE INDEX reports_by_actor ON reports (actor_id);

  CREATE TABLE report_notes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    report_id INTEGER NOT NULL REFERENCES reports DEFERRABLE INITIALLY DEFERRED,
    about_id INTEGER REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    at INTEGER NOT NULL,
    text TEXT NOT NULL,
    figure TEXT,
    decision TEXT CHECK (decision IN ('open', 'settled'))
  ) STRICT;
  CREATE INDEX report_notes_by_report ON report_notes (report_id);
  CREATE INDEX report_notes_by_entry ON report_notes (about_id, report_id);
  CREATE INDEX report_notes_open ON report_notes (id) WHERE decision = 'open';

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
