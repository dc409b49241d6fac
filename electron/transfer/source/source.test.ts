import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Refusal } from '#shared/refusal.ts';
import { folderOf, transferring, zipOf } from '../testing.ts';

const NOTES = { 'People/Ann.md': 'Knows [[Bob]].', 'People/Bob.md': '' };
const within = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

function claiming(size) {
  const zip = zipOf({ 'a.md': 'x'.repeat(100_000) });
  zip.writeUInt32LE(size, zip.indexOf('PK\u0001\u0002') + 24);
  return zip;
}

test('a zip reads like its folder, and is known for the same source under another name', async () => {
  const { load } = transferring();
  const junk = {
    '__MACOSX/World/._Ann.md': '',
    'World/.trash/Old.md': '',
    'World/.git/config': '',
    'World/Salt.arbiter': 'SQLite',
    'World/Salt.arbiter.backups/pictures/0a1b': 'GIF',
  };
  expect(await load({ 'backup.zip': zipOf({ ...within('World', NOTES), ...junk }) })).toEqual({
    created: { npc: 2 },
    updated: 0,
    links: { resolved: 1, unresolved: 0 },
    warnings: [],
  });
  expect((await load(folderOf(NOTES, 'Renamed'))).created).toEqual({});
});

test.each([
  [{ 'a.zip': zipOf({ '../../escaped.md': 'x' }) }, 'leads out of the zip'],
  [{ 'a.zip': zipOf(NOTES).subarray(0, 90) }, 'damaged, cut short or locked'],
  [{ 'a.zip': claiming(2 ** 31) }, 'a.md can be at most 20 MB'],
  [{ 'a.zip': claiming(10) }, 'damaged, cut short or locked'],
  [{ [`${'d/'.repeat(41)}a.md`]: '' }, 'nested at most 40 deep'],
  [{ 'a.json': '{"name": ' }, 'a.json is not JSON'],
  [{ 'a.json': '{"colour": 3}' }, "no export of Arbiter's and no Foundry"],
  [{ 'a.pdf': '%PDF' }, 'holds nothing that Arbiter reads'],
  [{ 'a.csv': 'Name\nAnn', 'b.csv': 'Name\nBob' }, 'several rosters'],
  [{ 'b.arbiter': '' }, 'is a campaign: open it'],
  [{ ...NOTES, 'Z.md': 'x'.repeat(2_000_001) }, 'Z.md: The text of an entry can hold at most'],
])('source %# is refused with its cause, and nothing is imported', async (files, cause) => {
  const { load, contents } = transferring();
  await expect(load(files)).rejects.toThrow(cause);
  expect(contents().entries).toEqual([]);
});

test('a long roster and its export read the same from a zip, in any encoding', async () => {
  const notes = 'Søren said:\n"😀"\n'.repeat(9000).trim();
  const text = `Name,Notes\nAnn,"${notes.replaceAll('"', '""')}"\nBo`.replaceAll('\n', '\r\n');
  const [first, second] = [transferring(), transferring()];
  await first.load({ 'a.zip': zipOf({ 'a.csv': Buffer.from(`\uFEFF${text}`, 'utf16le') }) });
  const zip = zipOf({ 'a.json': readFileSync(await first.save('json')) });
  expect((await second.load({ 'a.zip': zip })).created).toEqual({ npc: 2 });
  expect(second.find('Ann').body).toBe(notes);
  zip[zip.indexOf('PK\u0001\u0002') + 16] ^= 1;
  await expect(second.load({ 'a.zip': zip })).rejects.toThrow('does not match its checksum');
  const late = Buffer.concat([Buffer.from(`${text}\n`), Buffer.from('Søren', 'latin1')]);
  await expect(second.load({ 'b.csv': late })).rejects.toThrow('Line 18003 of b.csv is not UTF-8');
});

test('a file past the limit is refused unread', async () => {
  const file = join(folderOf({ 'a.csv': '' }), 'a.csv');
  truncateSync(file, 2 ** 30 + 1);
  await expect(transferring().load(file)).rejects.toThrow('a.csv can be at most 1 GB');
});

test('letters that the encoding cannot read are reported, and kept once it is named', async () => {
  const { look, load, find } = transferring();
  const files = { 'a.json': Buffer.from('{"name": "Søren", "pages": []}', 'latin1') };
  expect((await look(files)).report.warnings).toEqual([
    expect.stringMatching(/^Letters that are not UTF-8.*a\.json/),
  ]);
  await load(files, { encoding: 'windows-1252' });
  expect(find('soren').name).toBe('Søren');
});

test('a symbolic link is reported and not followed', async () => {
  const folder = folderOf(NOTES);
  symlinkSync(folder, join(folder, 'loop'), 'junction');
  expect((await transferring().load(folder)).warnings).toEqual([
    'Symbolic links and special files are not followed: loop.',
  ]);
});

test('a cancelled import leaves nothing, at whichever stage it is stopped', async () => {
  const folder = folderOf(
    Object.fromEntries(Array.from({ length: 260 }, (_, n) => [`${n}.md`, 'Text'])),
  );
  for (const stage of ['Reading notes', 'Importing', 'Updating the search']) {
    const onProgress = ({ label }) => {
      if (label === stage) throw new Refusal('Cancelled.', 'cancelled');
    };
    const { load, contents } = transferring(undefined, { onProgress });
    await expect(load(folder)).rejects.toThrow('Cancelled');
    expect(contents().entries).toEqual([]);
  }
});

test('an upload arrives in pieces, stays in its folder, and is removed', async () => {
  const { call, load, find } = transferring();
  const piece = (path, text) => ({ path, base64: btoa(text) });
  const { upload, folder } = call('upload.add', { pieces: [piece('World/Ann.md', 'One, ')] });
  call('upload.add', { upload, pieces: [piece('World/Ann.md', 'two.')] });
  expect(() => call('upload.add', { upload, pieces: [piece('../x.md', '')] })).toThrow('leads out');
  await load(folder);
  expect([find('Ann').body, call('history.undo', {})]).toEqual(['One, two.', 'Import World']);
  call('upload.discard', { upload });
  expect(() => readdirSync(folder)).toThrow('ENOENT');
});

test('an upload clears what a crashed Arbiter left, and not what a running one uses', () => {
  const { call } = transferring();
  const ended = spawnSync(process.execPath, ['--version']).pid;
  const [left, used] = [ended, process.ppid].map((pid) => `arbiter-upload-${pid}_abc`);
  const temporary = folderOf({ [`${left}/a.md`]: '', [`${used}/a.md`]: '' });
  for (const name of ['TMPDIR', 'TEMP']) vi.stubEnv(name, temporary);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { upload } = call('upload.add', { pieces: [] });
  expect(readdirSync(temporary).sort()).toEqual([used, upload].sort());
});
