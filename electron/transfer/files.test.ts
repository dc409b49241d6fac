import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MAX_FILE_BYTES } from '#shared/model/file.ts';
import { onFile } from '#electron/core/file/failures.ts';
import { scratchFolder } from '#electron/testing.ts';
import { filesIn, folderOf, picture, transferring } from './testing.ts';

const CONTENTS = {
  'Atlas.pdf': '%PDF atlas',
  'rain.ogg': 'OggS rain',
  'crest.svg': '<svg onload="alert(1)"/>',
  'page.html': '<script>alert(1)</script>',
  'stray.md': 'Not a note',
  LICENCE: '',
};
const SECRET = 'CANARY';

function withFiles() {
  const campaign = transferring();
  const { add, call } = campaign;
  const attach = (name, content) => call('file.add', { name, base64: btoa(content) });
  const ids = Object.entries(CONTENTS).map(([name, content]) => attach(name, content));
  call('entry.reveal', { ids, visibility: 'players' });
  const [pdf, sound, crest] = ids;
  const hidden = attach(`${SECRET}.pdf`, SECRET);
  const body = `[[#${pdf}#page=3]] ![[#${sound}]] ![[#${crest}]] [[#${crest}]] ![[#${hidden}]]`;
  // Revealed, but no longer a file, so that nobody is shown what it holds.
  const former = [attach('former.bin', `${SECRET}!!!`)];
  call('entry.changeKind', { ids: former, kind: 'note' });
  call('entry.reveal', { ids: former, visibility: 'players' });
  add('note', 'Voyage', { body, visibility: 'players' });
  return campaign;
}

const contentOf = ({ call, find }, name) =>
  atob(call('picture.get', { hash: call('file.get', { id: find(name).id }).hash }).base64);

test.each(['json', 'markdown'])('files and the links to them come back from %s', async (format) => {
  const [original, copy] = [withFiles(), transferring()];
  await copy.load(await original.save(format));
  for (const [name, content] of Object.entries(CONTENTS))
    expect(contentOf(copy, name)).toBe(content);
  expect(copy.contents()).toEqual(original.contents());
});

test.each(['json', 'markdown', 'html'])(
  'the players’ %s holds only the revealed files',
  async (format) => {
    const out = await withFiles().save(format, { players: true });
    const written = format === 'json' ? readFileSync(out, 'utf8') : JSON.stringify(filesIn(out));
    expect(written).toContain(
      format === 'json' ? btoa(CONTENTS['Atlas.pdf']) : CONTENTS['Atlas.pdf'],
    );
    for (const marker of [SECRET, btoa(SECRET)]) expect(written).not.toContain(marker);
  },
);

test('a site plays sound, opens a PDF at its page, and holds no file that could run a script', async () => {
  const site = filesIn(await withFiles().save('html'));
  const page = site['notes/Voyage.html'];
  expect(page).toContain('href="../Attachments/Atlas.pdf/Atlas.pdf#page=3"');
  expect(page).toMatch(/<audio [^>]*src="..\/Attachments\/rain.ogg\/rain.ogg"/);
  expect(page).toContain('<img src="data:image/svg+xml;base64,');
  expect(site['Attachments/rain.ogg/rain.ogg']).toBe(CONTENTS['rain.ogg']);
  expect(site['files/page.html.html']).toContain(btoa(CONTENTS['page.html']));
  expect(Object.values(site).join()).not.toContain('alert(1)');
});

test('a vault brings its unused files, and names one that is too large', async () => {
  const campaign = transferring();
  const vault = folderOf({
    'Note.md': '![[a.pdf#page=2]]',
    'Books/a.pdf': 'A',
    'b.gif': picture(),
    'film.mp4': '',
  });
  truncateSync(join(vault, 'film.mp4'), MAX_FILE_BYTES + 1);
  const { created, warnings } = await campaign.load(vault);
  expect(created).toEqual({ note: 1, file: 2 });
  expect(warnings).toEqual(['The file film.mp4 is left out. A file can be at most 300 MB.']);
  expect(campaign.find('Note').body).toBe(`![[#${campaign.find('a.pdf').id}#page=2]]`);
});

test('an error names the file that is missing, and not the campaign that was open', () => {
  const folder = scratchFolder();
  const asset = join(folder, 'site', 'site.css');
  expect(() => onFile(join(folder, 'Test.arbiter'), () => readFileSync(asset))).toThrow(
    `${asset} does not exist.`,
  );
});
