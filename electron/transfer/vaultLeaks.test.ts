// A careless game master's vault, in which every secret holds the word CANARY and all open text a word such as OPEN1.
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { difference, uniq } from 'es-toolkit';
import { expect, test } from 'vitest';
import { commandTable } from '#electron/core/commands.ts';
import { FEATURES } from '#electron/host/features.ts';
import { DOCUMENTS } from '#shared/features/print/documents.ts';
import { Refusal } from '#shared/refusal.ts';
import { filesIn, picture, transferring } from './testing.ts';

const fence = (name, ...lines) => ['```' + name, ...lines, '```'].join('\n');
const revealed = (body, keys = '') => `---\nvisibility: players\n${keys}---\n${body}`;

const TEXTS = {
  queries: [
    fence('dataview', 'TABLE WITHOUT ID file.path, file.inlinks, file.outlinks, file.frontmatter'),
    fence('dataview', 'TABLE plot, boss, rank, file.tags, file.aliases, file.lists.text'),
    fence('dataview', 'TASK'),
    fence('dataview', 'LIST FROM "CANARY plots" OR [[Duke CANARY]]'),
    fence('base', 'views:', '  - type: table', '    order: [file.name, file.folder, boss]'),
    '`= [[Duke CANARY]].plot` `= [[Inn]].boss` OPEN1',
  ],
  embeds: [
    '![[Inn#Rooms]]\n![[Inn#Cellar CANARY]]\n![[Inn#^vault]]\n![[Duke CANARY#Plan]]',
    '[[Inn#Cellar CANARY]] [[Inn#Cellar CANARY|Cellar CANARY]] [[Inn#Rooms|OPEN2]]',
    '[[Inn#Guest Duke CANARY]] [[Inn#Letter from Nobody CANARY]] [[Inn#For old CANARY]]',
    '![[CANARY letter.pdf]] [[CANARY letter.pdf#page=2]] ![[CANARY lost.png]]',
  ],
  blocks: [
    fence('statblock', 'creature: Duke CANARY', 'name: OPEN3', 'hp: 3', 'image: CANARY lost.png'),
    fence('statblock', 'name: Rat', 'gmNotes: CANARY', 'keeper: CANARY', 'ac: 9 # CANARY'),
    fence('statblock', 'actions:', '  - name: Bite', '    desc: OPEN4', '    gm_note: CANARY'),
    fence('statblock', 'creature: Inn', 'desc: "[Duke CANARY](CANARY%20plots/Duke%20CANARY.md)"'),
    fence('encounter', 'creatures:', '  - 2: Duke CANARY'),
    fence('leaflet', 'image: [[Coast.gif]]', 'marker: default, 1, 1, [[Duke CANARY]], CANARY'),
    fence('tasks', 'path includes CANARY plots'),
    '`INPUT[inlineSelect(option(CANARY)):mood]` `VIEW[{boss}]`',
    '`encounter: 1: Duke CANARY` `dice: [[Duke CANARY^loot]]`',
    '`dice: [](CANARY%20plots/Duke%20CANARY.md#^loot)` `dice: [[Inn^CANARY]]` `VIEW[{Duke CANARY#plot}]`',
    '`VIEW[\\[\\[Duke CANARY\\]\\] {Inn#boss}][text(renderMarkdown)]`',
    '> [!infobox]\n> ```dataview\nLIST FROM "CANARY plots"',
  ],
  addresses: [
    '[OPEN5](CANARY%20plots/Duke%20CANARY.md) [Duke CANARY](<CANARY plots/Duke CANARY.md>)',
    '[OPEN6](CANARY%20plots/) [OPEN7](obsidian://open?file=Duke%20CANARY) [a [OPEN8]](CANARY.md)',
    '[OPEN9][duke] [![](Coast.gif)](Duke%20CANARY.md) [OPEN10](#Cellar%20CANARY)',
    '[duke]: CANARY%20plots/Duke%20CANARY.md',
    '![](CANARY/lost.png) ![CANARY.gif](Coast.gif) [the web](https://example.com/OPEN11)',
  ],
  html: [
    '<a href="CANARY plots/Duke.md" data-href="Duke CANARY">OPEN12</a>',
    '<span id="CANARY" class="CANARY" style="color:red;background:url(CANARY.png)">OPEN13</span>',
    '<audio src="CANARY.mp3"></audio> <input value="CANARY"> <img src="CANARY/lost.png">',
    '<img src="https://example.com/OPEN14" data-who="CANARY"> <p hidden>CANARY</p>',
    '$$\n\\text{OPEN15} \\% % CANARY\n$$',
  ],
  titles: [
    '```js title="CANARY"\nlet a;\n```\n\n> ~~~ad-note CANARY\n> [Words](CANARY.md)\n> ~~~',
    '<span title="CANARY">OPEN22</span> <abbr title="OPEN23">a</abbr> ![](Coast.gif "CANARY")',
    '[OPEN24](https://example.com "CANARY") [OPEN25][web] [web] [![](Coast.gif)](https://example.com (CANARY))',
    '[web]: https://example.com/OPEN26 "CANARY"',
  ],
  ids: ['OPEN27 ^CANARY-did-it', '> OPEN28\n^CANARY', '[[#^CANARY|here]] [[ids#^CANARY-did-it]]'],
  stray: ['A <style> CANARY', 'OPEN29'],
};

