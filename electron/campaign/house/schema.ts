import type { FeatureSchema } from '../file/columns.ts';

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
`;

export const houseSchema: FeatureSchema = { sql };
