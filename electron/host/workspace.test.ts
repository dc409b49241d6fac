import {
  copyFileSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { BACKUP_EVERY_MS, FIRST_BACKUP_MS } from '#electron/features/backups/schedule.ts';
import { backupFolder, finishBackup, listBackups } from '#electron/core/file/backups/folder.ts';
import { namesIn, query, backupFolderOf, spoilPage } from '#electron/features/backups/testing.ts';
import { Campaign } from '#electron/core/campaign.ts';
import { scratchFolder, SOUND } from '#electron/testing.ts';
import { picture } from '#electron/transfer/testing.ts';
import { Workspace } from './workspace.ts';
import { FEATURES } from './features.ts';

const create = (name) => ({ entries: [{ kind: 'note', name }] });

function addFromOutside(file, name) {
  const other = Campaign.open(file, FEATURES);
  other.call('entry.create', create(name));
  other.close();
}

function arbiterWith(file) {
  const events = [];
  const workspace = new Workspace(
    ({ type }) => events.push(type),
    () => {},
  );
  const call = (command, input = {}) => workspace.dispatch({ command, input });
  onTestFinished(() => void call('app.close'));
  call('app.open', { file });
  return {
    file,
    call,
    events,
    add: (name) => call('entry.create', create(name))[0],
    /** Lets time pass, and waits for any backup that falls due. */
    async wait(ms = 0) {
      vi.advanceTimersByTime(ms);
      // The thread that makes backups has the true date, so the earlier ones are aged instead.
      for (const { name, occasion, at } of listBackups(file))
        finishBackup(join(backupFolder(file), name), occasion, at - ms);
      workspace.tend();
      while (call('backup.list').busy) await new Promise((resolve) => setTimeout(resolve, 10));
    },
  };
}

/** An Arbiter that has just opened a campaign with Ash in it. */
function arbiter() {
  const folder = scratchFolder();
  vi.stubEnv('ARBITER_HOME', folder);
  vi.useFakeTimers({
    toFake: ['performance'],
    shouldAdvanceTime: true,
    advanceTimeDelta: 1,
  });
  onTestFinished(() => void vi.useRealTimers());
  const file = join(folder, 'Salt.arbiter');
  Campaign.create(file, FEATURES, 'Salt', (campaign) =>
    campaign.call('entry.create', create('Ash')),
  );
  return arbiterWith(file);
}

test('backups follow opening, ten minutes of changes and closing, and never a lull', async () => {
  const { add, call, file, wait } = arbiter();
  await wait();
  expect(backupFolderOf(file)).toEqual([]);
  await wait(FIRST_BACKUP_MS);
  add('Birch');
  await wait(BACKUP_EVERY_MS / 2);
  await wait(BACKUP_EVERY_MS / 2);
  await wait(BACKUP_EVERY_MS);
  add('Cedar');
  call('app.close');
  expect(backupFolderOf(file)).toEqual([
    ['closing', ['Ash', 'Birch', 'Cedar']],
    ['working', ['Ash', 'Birch']],
    ['opening', ['Ash']],
  ]);
});

test('typing that goes on after a long lull, and the backups in it, is saved', async () => {
  const { call, file, wait } = arbiter();
  const type = (base, body) => call('entry.update', { id: 1, set: { body }, base: { body: base } });
  type('', 'the duke');
  await wait(BACKUP_EVERY_MS);
  type('the duke', 'the duke lies');
  expect(query(file, 'SELECT text FROM bodies')).toEqual(['the duke lies']);
});

test('a backup that cannot be made is told of, and editing goes on', async () => {
  const { add, call, file, wait } = arbiter();
  writeFileSync(backupFolder(file), '');
  await wait(FIRST_BACKUP_MS);
  expect(call('trouble.get')).toMatchObject({
    kind: 'notice',
    message: expect.stringMatching(/^No backup could be made/),
  });
  add('Birch');
  call('trouble.dismiss');
  expect(call('trouble.get')).toBeNull();
});

test('a picture goes once no text, earlier version, undo step or paste can want it', async () => {
  const { add, call, file, wait } = arbiter();
  const attach = (number) => call('attachment.add', { base64: picture(number).toString('base64') });
  const write = (id, hash) => call('entry.update', { id, set: { body: `![](picture:${hash})` } });
  const stored = () => query(file, 'SELECT hash FROM pictures ORDER BY rowid');
  const [inText, inVersion, inUndo, pasted] = [1, 2, 3, 4].map(attach);
  const id = add('Birch');
  write(id, inVersion);
  write(id, inText);
  call('picture.set', { id, base64: picture(3).toString('base64') });
  call('history.undo');
  await wait(FIRST_BACKUP_MS);
  expect(stored()).toEqual([inText, inVersion, inUndo, pasted]);

  call('app.open', { file });
  await wait(FIRST_BACKUP_MS);
  expect(stored()).toEqual([inText, inVersion, inUndo]);

  add('Cedar, which ends the redo');
  call('app.close');
  expect(stored()).toEqual([inText, inVersion]);
});

describe('a file that cannot be used', () => {
  test('is refused on opening with its latest good backup on offer', () => {
    const { add, call, file } = arbiter();
    add('Birch');
    call('app.close');
    truncateSync(file, 9000);
    expect(() => call('app.open', { file })).toThrow('is damaged or cut short');
    const { offer } = call('trouble.get');
    call('backup.restore', { file, name: offer.name });
    expect(call('app.state').file).toBe(file);
    expect(call('trouble.get')).toBeNull();
    expect(namesIn(file)).toEqual(['Ash', 'Birch']);
  });

  test('for damage deep inside is found by the first backup, and from then on only read', async () => {
    const { add, call, file, wait } = arbiter();
    add('Birch');
    call('app.close');
    const bytes = spoilPage(file, 'pins');
    call('app.open', { file });
    await wait(FIRST_BACKUP_MS);
    expect(() => add('Cedar')).toThrow('is damaged');
    expect(call('campaign.get').name).toBe('Salt');
    expect(readFileSync(file).equals(bytes)).toBe(true);

    call('backup.restore', { file, name: call('trouble.get').offer.name });
    add('Cedar');
    expect(call('campaign.check')).toEqual(SOUND);
  });

  test('stays open when restoring it fails', () => {
    const { add, call, file } = arbiter();
    expect(() => call('backup.restore', { file, name: 'none' })).toThrow('has no backup named');
    add('Birch');
    expect(call('trouble.get')).toBeNull();
  });
});

describe.skipIf(process.platform === 'win32')('while a campaign is open', () => {
  test('a second Arbiter shares it: each sees the other, and a stale edit is refused', async () => {
    const first = arbiter();
    const second = arbiterWith(first.file);
    const edit = (body) => ({ id: 1, set: { body }, base: { body: '' } });
    first.call('entry.update', edit('first'));
    second.events.length = 0;
    await second.wait();
    expect(second.events).toEqual(['changed']);
    expect(() => second.call('entry.update', edit('second'))).toThrow('changed somewhere else');
    second.add('Birch');
    expect(first.call('history.undo')).toBe('Create Birch');
    expect([first, second].map(({ call }) => call('trouble.get'))).toEqual([null, null]);
  });

  test('a sync tool renames another over it: the new one is shown, and the old one kept', () => {
    const { add, call, file } = arbiter();
    copyFileSync(file, `${file}.synced`);
    addFromOutside(`${file}.synced`, 'Theirs');
    add('Mine');
    renameSync(`${file}.synced`, file);
    add('Later');
    expect(namesIn(file)).toEqual(['Ash', 'Theirs', 'Later']);
    expect(backupFolderOf(file)).toEqual([['replacement', ['Ash', 'Mine']]]);
    expect(call('trouble.get').message).toContain('was replaced while it was open');
  });

  test('another with as many commits is copied over it: no page of the old one is written back', () => {
    const { add, call, file } = arbiter();
    copyFileSync(file, `${file}.synced`);
    addFromOutside(`${file}.synced`, 'Theirs');
    add('Mine');
    writeFileSync(file, readFileSync(`${file}.synced`));
    add('Later');
    expect(namesIn(file)).toEqual(['Ash', 'Theirs', 'Later']);
    expect(call('campaign.check')).toEqual(SOUND);
  });

  test('half of it has arrived: nothing is written until the rest has', async () => {
    const { add, call, file, wait } = arbiter();
    const whole = readFileSync(file);
    truncateSync(file, 9000);
    expect(() => add('Birch')).toThrow('is damaged or cut short');
    expect(readFileSync(file)).toHaveLength(9000);
    writeFileSync(file, whole);
    await wait();
    expect(call('trouble.get')).toBeNull();
    add('Birch');
  });

  test('it is deleted: all that it held is on offer', async () => {
    const { add, call, file, wait } = arbiter();
    add('Birch');
    rmSync(file);
    await wait();
    expect(() => add('Cedar')).toThrow('was moved or deleted while it was open');
    call('backup.restore', { file, name: call('trouble.get').offer.name });
    expect(namesIn(file)).toEqual(['Ash', 'Birch']);
  });
});

describe('a new campaign', () => {
  test.each([
    [undefined, ['sicarius']],
    [[], []],
    [['anima'], ['anima']],
  ])('asked for the systems %j has %j on, and nothing to undo', (systems, on) => {
    const folder = scratchFolder();
    const { call } = arbiter();
    call('app.new', { name: 'Fresh', folder, systems });
    expect(call('system.list')).toEqual(on);
    expect(call('campaign.get').undo).toBeNull();
  });

  test('for an unknown game is refused, and leaves its name free', () => {
    const folder = scratchFolder();
    const { call } = arbiter();
    expect(() => call('app.new', { name: 'Fresh', folder, systems: ['chess'] })).toThrow('chess');
    call('app.new', { name: 'Fresh', folder });
    expect(call('campaign.get').name).toBe('Fresh');
  });
});
