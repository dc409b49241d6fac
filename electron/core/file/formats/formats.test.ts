import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { backupFolder, listBackups } from '../backups/folder.ts';
import { namesIn, query, backupFolderOf } from '#electron/features/backups/testing.ts';
import { Campaign } from '#electron/core/campaign.ts';
import { scratchFolder, SOUND, testCampaign } from '#electron/testing.ts';
import { migrate } from '../open.ts';
import { MIGRATIONS } from '../schema.ts';
import { campaignToStore, storedCampaign } from './testing.ts';
import { FEATURES } from '#electron/host/features.ts';

const schemaOf = (file) =>
  query(file, 'SELECT sql FROM sqlite_schema WHERE sql NOT NULL ORDER BY name').map((sql) =>
    sql.replace(/\s+/g, ' '),
  );

/** What no migration may lose. One that moves any of it says here where it went. */
function contentsOf(file) {
  const tables: string[] = query(
    file,
    "SELECT name FROM sqlite_schema WHERE type = 'table'",
  ).filter((name) => !/^(sqlite_|index_|search_|steps|changes)/.test(name));
  return {
    ...Object.fromEntries(
      tables.map((name) => [name, query(file, `SELECT count(*) FROM ${name}`)]),
    ),
    names: namesIn(file),
    notes: query(file, 'SELECT text FROM bodies ORDER BY entry_id'),
    fieldValues: query(file, 'SELECT name || value FROM fields ORDER BY id'),
    revealed: query(file, "SELECT id FROM entries WHERE visibility = 'players' ORDER BY id"),
  };
}

test.each(MIGRATIONS.map((_, index) => index + 1))(
  'the stored campaign of format %i opens with all that it held',
  (format) => {
    const unreleased = format === MIGRATIONS.length && !existsSync(storedCampaign(format));
    const file = join(scratchFolder(), 'stored.arbiter');
    writeFileSync(
      file,
      gunzipSync(unreleased ? campaignToStore() : readFileSync(storedCampaign(format))),
    );
    const before = contentsOf(file);

    const campaign = Campaign.open(file, FEATURES);
    // Either fails when a released format, or what its indexes hold, has changed without a migration.
    expect(schemaOf(file)).toEqual(schemaOf(testCampaign().file));
    expect(campaign.call('campaign.check', {})).toEqual(SOUND);

    expect(contentsOf(file)).toMatchObject(before);
    for (const id of query(file, 'SELECT id FROM entries')) campaign.call('entry.get', { id });
    campaign.call('clock.advance', { seconds: 86_400 });
    campaign.close();
    expect(listBackups(file)).toHaveLength(format < MIGRATIONS.length ? 1 : 0);
  },
);

describe('a migration', () => {
  function older() {
    const { add, file } = testCampaign();
    add('npc', 'Oswin', { body: 'A reeve.' });
    return file;
  }
  const then = (...more) => [...MIGRATIONS, ...more];
  const reindex = (file) => (store) => Campaign.reindex(file, store, FEATURES);

  test('follows a backup, may remake a table, rebuilds the indexes and ends undo', () => {
    const file = older();
    const remake = `CREATE TABLE texts (entry_id INTEGER PRIMARY KEY REFERENCES entries, text TEXT NOT NULL) STRICT;
      INSERT INTO texts SELECT * FROM bodies; DROP TABLE bodies; ALTER TABLE texts RENAME TO bodies`;
    migrate(file, reindex(file), then(remake, "UPDATE entries SET name = 'Sir Oswin'"));
    expect(query(file, 'PRAGMA user_version')).toEqual([MIGRATIONS.length + 2]);
    expect(query(file, 'SELECT text FROM bodies')).toEqual(['A reeve.']);
    expect(query(file, 'SELECT key FROM search_keys')).toEqual(['sir oswin']);
    expect(query(file, 'SELECT id FROM steps UNION SELECT step_id FROM changes')).toEqual([]);
    expect(backupFolderOf(file)).toEqual([['migration', ['Oswin']]]);
  });

  test.each([
    ['fails', 'ALTER TABLE nowhere ADD COLUMN x'],
    ['leaves rows that point at nothing', 'DELETE FROM entries'],
  ])('that %s changes nothing, nor do those before it', (_, sql) => {
    const file = older();
    const bytes = readFileSync(file);
    expect(() =>
      migrate(file, reindex(file), then('DELETE FROM fields; CREATE TABLE more (x)', sql)),
    ).toThrow('is unchanged');
    expect(readFileSync(file).equals(bytes)).toBe(true);
  });

  test('does not start without its backup', () => {
    const file = older();
    writeFileSync(backupFolder(file), '');
    expect(() => migrate(file, reindex(file), then('CREATE TABLE more (x)'))).toThrow('No backup');
    expect(query(file, 'PRAGMA user_version')).toEqual([MIGRATIONS.length]);
  });
});
