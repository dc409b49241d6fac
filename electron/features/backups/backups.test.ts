import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { chmod } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { Campaign } from '#electron/core/campaign.ts';
import { scratchFolder, SOUND } from '#electron/testing.ts';
import { backUpInBackground } from './background.ts';
import { describeBackups, latestGoodBackup } from './browse.ts';
import { copyOfBackup, restoreBackup } from './restore.ts';
import { backupFolder, listBackups } from '#electron/core/file/backups/folder.ts';
import { backUp } from '#electron/core/file/backups/take.ts';
import { namesIn, backupFolderOf, query, spoilPage } from './testing.ts';
import { MAX_BACKUP_BYTES, surplus } from '#electron/core/file/backups/thinning.ts';
import { FEATURES } from '#electron/host/features.ts';

const create = (name, body = '') => ({ entries: [{ kind: 'note', name, body }] });

/** A closed campaign that holds Ash and Birch, with a backup from between the two. */
function backedUp() {
  const file = join(scratchFolder(), 'Salt.arbiter');
  Campaign.create(file, FEATURES, 'Salt');
  const campaign = Campaign.open(file, FEATURES);
  campaign.call('entry.create', create('Ash'));
  const path = backUp(campaign.store, 'request');
  campaign.call('entry.create', create('Birch'));
  campaign.close();
  return { file, path, name: basename(path) };
}

describe('making a backup', () => {
  test('in the background lets edits through, and what it shelves is one sound moment', async () => {
    const { file } = backedUp();
    const campaign = Campaign.open(file, FEATURES);
    const state = { done: false };
    const backup = backUpInBackground(file, 'working').finally(() => (state.done = true));
    for (let turn = 0; !state.done; turn += 1) {
      campaign.call('entry.create', create(`Edit ${turn}`));
      await setTimeout(2);
    }
    await backup;
    campaign.close();

    const copy = Campaign.open(join(backupFolder(file), listBackups(file)[0].name), FEATURES);
    expect(copy.call('campaign.check', {})).toEqual(SOUND);
    const names = namesIn(copy.file);
    expect(names.length).toBeGreaterThan(2);
    expect(names).toEqual(namesIn(file).slice(0, names.length));
    copy.close();
  });

  test('in the background can be stopped, and leaves nothing', async () => {
    const { file, name } = backedUp();
    const stopping = new AbortController();
    const backup = backUpInBackground(file, 'working', stopping.signal);
    stopping.abort();
    await expect(backup).rejects.toMatchObject({ code: 'cancelled' });
    expect(readdirSync(backupFolder(file))).toEqual([name]);
  });

  test('copies every row and counter, and what a script has added to the schema', () => {
    const { file } = backedUp();
    const campaign = Campaign.open(file, FEATURES);
    campaign.call('history.undo', {});
    campaign.store.database.exec(`
      CREATE TABLE "my ""log" (name); CREATE VIEW mine AS SELECT 1;
      CREATE TRIGGER logged AFTER INSERT ON entries BEGIN INSERT INTO "my ""log" VALUES (1); END`);
    const path = backUp(campaign.store, 'request');
    campaign.close();
    const dump = (from) => [
      query(from, 'SELECT sql FROM sqlite_schema ORDER BY name'),
      query(from, 'SELECT name || seq FROM sqlite_sequence ORDER BY name'),
      query(
        from,
        `SELECT replace(name, '"', '""') FROM sqlite_schema WHERE type = 'table' ORDER BY name`,
      ).map((table) => query(from, `SELECT * FROM "${String(table)}"`)),
    ];
    expect(dump(path)).toEqual(dump(file));
  });

  test.each([
    ['at once', async (store) => backUp(store, 'working')],
    ['in the background', (store) => backUpInBackground(store.database.name, 'working')],
  ])('%s, of a damaged file, says so and costs no good backup', async (_, make) => {
    const { file, name } = backedUp();
    spoilPage(file, 'bodies');
    const campaign = Campaign.open(file, FEATURES);
    await expect(make(campaign.store)).rejects.toMatchObject({
      code: 'unusable',
      message: expect.stringContaining('Salt.arbiter is damaged'),
    });
    campaign.close();
    expect(readdirSync(backupFolder(file))).toEqual([name]);
  });

  test('where there can be no folder for it names the folder, and does not blame the campaign', () => {
    const { file } = backedUp();
    rmSync(backupFolder(file), { recursive: true });
    writeFileSync(backupFolder(file), '');
    const campaign = Campaign.open(file, FEATURES);
    expect(() => backUp(campaign.store, 'request')).toThrow(
      expect.objectContaining({
        code: 'refused',
        message: expect.stringMatching(/^No backup.*backups/),
      }),
    );
    campaign.close();
  });

  test('clears away what a killed one left, and nothing of anyone else', () => {
    const { file, name } = backedUp();
    for (const left of ['old.partial', 'fresh.partial', 'notes.txt']) {
      writeFileSync(join(backupFolder(file), left), 'x');
      if (left !== 'fresh.partial') utimesSync(join(backupFolder(file), left), 0, 0);
    }
    const campaign = Campaign.open(file, FEATURES);
    const made = basename(backUp(campaign.store, 'request'));
    campaign.close();
    expect(readdirSync(backupFolder(file)).sort()).toEqual([
      name,
      made,
      'fresh.partial',
      'notes.txt',
    ]);
  });

  test.skipIf(process.platform === 'win32')('keeps a private campaign private', async () => {
    const { file } = backedUp();
    await chmod(file, 0o600);
    const campaign = Campaign.open(file, FEATURES);
    expect(statSync(backUp(campaign.store, 'request')).mode & 0o777).toBe(0o600);
    campaign.close();
  });
});

