import type { FeatureSchema } from '../file/columns.ts';

/** With no row, the standard system is on and any other is off. */
export const systemSchema: FeatureSchema = {
  sql: `
    CREATE TABLE rule_systems (
      id TEXT PRIMARY KEY,
      switched_on INTEGER NOT NULL CHECK (switched_on IN (0, 1))
    ) STRICT;
  `,
};
