// It never changes, because `formats/2.arbiter.gz` is stored.
export default `
  CREATE TABLE index_named_links (
    key TEXT NOT NULL,
    source_id INTEGER NOT NULL,
    PRIMARY KEY (key, source_id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX index_named_links_by_source ON index_named_links (source_id);

  CREATE TABLE folders (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    parent_id INTEGER REFERENCES folders DEFERRABLE INITIALLY DEFERRED,
    name TEXT NOT NULL,
    visibility TEXT NOT NULL DEFAULT 'hidden' CHECK (visibility IN ('hidden', 'players')),
    source TEXT
  ) STRICT;
  CREATE INDEX folders_by_parent ON folders (parent_id, name);
  CREATE INDEX folders_by_source ON folders (source) WHERE source IS NOT NULL;

  ALTER TABLE entries ADD COLUMN folder_id INTEGER REFERENCES folders DEFERRABLE INITIALLY DEFERRED;
  CREATE INDEX entries_by_folder ON entries (folder_id);

  CREATE TABLE index_tree_order (
    folder_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    entry_id INTEGER NOT NULL UNIQUE,
    kind TEXT NOT NULL,
    place_id INTEGER NOT NULL,
    tier INTEGER NOT NULL,
    PRIMARY KEY (folder_id, key, entry_id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX index_tree_order_by_kind ON index_tree_order (kind, key, entry_id);
  CREATE INDEX index_tree_order_by_place ON index_tree_order (place_id, tier, key, entry_id);

  CREATE TABLE former_sheets (
    entry_id INTEGER NOT NULL REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    subject TEXT NOT NULL,
    system TEXT NOT NULL,
    data TEXT NOT NULL,
    PRIMARY KEY (entry_id, subject, system)
  ) STRICT;

  CREATE TABLE former_places (
    entry_id INTEGER PRIMARY KEY REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    place_id INTEGER NOT NULL REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    stand_in_id INTEGER REFERENCES entries DEFERRABLE INITIALLY DEFERRED
  ) STRICT;
  CREATE INDEX former_places_by_place ON former_places (place_id);
  CREATE INDEX former_places_by_stand_in ON former_places (stand_in_id);

  CREATE TABLE boards (
    entry_id INTEGER PRIMARY KEY REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    extra TEXT NOT NULL CHECK (json_valid(extra))
  ) STRICT;

  CREATE TABLE board_cards (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    entry_id INTEGER NOT NULL REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    key TEXT NOT NULL,
    type TEXT NOT NULL,
    x INTEGER NOT NULL,
    y INTEGER NOT NULL,
    width INTEGER NOT NULL,
    height INTEGER NOT NULL,
    color TEXT,
    text TEXT NOT NULL DEFAULT '',
    extra TEXT NOT NULL DEFAULT '{}' CHECK (json_valid(extra))
  ) STRICT;
  CREATE INDEX board_cards_by_board ON board_cards (entry_id);

  CREATE TABLE board_arrows (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    entry_id INTEGER NOT NULL REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    key TEXT NOT NULL,
    from_key TEXT NOT NULL,
    to_key TEXT NOT NULL,
    from_side TEXT,
    to_side TEXT,
    from_head INTEGER NOT NULL DEFAULT 0 CHECK (from_head IN (0, 1)),
    to_head INTEGER NOT NULL DEFAULT 1 CHECK (to_head IN (0, 1)),
    color TEXT,
    label TEXT NOT NULL DEFAULT '',
    extra TEXT NOT NULL DEFAULT '{}' CHECK (json_valid(extra))
  ) STRICT;
  CREATE INDEX board_arrows_by_board ON board_arrows (entry_id);

  ALTER TABLE pins ADD COLUMN shows_target INTEGER NOT NULL DEFAULT 0 CHECK (shows_target IN (0, 1));

  ALTER TABLE stage ADD COLUMN hides_rolls INTEGER;

  ALTER TABLE encounters ADD COLUMN map_id INTEGER REFERENCES entries ON DELETE SET NULL DEFERRABLE INITIALLY DEFERRED;
  CREATE INDEX encounters_by_map ON encounters (map_id);

  ALTER TABLE report_notes ADD COLUMN applies_while TEXT CHECK (json_valid(applies_while));

  ALTER TABLE quick_notes ADD COLUMN position INTEGER NOT NULL DEFAULT 0;

  CREATE TABLE log_lines (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    entry_id INTEGER REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    position INTEGER NOT NULL,
    at INTEGER NOT NULL,
    type TEXT NOT NULL,
    text TEXT NOT NULL,
    detail TEXT NOT NULL,
    figures TEXT NOT NULL
  ) STRICT;
  CREATE INDEX log_lines_in_order ON log_lines (entry_id, position);

  CREATE TABLE files (
    entry_id INTEGER PRIMARY KEY REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    hash TEXT NOT NULL REFERENCES pictures DEFERRABLE INITIALLY DEFERRED,
    extension TEXT NOT NULL
  ) STRICT;
  CREATE INDEX files_by_hash ON files (hash);
  CREATE INDEX entries_by_picture ON entries (picture) WHERE picture IS NOT NULL;

  CREATE TABLE picture_pieces (
    hash TEXT NOT NULL REFERENCES pictures ON DELETE CASCADE,
    start INTEGER NOT NULL,
    bytes BLOB NOT NULL,
    PRIMARY KEY (hash, start)
  ) STRICT;

  CREATE TABLE note_files (
    entry_id INTEGER PRIMARY KEY REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    name TEXT NOT NULL,
    front_matter TEXT NOT NULL,
    heading TEXT NOT NULL,
    links TEXT NOT NULL,
    as_read TEXT NOT NULL CHECK (json_valid(as_read)),
    has_bom INTEGER NOT NULL,
    has_crlf INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE index_pictures (
    hash TEXT NOT NULL,
    entry_id INTEGER NOT NULL,
    PRIMARY KEY (hash, entry_id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX index_pictures_by_entry ON index_pictures (entry_id);

  CREATE TABLE spelling_languages (
    id TEXT PRIMARY KEY,
    switched_on INTEGER NOT NULL CHECK (switched_on IN (0, 1))
  ) STRICT;

  CREATE TABLE spelling_words (
    language TEXT NOT NULL,
    word TEXT NOT NULL,
    PRIMARY KEY (language, word)
  ) STRICT;

  CREATE TABLE map_grids (
    entry_id INTEGER PRIMARY KEY REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    shape TEXT NOT NULL,
    cell REAL NOT NULL CHECK (cell > 0),
    x REAL NOT NULL,
    y REAL NOT NULL
  ) STRICT;

  CREATE TABLE map_layers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    entry_id INTEGER NOT NULL REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    name TEXT NOT NULL,
    visibility TEXT NOT NULL DEFAULT 'hidden' CHECK (visibility IN ('hidden', 'players'))
  ) STRICT;
  CREATE INDEX map_layers_by_map ON map_layers (entry_id);

  ALTER TABLE pins ADD COLUMN layer_id INTEGER REFERENCES map_layers DEFERRABLE INITIALLY DEFERRED;
  ALTER TABLE pins ADD COLUMN icon TEXT;
  ALTER TABLE pins ADD COLUMN outline TEXT CHECK (outline IS NULL OR json_valid(outline));
  CREATE INDEX pins_by_layer ON pins (layer_id);

  CREATE TABLE map_sketches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    entry_id INTEGER NOT NULL REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    layer_id INTEGER REFERENCES map_layers DEFERRABLE INITIALLY DEFERRED,
    pen TEXT NOT NULL,
    points TEXT NOT NULL CHECK (json_valid(points))
  ) STRICT;
  CREATE INDEX map_sketches_by_map ON map_sketches (entry_id);
  CREATE INDEX map_sketches_by_layer ON map_sketches (layer_id);

  CREATE TABLE map_walls (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    entry_id INTEGER NOT NULL REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    x1 REAL NOT NULL,
    y1 REAL NOT NULL,
    x2 REAL NOT NULL,
    y2 REAL NOT NULL,
    kind TEXT NOT NULL
  ) STRICT;
  CREATE INDEX map_walls_by_map ON map_walls (entry_id);

  CREATE TABLE encounter_sides (
    entry_id INTEGER NOT NULL REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    side TEXT NOT NULL,
    tactics TEXT NOT NULL,
    morale TEXT NOT NULL,
    PRIMARY KEY (entry_id, side)
  ) STRICT;

  CREATE TABLE import_sources (
    prefix TEXT PRIMARY KEY,
    location TEXT,
    encoding TEXT,
    choices TEXT NOT NULL
  ) STRICT;

  CREATE TABLE import_merges (
    entry_id INTEGER NOT NULL REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    source TEXT NOT NULL,
    import_digests TEXT,
    PRIMARY KEY (entry_id, source)
  ) STRICT;
  CREATE INDEX import_merges_by_source ON import_merges (source);

  CREATE TABLE level_moves (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    entry_id INTEGER REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    line_id INTEGER REFERENCES plot_lines DEFERRABLE INITIALLY DEFERRED,
    quest_end TEXT,
    event_id INTEGER REFERENCES events DEFERRABLE INITIALLY DEFERRED,
    realm_id INTEGER NOT NULL REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    amount INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX level_moves_by_quest ON level_moves (entry_id);
  CREATE INDEX level_moves_by_line ON level_moves (line_id);
  CREATE INDEX level_moves_by_event ON level_moves (event_id);
  CREATE INDEX level_moves_by_realm ON level_moves (realm_id);

  ALTER TABLE levels ADD COLUMN move_id INTEGER REFERENCES level_moves DEFERRABLE INITIALLY DEFERRED;
  CREATE INDEX levels_by_move ON levels (move_id);

  CREATE TABLE fog_marks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    entry_id INTEGER NOT NULL REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    covers INTEGER NOT NULL,
    area TEXT NOT NULL CHECK (json_valid(area))
  ) STRICT;
  CREATE INDEX fog_marks_by_map ON fog_marks (entry_id);

  CREATE TABLE map_views (
    entry_id INTEGER PRIMARY KEY REFERENCES entries DEFERRABLE INITIALLY DEFERRED,
    view TEXT NOT NULL CHECK (json_valid(view))
  ) STRICT;

  CREATE TABLE search_tags (
    words TEXT NOT NULL,
    tag ANY NOT NULL,
    PRIMARY KEY (words, tag)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE own_systems (
    id TEXT PRIMARY KEY,
    definition TEXT NOT NULL CHECK (json_valid(definition))
  ) STRICT;
`;
