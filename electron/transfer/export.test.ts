import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join, posix } from 'node:path';
import { unescape } from 'es-toolkit';
import { expect, test } from 'vitest';
import { describeExport } from '#shared/features/transfer/report.ts';
import { describeCounts } from '#shared/model/kinds.ts';
import { Refusal } from '#shared/refusal.ts';
import { backupFolder } from '#electron/core/file/backups/folder.ts';
import { aboutFile } from '#electron/core/file/failures.ts';
import { PIECE_BYTES } from '#electron/core/file/pictures.ts';
import { plantMarkers } from '#electron/features/players/testing.ts';
import { fillSample } from '#electron/sample/fill.ts';
import { scratchFolder } from '#electron/testing.ts';
import { fileNames } from './exporting/names.ts';
import { filesIn, folderOf, picture, transferring } from './testing.ts';

const FORMATS = ['json', 'csv', 'markdown', 'html'];
const everything = (format, out) =>
  JSON.stringify(['json', 'csv'].includes(format) ? readFileSync(out, 'utf8') : filesIn(out));

test.each(FORMATS)(
  'with a marker in every secret of the sample, the %s for players holds none',
  async (format) => {
    const { withDatabase, call, save, add } = transferring(fillSample);
    withDatabase(plantMarkers);
    call('campaign.reindex', {});
    const secret = Buffer.concat([picture(), Buffer.from('CANARY')]).toString('base64');
    const [hash, hidden] = [
      call('attachment.add', { base64: secret }),
      add('place', 'CANARY', { body: 'CANARY' }),
    ];
    const body = `Seen at [[#${hidden}]].\n\n![[#${hidden}]]\n\n[[CANARY]] %%![](picture:${hash})%%`;
    add('npc', 'Plain Jane', { visibility: 'players', placeId: hidden, body });

    const seen = everything(format, await save(format, { players: true }));
    expect(seen).toContain('Plain Jane');
    expect(/.{0,80}(?:canary).{0,80}/i.exec(seen)?.[0]).toBeUndefined();
    expect(seen).not.toContain(hash.slice(0, 16));
    expect(everything(format, await save(format))).toContain('CANARY');
    expect((await call('transfer.exportPreview', { format, players: true })).name).not.toContain(
      'CANARY',
    );
  },
);

test("the players' JSON imports as a campaign of its own, and never over the game master's entries", async () => {
  const [sample, theirs] = [transferring(fillSample), transferring()];
  const out = await sample.save('json', { players: true });
  await theirs.load(out);
  const known = ({ call }) =>
    call('players.search', {})
      .entries.map(({ id, name }) => ({ id, name }))
      .sort((a, b) => a.id - b.id);
  expect(known(theirs)).toEqual([...known(sample), { id: expect.any(Number), name: 'Events' }]);
  expect((await sample.look(out, { existing: 'replace' })).known).toBe(0);
});

