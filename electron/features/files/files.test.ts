import { hash as digest, randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PIECE_BYTES } from '#electron/core/file/pictures.ts';
import { scratchFolder, testCampaign } from '#electron/testing.ts';

const svg = (words: string) =>
  `<?xml version="1.0"?><!-- art --><svg><title>${words}</title></svg>`;

function onDisk(name: string, content: string | Buffer) {
  const path = join(scratchFolder(), 'content');
  writeFileSync(path, content);
  return { name, path };
}

function withFiles() {
  const campaign = testCampaign();
  const attach = (name: string, content: string) =>
    campaign.call('file.add', { name, base64: btoa(content) });
  return { ...campaign, attach };
}

test.each([
  ['Atlas.PDF', '%PDF-1.4', 'pdf', 'pdf'],
  ['rain.ogg', 'OggS', 'ogg', 'audio'],
  ['crest.txt', svg('Crest'), 'txt', 'picture'],
  ['broken.png', 'no picture', 'png', 'other'],
  ['page.html', '<html><svg/></html>', 'html', 'other'],
  ['.empty', '', '', 'other'],
])('%s is stored whole, and shown by what it is', (name, content, extension, view) => {
  const { attach, call } = withFiles();
  const id = attach(name, content);
  expect(call('file.get', { id })).toMatchObject({ extension, view, bytes: content.length });
  expect(atob(call('picture.get', { hash: call('file.get', { id }).hash }).base64)).toBe(content);
});

test('files from the disk are one step, and one that cannot be read stops them all', () => {
  const { call } = withFiles();
  const film = randomBytes(PIECE_BYTES + 1);
  const files = [onDisk('film.mp4', film), onDisk('crest.svg', svg('Crest')), onDisk('empty', '')];
  const folder = { name: 'Art', path: scratchFolder() };
  expect(() => call('file.addFrom', { files: [...files, folder] })).toThrow('is not a file');
  expect(call('gallery.page', {}).total).toBe(0);

  const added = call('file.addFrom', { files }).map((id) => call('file.get', { id }));
  expect(added).toMatchObject([
    { view: 'video', hash: digest('sha256', film) },
    { view: 'picture' },
    { bytes: 0 },
  ]);
  expect(call('picture.get', { hash: added[0].hash }).base64 === film.toString('base64')).toBe(
    true,
  );
  expect(call('campaign.get', {}).undo).toBe('Attach 3 files');
});

test('a file keeps its type when it is renamed, and its earlier content comes back by undo', () => {
  const { attach, call, get } = withFiles();
  const id = attach('crest.svg', svg('Crest'));
  call('entry.update', { id, set: { name: 'The crest' } });
  call('file.replace', { id, ...onDisk('crest.pdf', '%PDF') });
  expect([get(id).picture, call('file.get', { id }).view]).toEqual([null, 'pdf']);
  call('history.undo', {});
  expect(call('file.get', { id })).toMatchObject({ extension: 'svg', hash: get(id).picture });
});

test('players get a file only while it is revealed, even from a note that embeds it', () => {
  const { add, attach, call } = withFiles();
  const [pdf, crest] = [attach('CANARY.pdf', '%PDF'), attach('CANARY.svg', svg('Crest'))];
  const body = `![[#${pdf}#page=3]] ![[#${crest}]]`;
  const id = add('note', 'Handout', { body, visibility: 'players' });
  expect(call('players.entry', { id }).body).toMatchObject({ markdown: ' ' });
  expect(JSON.stringify(call('players.entry', { id }))).not.toMatch(/CANARY|[0-9a-f]{64}/);
  expect(() => call('players.file', { id: pdf })).toThrow('no such entry');

  call('entry.reveal', { ids: [pdf, crest], visibility: 'players' });
  const shown = call('players.entry', { id }).body;
  expect([shown.markdown, shown.pictures.length]).toEqual([body, 1]);
  expect(call('players.file', { id: pdf })).toMatchObject({ view: 'pdf', bytes: 4 });
  call('trash.add', { ids: [pdf] });
  expect(() => call('players.file', { id: pdf })).toThrow('no such entry');
});

test('the gallery holds each picture once, and follows where it is used', () => {
  const { add, attach, call, get } = withFiles();
  const portrait = add('npc', 'Vex');
  call('picture.set', { id: portrait, base64: btoa(svg('Crest')) });
  const file = attach('crest.svg', svg('Crest'));
  const hash = get(file).picture;
  const note = add('note', 'Arms', { body: `![](picture:${hash}) ![](picture:${'0'.repeat(64)})` });
  add('note', 'Banner', { body: `![[#${file}]]` });
  attach('spare.svg', svg('Spare'));
  const pictures = (text = '') => call('gallery.page', { text }).pictures.map(({ name }) => name);
  const uses = () => call('gallery.uses', { hash }).entries.map(({ name }) => name);
  expect([pictures(), pictures('VEX')]).toEqual([['spare.svg', 'crest.svg'], ['crest.svg']]);
  expect(uses()).toEqual(['crest.svg', 'Vex', 'Arms', 'Banner']);

  call('picture.set', { id: portrait, base64: null });
  call('trash.add', { ids: [file] });
  expect(pictures()).toEqual(['spare.svg', 'Arms']);
  call('entry.update', { id: note, set: { body: 'None' } });
  expect(pictures()).toEqual(['spare.svg']);
  call('history.undo', {});
  expect(pictures()).toEqual(['spare.svg', 'Arms']);
  expect(call('campaign.check', {})).toEqual({ damage: [], stale: [] });
});
