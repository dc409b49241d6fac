import { DEFERRED, type FeatureSchema } from '../file/columns.ts';

const sql = `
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
    entry_id INTEGER NOT NULL REFERENCES entries ${DEFERRED},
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
`;

export const houseSchema: FeatureSchema = { sql };