test('namesakes and unsafe names get distinct, plain file names', () => {
  const names = [
    'CON',
    'con.',
    'nul.txt',
    'a/b',
    'a\\b',
    '..',
    '.git',
    'Vale',
    'VALE',
    'Vale (1)',
    'é',
    'e\u0301',
    'x#[y]|^',
    '竜'.repeat(200),
    '😀'.repeat(100),
  ];
  const files = [...fileNames(names.map((name, id) => ({ id, name, kind: 'npc' }))).values()];
  expect(new Set(files.map((file) => file.normalize().toLowerCase())).size).toBe(names.length);
  for (const file of files) {
    expect(file).not.toMatch(/^(?:con|nul)(?:\.|$)|^\.|[. ]$|[\\/:*?"<>|#^[\]]/i);
    expect(Buffer.byteLength(`${file}.html`)).toBeLessThanOrEqual(255);
  }
  expect(files.slice(7, 10)).toEqual(['Vale (2)', 'VALE (3)', 'Vale (1)']);
});

test('every link and picture of the site leads to a file of it, and no text becomes markup', async () => {
  const { add, save } = transferring(fillSample);
  const evil = '"><script>alert(1)</script>';
  const body = `${evil} <img src=x onerror=alert(1)> [a](javascript:alert(1)) ![](https://example.org/a.png)`;
  add('note', evil, {
    body,
    tags: [evil],
    aliases: [evil],
    fields: [{ name: evil, value: evil }],
    placeId: 1,
  });
  add('note', '50% & #1?');
  const files = filesIn(await save('html'));
  const pages = Object.entries(files).filter(([path]) => path.endsWith('.html'));
  const addresses = pages.flatMap(([path, html]) =>
    [...html.matchAll(/<\w+[^<>]* (?:src|href|action)="([^"]*)"/g)]
      .filter(([tag]) => !/^<a href="https:|^<img [^<>]*src="data:image/.test(tag))
      .map(([, address]) => posix.join(posix.dirname(path), decodeURIComponent(address))),
  );
  expect(addresses.length).toBeGreaterThan(500);
  expect(addresses.filter((path) => !(path in files))).toEqual([]);
  expect(pages.filter(([, html]) => /<script>|<img src=x/.test(html))).toEqual([]);
});

test('a note of the vault reads well in Obsidian', async () => {
  const { add, call, save } = transferring();
  const [guild, vale] = [add('faction', 'Guild'), add('npc', 'Vale'), add('npc', 'Vale')];
  const fields = [{ name: 'Wage', value: '12.50' }];
  const ann = add('npc', 'Ann', {
    visibility: 'players',
    tags: ['spy'],
    fields,
    body: `Of [[#${guild}]]; knows [[#${vale}]].`,
  });
  call('relation.add', { ids: [ann], type: 'member', otherId: guild });
  const note = filesIn(await save('markdown'))['Roster/Ann.md'];
  expect(note).toMatch(
    /^---\ntype: npc\ntags:\n {2}- spy\nvisibility: players\nWage: '12.50'\narbiter: /,
  );
  expect(note).toContain('---\nOf [[Guild]]; knows [[Vale (1)|Vale]].\n');
  expect(note).toContain('## Relations\n\n- [[Ann]] member of [[Guild]]');
});

test.each(FORMATS)('%s can be cancelled at any step, which leaves nothing', async (format) => {
  let left = Infinity;
  const onProgress = () => {
    if (left-- === 0) throw new Refusal('Cancelled.', 'cancelled');
  };
  const { add, call, save } = transferring(undefined, { onProgress });
  const hash = call('attachment.add', { base64: picture().toString('base64') });
  const body = `![](picture:${hash})`;
  const folder = scratchFolder();
  const ids = [add('npc', 'Ann', { body }), add('npc', 'Bo', { body })];
  for (let steps = 0; readdirSync(folder).length === 0; steps++) {
    left = steps;
    const failure = await save(format, { out: join(folder, 'out') }).then(
      () => undefined,
      ({ code }) => code,
    );
    expect([failure, readdirSync(folder)]).toEqual(
      left < 0 ? ['cancelled', []] : [undefined, ['out']],
    );
    // A table that was left half read would refuse this.
    left = Infinity;
    call('entry.update', { id: ids[0], set: { name: `Ann ${steps}` } });
  }
});

test('a page that cannot be written fails the export, which leaves nothing', async () => {
  const out = join(scratchFolder(), 'site');
  const onProgress = () => existsSync(out) && writeFileSync(join(out, 'index.html'), 'in the way');
  const { add, save } = transferring(undefined, { onProgress });
  add('npc', 'Ann');
  await expect(save('html', { out })).rejects.toThrow(/index\.html already exists\.$/);
  expect(existsSync(out)).toBe(false);
  expect(filesIn(await save('html'))['index.html']).toContain('Ann');
});

test('a file in several pieces, and an empty one, are exported byte for byte', async () => {
  const { load, save } = transferring();
  const files = {
    'long.bin': Buffer.alloc(PIECE_BYTES + 5, 'abcdefg'),
    'empty.bin': Buffer.alloc(0),
  };
  await load(folderOf({ 'Note.md': '[[long.bin]] [[empty.bin]]', ...files }));
  const { pictures } = JSON.parse(readFileSync(await save('json'), 'utf8'));
  const [vault, site] = [await save('markdown'), await save('html')];
  for (const [name, bytes] of Object.entries(files)) {
    const copies = [vault, site].map((folder) => {
      const path = Object.keys(filesIn(folder)).find((one) => one.endsWith(name));
      return readFileSync(join(folder, path));
    });
    expect(copies.map((copy) => copy.equals(bytes))).toEqual([true, true]);
    expect(Object.values(pictures).includes(bytes.toString('base64'))).toBe(true);
  }
});

test('a large selection names as outside only what it does not hold', async () => {
  const { add, call, save } = transferring();
  const other = add('note', 'Other');
  const entries = Array.from({ length: 510 }, (_, index) => ({
    kind: 'note',
    name: `Note ${index}`,
    body: `[[Note ${509 - index}]]${index === 505 ? ' [[Other]]' : ''}`,
  }));
  const ids = call('entry.create', { entries });
  const { outside } = JSON.parse(readFileSync(await save('json', { ids }), 'utf8'));
  expect(Object.keys(outside)).toEqual([String(other)]);
});

test('an export overwrites nothing unasked, and leaves nothing when it is cancelled', async () => {
  let cancelled = false;
  const onProgress = () => {
    if (cancelled) throw new Refusal('Cancelled.', 'cancelled');
  };
  const { call, save } = transferring(undefined, { onProgress });
  call('entry.create', {
    entries: Array.from({ length: 300 }, (_, n) => ({ kind: 'npc', name: `N${n}` })),
  });
  const folder = scratchFolder();
  const out = join(folder, 'old.json');
  writeFileSync(out, 'old');
  await expect(save('json', { out })).rejects.toThrow('already exists');
  await expect(save('markdown', { out: folder })).rejects.toThrow('is not empty');
  cancelled = true;
  await expect(save('json', { out, overwrite: true })).rejects.toThrow('Cancelled');
  await expect(save('html', { out: join(folder, 'site') })).rejects.toThrow('Cancelled');
  expect([readdirSync(folder), readFileSync(out, 'utf8')]).toEqual([['old.json'], 'old']);
  expect(existsSync(join(folder, 'site'))).toBe(false);
});

test.each(['', '-wal', '-shm'])('an export never replaces test.arbiter%s', async (ending) => {
  const { file, save } = transferring();
  await expect(save('json', { out: file + ending, overwrite: true })).rejects.toThrow(
    'names a campaign',
  );
});

test('nor a backup, by whatever name or way it is reached', async () => {
  const { file, save } = transferring();
  const [backups, elsewhere] = [backupFolder(file), scratchFolder()];
  const [backup, moved] = [join(backups, 'old.backup'), join(elsewhere, 'old.csv')];
  mkdirSync(backups);
  for (const copy of [backup, moved]) copyFileSync(file, copy);
  symlinkSync(backups, join(elsewhere, 'link'), 'junction');
  for (const [format, out, cause] of [
    ['csv', backup, "among a campaign's backups"],
    ['csv', join(elsewhere, 'link', 'new.backup'), "among a campaign's backups"],
    ['html', join(backups, 'site'), "among a campaign's backups"],
    ['markdown', `${file}-journal`, 'names a campaign'],
    ['csv', moved, 'a backup or another database'],
  ])
    await expect(save(format, { out, overwrite: true })).rejects.toThrow(cause);
  expect(readdirSync(backups)).toEqual(['old.backup']);
  expect(readFileSync(moved).equals(readFileSync(backup))).toBe(true);
});

test('a file that outgrows its disk is refused in plain words', () => {
  const error = Object.assign(new Error('file too large, write'), { code: 'EFBIG' });
  expect(aboutFile('a.json', error)).toEqual(
    new Refusal('a.json cannot be saved because the disk is full or takes no file so large.'),
  );
});

test.each(['json', 'markdown', 'html'])(
  "the players' %s holds revealed events and clues that belong to no revealed entry",
  async (format) => {
    const { add, call, save } = transferring();
    const visibility = 'players';
    const entryId = add('session', 'CANARY');
    call('event.create', {
      events: [
        { name: 'Fair', visibility, days: 3, repeat: 'year', notes: 'Pies. %%CANARY%%' },
        { name: 'Duel', visibility, entryId },
        { name: 'CANARY' },
      ],
    });
    call('plotLine.add', { entryId, type: 'clue', text: 'A wet boot', visibility });
    const seen = everything(format, await save(format, { players: true }));
    for (const words of ['Fair', 'for 3 days, every year', 'Pies.', 'Duel', 'A wet boot'])
      expect(seen).toContain(words);
    expect(seen).not.toMatch(/canary/i);
    const preview = await call('transfer.exportPreview', { format, players: true });
    expect([describeExport(preview), ...preview.withheld.slice(0, 2)]).toEqual([
      '2 events',
      '1 hidden entry',
      '1 hidden event',
    ]);
  },
);

const MARKED_NAMES = [
  'Sale 50%% off',
  'Feast %%poisoned%%',
  '[!secret] <!-- x',
  '[[Ash]] *a* _b_ `c` ~~d~~ &amp; \\ #e | ==f==',
  'Last',
];

test("names are text on the players' site", async () => {
  const { call, save } = transferring();
  call('event.create', { events: MARKED_NAMES.map((name) => ({ name, visibility: 'players' })) });
  const page = filesIn(await save('html', { players: true }))['time/events.html'];
  const shown = [...page.matchAll(/<strong>(.*?)<\/strong>/g)].map(([, name]) => unescape(name));
  expect(shown).toEqual(MARKED_NAMES);
});

test.each(['json', 'markdown'])(
  "a link to such a name cuts nothing off a note in the players' %s",
  async (format) => {
    const [{ add, save }, theirs] = [transferring(), transferring()];
    const visibility = 'players';
    const links = MARKED_NAMES.map((name) => `[[#${add('note', name, { visibility })}]]`);
    const id = add('npc', 'Ann', { visibility, body: `${links.join(' and ')} and the end.` });
    await theirs.load(await save(format, { players: true, ids: [id] }));
    const { markdown } = theirs.call('players.entry', { id: theirs.find('Ann').id }).body;
    expect(markdown.split(' and ').slice(MARKED_NAMES.length)).toEqual(['the end.']);
  },
);

test("entries of the user's own kinds are counted in good English", () => {
  expect(describeCounts({ npc: 2, custom: 2 })).toBe('2 NPCs, 2 entries');
});
