import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { backupFolder } from '#electron/core/file/backups/folder.ts';
import { namesIn, backupFolderOf } from '#electron/features/backups/testing.ts';
import { Campaign } from '#electron/core/campaign.ts';
import { scratchFolder, SOUND } from '#electron/testing.ts';
import { commandLine, startHost } from './host.ts';
import { FEATURES } from '#electron/host/features.ts';

const note = (name, body = '') => ({ entries: [{ kind: 'note', name, body }] });
const LONG = 'the duke lies '.repeat(50_000);

function campaignFile() {
  const file = join(scratchFolder(), 'Salt.arbiter');
  Campaign.create(file, FEATURES, 'Salt', (campaign) => campaign.call('entry.create', note('Ash')));
  return file;
}

async function hostOf(file, through) {
  const host = await startHost(file, through);
  onTestFinished(host.kill);
  return host;
}

test('a full disk refuses the write whole, and it goes through once there is room', () => {
  const campaign = Campaign.open(campaignFile(), FEATURES);
  const { database } = campaign.store;
  database.pragma('max_page_count = 1');
  expect(() => campaign.call('entry.create', note('Long', LONG))).toThrow('the disk is full');
  expect(campaign.call('campaign.get', {}).undo).toBeNull();
  database.pragma('max_page_count = 1000000');
  campaign.call('entry.create', note('Long', LONG));
  expect(campaign.call('campaign.check', {})).toEqual(SOUND);
  campaign.call('history.undo', {});
  expect(namesIn(campaign.file)).toEqual(['Ash']);
  campaign.close();
});

/** No file of the process can grow past this size. */
const limitedTo = (bytes) => ['sh', '-c', `ulimit -f ${Math.ceil(bytes / 512)} && exec "$@"`, 'sh'];

test.skipIf(process.platform !== 'linux')(
  'a write that the system stops in the middle of its commit leaves the file as it was',
  async () => {
    const file = campaignFile();
    const { ask } = await hostOf(file, limitedTo(statSync(file).size + 100_000));
    expect((await ask('entry.create', note('Long', LONG))).error.message).toContain(
      'disk may be full',
    );
    expect((await ask('entry.create', note('Short'))).ok).toBe(true);
    expect(namesIn(file)).toEqual(['Ash', 'Short']);
    expect(commandLine('check', file).status).toBe(0);
  },
);

test.skipIf(process.platform !== 'linux')(
  'without room for a backup there is no import, and no half of a backup is left',
  async () => {
    const file = campaignFile();
    const source = join(dirname(file), 'roster.csv');
    writeFileSync(source, 'Name\nOswin');
    const { ask } = await hostOf(file, limitedTo(statSync(file).size / 2));
    expect((await ask('transfer.import', { source })).error.message).toContain(
      'No backup could be made',
    );
    expect(readdirSync(backupFolder(file))).toEqual([]);

    expect(commandLine('import', file, source, '--dry-run').status).toBe(0);
    expect(commandLine('import', file, source).status).toBe(0);
    expect(backupFolderOf(file)).toEqual([['import', ['Ash']]]);
  },
);

// Root may write to any file, unless it gives that right up.
const AS_ANY_USER = process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : [];
const obeysPermissions =
  AS_ANY_USER.length === 0 || spawnSync(AS_ANY_USER[0], [AS_ANY_USER[1], 'true']).status === 0;

test.skipIf(!obeysPermissions)(
  'a read-only file is read, says so at once, and takes writes when it is made writable',
  async () => {
    const file = campaignFile();
    commandLine('backup', file);
    const bytes = readFileSync(file);
    chmodSync(file, 0o444);
    const { ask } = await hostOf(file, AS_ANY_USER);
    expect((await ask('trouble.get')).value.message).toContain('is read-only');
    expect((await ask('entry.get', { id: 1 })).value.name).toBe('Ash');
    expect((await ask('entry.create', note('Birch'))).error.message).toContain('is read-only');
    const [{ name }] = (await ask('backup.list')).value.backups;
    expect((await ask('backup.restore', { file, name })).error.message).toContain('is read-only');
    expect(readFileSync(file).equals(bytes)).toBe(true);

    chmodSync(file, 0o644);
    expect((await ask('entry.create', note('Birch'))).ok).toBe(true);
    expect((await ask('trouble.get')).value).toBeNull();
  },
);

test('the command line offers the latest good backup of a damaged file, and restores it', () => {
  const file = campaignFile();
  expect(commandLine('restore', file).stderr).toContain('has no good backup.');
  commandLine('backup', file);
  writeFileSync(file, readFileSync(file).subarray(0, 9000));
  expect(commandLine('check', file)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(
      /cut short; "arbiter restore" brings back its latest good backup, of [\d :-]+\.\n$/,
    ),
  });
  expect(commandLine('backups', file).stdout).toMatch(
    /request\.backup\tAt your request\t1 entry\n$/,
  );
  expect(commandLine('restore', file).stdout).toContain('set aside.arbiter');
  expect(namesIn(file)).toEqual(['Ash']);
});