describe('restoring', () => {
  test('backs up the present first, so that it can be restored in turn', () => {
    const { file, name } = backedUp();
    const kept = restoreBackup(file, name);
    expect(namesIn(file)).toEqual(['Ash']);
    expect(describeBackups(file)).toMatchObject([
      { occasion: 'restore', contents: { entries: 2, lastStep: 'Create Birch' } },
      { occasion: 'request', contents: { entries: 1, lastStep: 'Create Ash' } },
    ]);
    restoreBackup(file, basename(kept));
    expect(namesIn(file)).toEqual(['Ash', 'Birch']);
  });

  test.each([
    ['cut short', (file) => truncateSync(file, 9000)],
    ['empty', (file) => truncateSync(file, 0)],
    ['damaged inside', (file) => spoilPage(file, 'bodies')],
    ['something else', (file) => writeFileSync(file, 'Dear Sir')],
    ['newer', (file) => new Database(file).exec('PRAGMA user_version = 99').close()],
  ])('over a file that is %s sets that file aside, byte for byte', (_, spoil) => {
    const { file, name } = backedUp();
    spoil(file);
    const bytes = readFileSync(file);
    expect(readFileSync(restoreBackup(file, name)).equals(bytes)).toBe(true);
    expect(backupFolderOf(file)).toEqual([['request', ['Ash']]]);
    expect(namesIn(file)).toEqual(['Ash']);
  });

  test('brings back a deleted file, whatever half-made write it left behind', () => {
    const { file, name } = backedUp();
    rmSync(file);
    writeFileSync(`${file}-journal`, 'of the old file');
    expect(restoreBackup(file, name)).toBeNull();
    expect(existsSync(`${file}-journal`)).toBe(false);
    expect(namesIn(file)).toEqual(['Ash']);
  });

  test('a backup that has rotted changes nothing, and the one before it is offered next', () => {
    const { file, name } = backedUp();
    const campaign = Campaign.open(file, FEATURES);
    const rotten = backUp(campaign.store, 'request');
    campaign.close();
    spoilPage(rotten, 'bodies');
    expect(() => restoreBackup(file, basename(rotten))).toThrow('request.backup is damaged.');
    expect(namesIn(file)).toEqual(['Ash', 'Birch']);
    expect(latestGoodBackup(file).name).toBe(name);
  });

  test('takes only the name of a backup, never a path', () => {
    const { file } = backedUp();
    expect(() => restoreBackup(file, '../Salt.arbiter')).toThrow('has no backup named');
  });

  test.skipIf(process.platform === 'win32')('goes through a symbolic link', () => {
    const { file, name } = backedUp();
    const link = join(dirname(file), 'links', 'Link.arbiter');
    mkdirSync(dirname(link));
    symlinkSync(file, link);
    restoreBackup(link, name);
    expect(namesIn(file)).toEqual(['Ash']);
  });

  test('as a copy leaves the campaign, the backup and earlier copies alone', () => {
    const { file, name, path } = backedUp();
    const bytes = readFileSync(path);
    const copies = [copyOfBackup(file, name), copyOfBackup(file, name)];
    expect(copies[1]).toMatch(/Salt as of [\d-]+ \(2\)\.arbiter$/);
    expect([...copies, file].map(namesIn)).toEqual([['Ash'], ['Ash'], ['Ash', 'Birch']]);
    expect(readFileSync(path).equals(bytes)).toBe(true);
  });
});

describe('thinning', () => {
  const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
  const START = 1_800_000_000_000;

  /** The ages of what is left after a backup every ten minutes, four hours a day. */
  function agesAfter(days, bytes) {
    let [kept, now] = [[], START];
    for (let day = 0; day < days; day += 1) {
      for (let minute = 0; minute < 240; minute += 10) {
        now = START + day * DAY + minute * MINUTE;
        kept.unshift({ at: now, bytes, occasion: 'working' });
        const gone = surplus(kept, now);
        kept = kept.filter((backup) => !gone.includes(backup));
      }
    }
    return kept.map(({ at }) => now - at);
  }

  test('leaves a few dozen of three years, each gap in proportion to its age', () => {
    const ages = agesAfter(3 * 365, 1000);
    expect(ages.length).toBeLessThan(75);
    expect(ages.slice(0, 3)).toEqual([0, 10 * MINUTE, 20 * MINUTE]);
    expect(ages.at(-1)).toBeGreaterThan((3 * 365 - 32) * DAY);
    for (const [index, age] of ages.slice(1).entries())
      expect(age - ages[index]).toBeLessThanOrEqual(Math.max(DAY, ages[index]));
  });

  test('holds large backups to a budget, and still reaches far back', () => {
    const ages = agesAfter(100, MAX_BACKUP_BYTES / 8);
    expect(ages).toHaveLength(8);
    expect(ages[1]).toBeLessThan(HOUR);
    expect(ages.at(-1)).toBeGreaterThan(60 * DAY);
    expect(agesAfter(3, MAX_BACKUP_BYTES)).toHaveLength(4);
  });

  test('spares the one before an import, and loses none to a clock that was wrong', () => {
    const at = (offset, occasion = 'working') => ({ at: START + offset, bytes: 1, occasion });
    const backups = [at(900 * DAY), at(4), at(3, 'import'), at(2)];
    expect(surplus(backups, START + 5)).toEqual([at(2)]);
  });
});
