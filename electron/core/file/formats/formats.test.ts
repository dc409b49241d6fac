import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { backupFolder, listBackups } from '../backups/folder.ts';
import { restoreBackup } from '#electron/features/backups/index.ts';
import { namesIn, query, backupFolderOf } from '#electron/features/backups/testing.ts';
import { Campaign } from '#electron/core/campaign.ts';
import { scratchFolder, SOUND, testCampaign } from '#electron/testing.ts';
import { KINDS } from '#shared/model/kinds.ts';
import { sheetSchema } from '#electron/core/entries/sheetData.ts';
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
  ).filter((name) => !/^(sqlite_|index_|search_)/.test(name));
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

test('a backup of format 1, which holds its own pictures, is restored whole', () => {
  const { file, store } = testCampaign();
  store().database.close();
  const name = '2026-01-01T00-00-00.000Z request.backup';
  const backup = join(backupFolder(file), name);
  mkdirSync(backupFolder(file));
  writeFileSync(backup, gunzipSync(readFileSync(storedCampaign(1))));
  const picturesIn = (path) => query(path, 'SELECT hex(bytes) FROM pictures ORDER BY hash');
  const [contents, pictures] = [contentsOf(backup), picturesIn(backup)];
  expect(pictures.length).toBeGreaterThan(0);

  restoreBackup(file, name);
  Campaign.open(file, FEATURES).close();
  expect(contentsOf(file)).toMatchObject(contents);
  expect(picturesIn(file)).toEqual(pictures);
  // The way back to the release, which knows of no folder of pictures.
  const { name: before } = listBackups(file).find(({ occasion }) => occasion === 'migration');
  expect(picturesIn(join(backupFolder(file), before))).toEqual(pictures);
});

test('the sheets of format 1 gain their new fields, also those that undo puts back', () => {
  const file = join(scratchFolder(), 'stored.arbiter');
  writeFileSync(file, gunzipSync(readFileSync(storedCampaign(1))));
  const campaign = Campaign.open(file, FEATURES);
  onTestFinished(() => campaign.close());
  for (let left = campaign.call('history.list', {}).total; left >= 0; left--) {
    for (const id of query(file, 'SELECT DISTINCT entry_id FROM sheets')) {
      const { kind, sheets } = campaign.call('entry.get', { id });
      for (const [system, sheet] of Object.entries(sheets))
        expect(sheet).toEqual(sheetSchema(system, KINDS[kind].subject).parse(sheet));
    }
    if (left > 0) campaign.call('history.undo', {});
  }
});

describe('the history that version 1 saved', () => {
  /** Its steps: a diary and a map, a picture, a pin, a label, Widow Tarn, a note, and a label undone. */
  function opened() {
    const file = join(scratchFolder(), 'history.arbiter');
    writeFileSync(
      file,
      gunzipSync(readFileSync(join(import.meta.dirname, '1-history.arbiter.gz'))),
    );
    const campaign = Campaign.open(file, FEATURES);
    onTestFinished(() => campaign.close());
    return {
      call: campaign.call.bind(campaign),
      pins: () =>
        query(file, 'SELECT json_array(label, note, shows_target) FROM pins').map(JSON.parse),
      diary: () => campaign.call('entry.get', { id: 1 }).body,
    };
  }

  test('is undone to its start and redone to its end', () => {
    const { call, pins, diary } = opened();
    expect(call('history.list', {}).total).toBe(7);
    call('history.undo', {});
    expect(pins()).toEqual([['Bridge', '', 0]]);
    while (call('campaign.get', {}).undo) call('history.undo', {});
    expect(pins()).toEqual([]);
    while (call('campaign.get', {}).redo) call('history.redo', {});
    expect(pins()).toEqual([['Ferry', 'Toll', 0]]);
    expect(diary()).toBe('Ask [[#3]].');
    expect(call('campaign.check', {})).toEqual(SOUND);
  });

  test('shows and reverts only what a step changed', () => {
    const { call, pins } = opened();
    expect(call('history.changes', { id: 6 }).values).toMatchObject([{ path: ['note'] }]);
    call('history.revert', { id: 4 });
    expect(pins()).toEqual([['Ford', 'Toll', 0]]);
  });

  test('gives a link its name back when its entry is unmade', () => {
    const { call, diary } = opened();
    call('history.undo', {});
    expect(diary()).toBe('Ask [[#3]].');
    call('history.undo', {});
    expect(diary()).toBe('Ask [[Widow Tarn]].');
  });
});

describe('a migration', () => {
  function older() {
    const { add, file } = testCampaign();
    add('npc', 'Oswin', { body: 'A reeve.' });
    return file;
  }
  const then = (...more) => [...MIGRATIONS, ...more];
  const finish = (file) => (store) => Campaign.finishMigration(file, store, FEATURES);

  test('follows a backup, may remake a table, rebuilds the indexes and keeps undo', () => {
    const file = older();
    const remake = `CREATE TABLE texts (entry_id INTEGER PRIMARY KEY REFERENCES entries, text TEXT NOT NULL) STRICT;
      INSERT INTO texts SELECT * FROM bodies; DROP TABLE bodies; ALTER TABLE texts RENAME TO bodies`;
    migrate(file, finish(file), then(remake, "UPDATE entries SET name = 'Sir Oswin'"));
    expect(query(file, 'PRAGMA user_version')).toEqual([MIGRATIONS.length + 2]);
    expect(query(file, 'SELECT text FROM bodies')).toEqual(['A reeve.']);
    expect(query(file, 'SELECT key FROM search_keys')).toEqual(['sir oswin']);
    expect(query(file, 'SELECT label FROM steps')).toEqual(['Create Oswin']);
    expect(backupFolderOf(file)).toEqual([['migration', ['Oswin']]]);
  });

  test.each([
    ['fails', 'ALTER TABLE nowhere ADD COLUMN x'],
    ['leaves rows that point at nothing', 'DELETE FROM entries'],
  ])('that %s changes nothing, nor do those before it', (_, sql) => {
    const file = older();
    const bytes = readFileSync(file);
    expect(() =>
      migrate(file, finish(file), then('DELETE FROM fields; CREATE TABLE more (x)', sql)),
    ).toThrow('is unchanged');
    expect(readFileSync(file).equals(bytes)).toBe(true);
  });

  test('does not start without its backup', () => {
    const file = older();
    writeFileSync(backupFolder(file), '');
    expect(() => migrate(file, finish(file), then('CREATE TABLE more (x)'))).toThrow('No backup');
    expect(query(file, 'PRAGMA user_version')).toEqual([MIGRATIONS.length]);
  });
});
