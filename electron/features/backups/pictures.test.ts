import { hash } from 'node:crypto';
import {
  copyFileSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Campaign } from '#electron/core/campaign.ts';
import { backupFolder } from '#electron/core/file/backups/folder.ts';
import { backUp } from '#electron/core/file/backups/take.ts';
import { deletePictures, PIECE_BYTES, pictureContent } from '#electron/core/file/pictures.ts';
import { storeContent } from '#electron/core/entries/pictures.ts';
import { FEATURES } from '#electron/host/features.ts';
import { scratchFolder, SOUND, testCampaign } from '#electron/testing.ts';
import { Refusal } from '#shared/refusal.ts';
import { backUpInBackground } from './background.ts';
import { completeWithoutLost, copyOfBackup, restoreBackup } from './restore.ts';
import { query } from './testing.ts';

const FACE = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
const SONG = Buffer.alloc(PIECE_BYTES + 5, 'la la');
const [face, song] = [FACE, SONG].map((bytes) => hash('sha256', bytes));

/** A campaign with a portrait that its notes show too, a file of two pieces, and a backup. */
function illustrated() {
  const { call, add, file, store: connection } = testCampaign();
  const store = connection();
  const id = add('npc', 'Oswin');
  call('picture.set', { id, base64: FACE.toString('base64') });
  call('entry.update', { id, set: { body: `![](picture:${face})` } });
  storeContent(store, SONG);
  const path = backUp(store, 'request');
  const folder = join(backupFolder(file), 'pictures');
  return {
    close: () => store.database.close(),
    store,
    file,
    id,
    path,
    name: basename(path),
    folder,
  };
}

function opened(file) {
  const campaign = Campaign.open(file, FEATURES);
  onTestFinished(() => campaign.close());
  return campaign;
}

function expectWhole(file) {
  const campaign = opened(file);
  expect(pictureContent(campaign.store, face)).toEqual({ mediaType: 'image/svg+xml', bytes: FACE });
  expect(pictureContent(campaign.store, song).bytes.equals(SONG)).toBe(true);
  expect(query(file, "SELECT name FROM sqlite_schema WHERE name GLOB 'pictures_*'")).toEqual([]);
  expect(campaign.call('campaign.check', {})).toEqual(SOUND);
}

test('backups keep each picture once, and a restored campaign has them inside it again', async () => {
  const { close, file, path, name, folder } = illustrated();
  const { ino } = statSync(join(folder, song));
  expect(await backUpInBackground(file, 'request')).toEqual([song]);
  expect(readdirSync(folder).sort()).toEqual([face, song].sort());
  expect(statSync(join(folder, song)).ino).toBe(ino);
  expect(statSync(path).size).toBeLessThan(SONG.length / 2);

  close();
  rmSync(file);
  restoreBackup(file, name);
  const copy = copyOfBackup(file, name);
  rmSync(backupFolder(file), { recursive: true });
  [file, copy].forEach(expectWhole);
});

test('a backup that is copied by hand finds its pictures, or is refused untouched', () => {
  const { close, file, path } = illustrated();
  close();
  const [beside, far, late] = [dirname(file), scratchFolder(), scratchFolder()].map((folder) => {
    copyFileSync(path, join(folder, 'By hand.arbiter'));
    return join(folder, 'By hand.arbiter');
  });
  expectWhole(far);
  renameSync(backupFolder(file), join(dirname(file), 'Renamed.arbiter.backups'));
  expectWhole(beside);
  expect(() => opened(late)).toThrow(
    expect.objectContaining({
      code: 'incomplete',
      message: expect.stringContaining('lacks 2 pictures or files'),
    }),
  );
  expect(query(late, 'SELECT count(*) FROM pictures_apart')).toEqual([2]);
  completeWithoutLost(late);
  expect(opened(late).call('campaign.check', {}).damage).toEqual([]);
});

test.each([
  ['deleted', (path) => rmSync(path)],
  ['changed', (path) => writeFileSync(path, Buffer.alloc(FACE.length))],
])('a stored picture that was %s is mended from the campaign', (_, spoil) => {
  const { close, store, file, name, folder } = illustrated();
  spoil(join(folder, face));
  backUp(store, 'request');
  close();
  renameSync(file, `${file}.away`);
  restoreBackup(file, name);

  spoil(join(folder, face));
  expectWhole(copyOfBackup(file, name));
  expect(readFileSync(join(folder, face))).toEqual(FACE);
});

test('a lost picture stops a restore until the user does without it, and can be added again', () => {
  const { close, file, id, name, folder } = illustrated();
  close();
  writeFileSync(file, 'Dear Sir');
  writeFileSync(join(folder, face), Buffer.alloc(FACE.length));
  expect(() => restoreBackup(file, name)).toThrow('lacks 1 picture or file.');
  expect(statSync(file).size).toBe(8);

  restoreBackup(file, name, { withoutLost: true });
  const restored = opened(file);
  const { picture, body } = restored.call('entry.get', { id });
  expect(pictureContent(restored.store, picture).mediaType).toBe('image/png');
  expect(body).toBe(`![](picture:${picture})`);
  expect(restored.call('campaign.check', {}).damage).toEqual([]);
  for (const command of ['history.undo', 'history.undo', 'history.redo'])
    restored.call(command, {});
  restored.call('picture.set', { id, base64: FACE.toString('base64') });
  expect(pictureContent(restored.store, face).bytes).toEqual(FACE);
});

test('a restore that is cancelled among its pictures changes nothing', () => {
  const { close, file, name } = illustrated();
  close();
  const bytes = readFileSync(file);
  const progress = (label, done) => {
    if (label === 'Restoring pictures' && done === 1) throw new Refusal('Cancelled.', 'cancelled');
  };
  expect(() => restoreBackup(file, name, { progress })).toThrow('Cancelled.');
  expect(readFileSync(file).equals(bytes)).toBe(true);
  expect(readdirSync(backupFolder(file)).sort()).toEqual([name, 'pictures']);
});

test('a picture that does not match its hash stays inside the backup as it is', () => {
  const { store, folder } = illustrated();
  const wrong = 'f'.repeat(64);
  for (const key of [wrong, '../escaped'])
    store.run("INSERT INTO pictures VALUES (?, 'image/png', x'01')", key);
  expect(query(backUp(store, 'request'), 'SELECT hash FROM pictures ORDER BY hash')).toEqual([
    '../escaped',
    wrong,
  ]);
  expect(readdirSync(folder)).toHaveLength(2);
});

test('a picture is let go with the last backup that needs it, and never in doubt', () => {
  const { store, file, path, folder } = illustrated();
  deletePictures(store, [song]);
  const keepsSong = () => {
    backUp(store, 'request');
    return readdirSync(folder).includes(song);
  };
  expect(keepsSong()).toBe(true);
  const renamed = join(backupFolder(file), 'Before the finale.backup');
  renameSync(path, renamed);
  expect(keepsSong()).toBe(true);
  writeFileSync(renamed, 'half synced');
  expect(keepsSong()).toBe(true);
  renameSync(renamed, join(backupFolder(file), 'under way.partial'));
  expect(keepsSong()).toBe(true);
  rmSync(join(backupFolder(file), 'under way.partial'));
  expect(keepsSong()).toBe(false);
  expect(readdirSync(folder)).toEqual([face]);
});
