import { expect, test } from 'vitest';
import { testCampaign } from '#electron/testing.ts';
import { DERIVED_TABLE } from '../journal/tables.ts';

test('the declared tables, columns and nulls are those of the migrated schema', () => {
  const store = testCampaign().store();
  const migrated = store
    .rows<{ table: string; column: string; required: number }>(
      `SELECT t.name AS "table", c.name AS "column", c."notnull" OR c.pk AS required
       FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'`,
    )
    .filter(({ table }) => !DERIVED_TABLE.test(table))
    .map(({ table, column, required }) => `${table}.${column}${required ? '' : ' or null'}`);
  const declared = store.tables.columns.map(
    ({ table, column, schema }) =>
      `${table}.${column}${schema.safeParse(null).success ? ' or null' : ''}`,
  );
  expect(declared.sort()).toEqual(migrated.sort());
});

test('a table that holds Markdown says which entry each row belongs to', () => {
  const { tables } = testCampaign().store();
  expect(tables.markdown.filter(({ table }) => !tables.get(table).columns.entry_id)).toEqual([]);
});