const card = (id, x, rest) => ({ id: `CANARY${id}`, x, y: 0, width: 90, height: 200, ...rest });

const VAULT = {
  'CANARY plots/Duke CANARY.md': `---\nplot: CANARY\n---\n[[Inn]]\n- [ ] CANARY\n# Plan\n${fence('statblock', 'name: Duke CANARY', 'ac: CANARY')}`,
  'CANARY plots/CANARY letter.pdf': 'CANARY',
  'Coast.gif': picture(),
  'CANARY plots/Inn.md': revealed(
    [
      '## Rooms\nrank:: OPEN16 %%[plot:: CANARY] #CANARY%%\n- [ ] OPEN17',
      '> [!secret]\n> - [ ] CANARY\n> ## Cellar CANARY\n> CANARY[^1] ^vault',
      '## Guest [[Duke CANARY]]\n## Letter from [[Nobody CANARY]]\n## For [[Duke CANARY|old CANARY]]',
      '[^1]: CANARY',
    ].join('\n\n'),
    'boss: "[[Duke CANARY]]" # CANARY\naliases: [CANARY inn]\ntags: [CANARY]\n',
  ),
  'Mill.md': revealed('# [Mill](CANARY%20plots/Mill.md)\n\nOPEN30'),
  'Twice CANARY.md': revealed('CANARY', 'visibility: hidden\n'),
  'Broken.md': '---\nplot: CANARY: and: more\n---\nOPEN18',
  'Rat.md': revealed('', 'statblock: true\nhabits: ["OPEN20 %%", CANARY, "%% OPEN21"]\n'),
  'Plot.canvas': {
    CANARY: 'CANARY',
    nodes: [
      card(1, 0, { type: 'text', text: 'OPEN19 [[Duke CANARY]] %%CANARY%%', note: 'CANARY' }),
      card(2, 100, { type: 'file', file: 'CANARY plots/Duke CANARY.md' }),
      card(3, 200, { type: 'file', file: 'CANARY plots/Inn.md', subpath: '#Cellar CANARY' }),
      card(4, 300, { type: 'group', label: '%%CANARY%%', width: 300, background: 'CANARY.png' }),
      card(5, 400, { type: 'text', text: 'CANARY', y: 10, height: 100 }),
      card(6, 700, { type: 'text', text: TEXTS.html[0] }),
    ],
    edges: [2, 5].map((to) => ({
      id: `${to}`,
      fromNode: 'CANARY1',
      toNode: `CANARY${to}`,
      label: 'CANARY',
    })),
  },
  ...Object.fromEntries(
    Object.entries(TEXTS).map(([name, parts]) => [`${name}.md`, revealed(parts.join('\n\n'))]),
  ),
};
const OPEN_WORDS = uniq(JSON.stringify(VAULT).match(/OPEN\d+/g));

const entriesOf = ({ store }) => store().rows('SELECT id, name, visibility FROM entries');

async function careless() {
  const campaign = transferring();
  await campaign.load(VAULT);
  const ids = entriesOf(campaign).flatMap(({ id, name }) => (name.includes('CANARY') ? [] : id));
  campaign.call('entry.reveal', { ids, visibility: 'players' });
  for (const { id } of campaign.find('Rat').fields)
    campaign.call('field.update', { id, set: { visibility: 'players' } });
  return campaign;
}

