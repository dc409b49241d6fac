import { once } from 'node:events';
import { copyFileSync, existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { Refusal } from '#shared/refusal.ts';
import { Campaign } from '../campaign.ts';
import { fillSample } from '#electron/sample/fill.ts';
import { scratchFolder, SOUND, testCampaign } from '#electron/testing.ts';
import { pragma, visit } from './connect.ts';
import { FEATURES } from '#electron/host/features.ts';

const edit = (file, sql) => new Database(file).exec(sql).close();

test.each([
  ['an empty file', (file) => writeFileSync(file, ''), 'is empty'],
  [
    'a text file',
    (file) => writeFileSync(file, 'Name,Age\n'.repeat(100)),
    'is not an Arbiter campaign',
  ],
  ['a file of one byte', (file) => writeFileSync(file, 'x'), 'is not an Arbiter campaign'],
  [
    "another program's database",
    (file) => edit(file, 'PRAGMA application_id = 7'),
    'is not an Arbiter campaign',
  ],
  ['a format of none', (file) => edit(file, 'PRAGMA user_version = 0'), 'damaged or cut short'],
  ['a newer format', (file) => edit(file, 'PRAGMA user_version = 99'), 'saved by a newer Arbiter'],
  [
    'half a file',
    (file) => writeFileSync(file, readFileSync(file).subarray(0, 80_000)),
    'damaged or cut short',
  ],
  [
    'a file without its last bytes',
    (file) => writeFileSync(file, readFileSync(file).subarray(0, -10)),
    'damaged or cut short',
  ],
])('%s is refused with the reason and left untouched', (_, spoil, reason) => {
  const file = join(scratchFolder(), 'spoilt.arbiter');
  Campaign.create(file, FEATURES, 'Spoilt');
  spoil(file);
  const bytes = readFileSync(file);
  expect(() => Campaign.open(file, FEATURES)).toThrow(reason);
  expect(readFileSync(file).equals(bytes)).toBe(true);
});

test('a folder and a missing file are refused, and no file is made', () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'desktop.ini'), '[.ShellClassInfo]');
  expect(() => Campaign.open(folder, FEATURES)).toThrow('is a folder');
  expect(() => Campaign.open(join(folder, 'none'), FEATURES)).toThrow('does not exist');
  expect(existsSync(join(folder, 'none'))).toBe(false);
});

test('creating never overwrites, and leaves nothing behind when it fails', () => {
  const file = join(scratchFolder(), 'new.arbiter');
  const fail = () => {
    throw new Refusal('No.');
  };
  expect(() => Campaign.create(file, FEATURES, 'New', fail)).toThrow('No.');
  expect(existsSync(file)).toBe(false);
  writeFileSync(file, 'precious');
  expect(() => Campaign.create(file, FEATURES, 'New')).toThrow('already exists');
  expect(readFileSync(file, 'utf8')).toBe('precious');
});

test('a copy of the one file, taken while it is open, is whole', () => {
  const { add, file } = testCampaign();
  const id = add('npc', 'Oswin');
  copyFileSync(file, `${file}.copy`);
  const copy = Campaign.open(`${file}.copy`, FEATURES);
  expect(copy.call('entry.get', { id }).name).toBe('Oswin');
  copy.close();
});

test.each([
  ['has closed it', (other) => other.close(), 'delete'],
  ['still has it open', () => {}, 'wal'],
])('a copy is whole although another program set WAL mode and %s', (_, leave, mode) => {
  const file = join(scratchFolder(), 'wal.arbiter');
  Campaign.create(file, FEATURES, 'Logged');
  const other = new Database(file);
  other.exec('PRAGMA journal_mode = WAL; CREATE TABLE theirs AS SELECT zeroblob(100000)');
  leave(other);
  const campaign = Campaign.open(file, FEATURES);
  campaign.call('entry.create', { entries: [{ kind: 'npc', name: 'Oswin' }] });
  expect(campaign.store.value('PRAGMA journal_mode')).toBe(mode);
  copyFileSync(file, `${file}.copy`);
  const copy = Campaign.open(`${file}.copy`, FEATURES);
  expect(copy.call('table.page', { query: { list: 'roster' } }).total).toBe(1);
  for (const connection of [copy, campaign, other]) connection.close();
});

test('a commit is flushed past the drive’s own cache on macOS', () => {
  expect(visit(testCampaign().file, (store) => pragma(store, 'fullfsync'))).toBe(1);
});

test.skipIf(process.platform === 'win32')(
  'a file that was replaced while open is not written to in silence',
  () => {
    const { add, file } = testCampaign();
    copyFileSync(file, `${file}.synced`);
    renameSync(`${file}.synced`, file);
    expect(() => add('npc', 'Oswin')).toThrow('was moved or replaced while open');
  },
);

test('a write by another program is noticed, and shares the one line of undo', () => {
  const { call, changedElsewhere, file } = testCampaign();
  expect(changedElsewhere()).toBe(false);
  const other = Campaign.open(file, FEATURES);
  other.call('entry.create', { entries: [{ kind: 'npc', name: 'Oswin' }] });
  other.close();
  expect(changedElsewhere()).toBe(true);
  expect(call('history.undo', {})).toBe('Create Oswin');
});

test('a write outwaits a slow reader, such as a backup', async () => {
  const { file } = testCampaign();
  const campaign = Campaign.open(file, FEATURES);
  // So that the reader need not take seconds to outlast the wait for another writer.
  campaign.store.database.pragma('busy_timeout = 0');
  const reader = new Worker(
    `const { parentPort, workerData } = require('node:worker_threads');
     const other = new (require('better-sqlite3'))(workerData);
     other.exec('BEGIN; SELECT * FROM campaign');
     parentPort.postMessage('reading');
     setTimeout(() => other.close(), 300);`,
    { eval: true, workerData: file },
  );
  await once(reader, 'message');
  expect(campaign.call('entry.create', { entries: [{ kind: 'npc', name: 'Oswin' }] })).toEqual([1]);
  campaign.close();
});

test('a cancelled job changes nothing', () => {
  const onProgress = ({ done }) => {
    if (done === 300) throw new Refusal('Cancelled.', 'cancelled');
  };
  const { call, add } = testCampaign(undefined, { onProgress });
  const entries = Array.from({ length: 600 }, () => ({ kind: 'npc', name: 'Guard' }));
  expect(() => call('entry.create', { entries })).toThrow('Cancelled.');
  add('npc', 'Oswin');
  call('history.undo', {});
  expect(call('table.page', { query: { list: 'roster' } }).total).toBe(0);
  expect(call('history.list', {}).total).toBe(1);
});

test.each([
  ['DELETE FROM search_text WHERE rowid = 30', 'search'],
  ['DELETE FROM search_keys WHERE entry_id = 30', 'search'],
  ["UPDATE bodies SET text = 'edited by other means' WHERE entry_id = 30", 'search'],
  ['DELETE FROM index_values WHERE entry_id = 30', 'table'],
  ['DELETE FROM index_summaries WHERE entry_id = 30', 'table'],
])('after "%s", check finds the stale index and a reindex mends it', (sql, index) => {
  const { call, withDatabase } = testCampaign(fillSample);
  withDatabase((database) => database.exec(sql));
  expect(call('campaign.check', {}).stale).toEqual([index]);
  call('campaign.reindex', {});
  expect(call('campaign.check', {})).toEqual(SOUND);
});