/** All that players can get, by where they get it. */
async function outputs(campaign) {
  const { call, dispatch, save } = campaign;
  const said = {};
  async function ask(name, input) {
    try {
      said[`${name} ${JSON.stringify(input)}`] = JSON.stringify(await dispatch(name, input));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  const names = Object.keys(commandTable(FEATURES).commands);
  for (const { id, visibility } of entriesOf(campaign)) {
    for (const name of names) if (name.startsWith('players.')) await ask(name, { id });
    for (const document of Object.keys(DOCUMENTS))
      await ask('players.document', { document, ids: [id] });
    if (visibility === 'players') call('screen.show', { id });
    said[`screen ${id}`] = JSON.stringify(call('players.screen', {}));
  }
  for (const format of ['json', 'csv'])
    said[format] = readFileSync(await save(format, { players: true }), 'utf8');
  for (const format of ['markdown', 'html'])
    for (const [path, text] of Object.entries(filesIn(await save(format, { players: true }))))
      said[`${format} ${path}`] = `${path}\n${text}`;
  return said;
}

/** The secrets that players get, and the open words that one of their outputs lacks. */
async function faults(campaign) {
  const said = Object.entries(await outputs(campaign));
  const leaks = said.flatMap(([, text]) => text.match(/.{0,25}canary.{0,10}/gi) ?? []);
  const lost = ['players.', 'markdown', 'html'].flatMap((output) => {
    const texts = said.filter(([where]) => where.startsWith(output)).map(([, text]) => text);
    return difference(OPEN_WORDS, texts.join().match(/OPEN\d+/g));
  });
  const found = campaign.call('players.search', { text: 'canary' }).entries;
  return uniq([...leaks, ...lost, ...found]);
}

test('players get all of a vault’s open text and none of its secrets', async () => {
  expect(await faults(await careless())).toEqual([]);
});

test('nor when the same texts are pasted in, without an import to turn their links', async () => {
  const campaign = await careless();
  for (const [name, parts] of Object.entries(TEXTS))
    campaign.add('npc', `Pasted ${name}`, { visibility: 'players', body: parts.join('\n\n') });
  expect(await faults(campaign)).toEqual([]);
});

test('nor from revealed duplicates, or entries that have changed their kind', async () => {
  const campaign = await careless();
  const known = entriesOf(campaign).filter(({ visibility }) => visibility === 'players');
  const ids = campaign.call('duplicate', { ids: known.map(({ id }) => id) });
  const letter = campaign.call('file.add', { name: 'Letter.txt', base64: btoa('CANARY') });
  campaign.call('entry.changeKind', { ids: [...ids, letter], kind: 'pc' });
  campaign.call('entry.reveal', { ids: [...ids, letter], visibility: 'players' });
  expect(await faults(campaign)).toEqual([]);
});

test.each(['json', 'markdown'])('nor after the %s export and back', async (format) => {
  const [original, copy] = [await careless(), transferring()];
  await copy.load(await original.save(format));
  expect(await faults(copy)).toEqual([]);
});

test('a hidden picture in an imported note or on a board stays hidden when the vault comes back edited', async () => {
  const [original, copy] = [transferring(), transferring()];
  const { add, call, find, load, save } = original;
  await load({ 'Inn.md': revealed('Beds') });
  const link = `[[#${call('file.add', { name: 'Face.gif', base64: picture().toString('base64') })}]]`;
  call('entry.update', { id: find('Inn').id, set: { body: `Beds !${link}` } });
  const boardId = add('board', 'Plot', { visibility: 'players' });
  call('card.add', { boardId, type: 'file', text: link, x: 0, y: 0, width: 90, height: 90 });
  const vault = await save('markdown');
  for (const path of ['Inn.md', 'Boards/Plot.canvas']) appendFileSync(join(vault, path), '\n');
  await copy.load(vault);
  const [inn, plot] = ['Inn', 'Plot'].map((name) => ({ id: copy.find(name).id }));
  expect(copy.call('players.entry', inn).body.markdown.trim()).toBe('Beds');
  expect(copy.call('players.board', plot).cards).toEqual([]);
  expect(copy.call('board.get', plot).cards).toMatchObject([{ title: 'Face.gif' }]);
  expect(copy.call('link.backlinks', { id: copy.find('Face.gif').id }).total).toBe(2);
});

test('a fight from a block does not name a creature whose note is hidden', async () => {
  const { call, add } = await careless();
  add('note', 'CANARY without numbers');
  const source = 'creatures:\n  - Duke CANARY\n  - [[CANARY without numbers]]';
  call('block.fight', { source });
  call('screen.keep', { fixture: 'turns', shown: true });
  const names = call('players.screen', {}).turns.fighters.map(({ name }) => name);
  expect(names.toSorted()).toEqual(['Unknown 1', 'Unknown 2']);
});

test('on the site, imported HTML and SVG can run nothing and fetch nothing', async () => {
  const { load, save } = transferring();
  const far = 'https://example.com/a';
  await load({
    'Seal.svg': '<svg xmlns="http://www.w3.org/2000/svg"><script>1</script></svg>',
    'Page.html': '<script>1</script>',
    'Note.md': `![[Seal.svg]] [[Page.html]] <script>1</script> <img src="${far}" onerror="1">
<a href="javascript:1">a</a> <iframe src="${far}"></iframe> <p style="background:url(${far})">b</p>
<svg onload="1"></svg> <link rel="stylesheet" href="${far}"> <video poster="${far}"></video>`,
  });
  const { 'search.html': _, ...site } = filesIn(await save('html'));
  expect(site['notes/Note.html']).toContain('<img src="data:image/svg+xml');
  const emblems = /<svg viewBox="0 0 100 100"><path d="[^"]*" fill="[^"]*"\/><\/svg>/g;
  expect(Object.values(site).join().replace(emblems, '')).not.toMatch(
    /<(?:script|iframe|svg|video)| on\w+="|"javascript:|url\(http|(?:src|stylesheet" href)="http/,
  );
});
