import { expect, test } from 'vitest';
import { picture, transferring } from '../testing.ts';

const [LORE, PAGE, WOLF, NOWHERE] = ['L', 'P', 'W', 'N'].map((letter) => letter.repeat(16));
const journal = (content, more = {}) => ({
  name: 'Lore',
  pages: [{ _id: PAGE, name: 'Lore', type: 'text', text: { content } }],
  ...more,
});
const wolf = {
  name: 'Wolf',
  type: 'npc',
  system: {
    details: { biography: { value: '<p>Grey &amp; old.</p>' } },
    attributes: { hp: { value: 11, temp: 0 } },
  },
  items: [{ name: 'Bite', system: { description: { value: '<p>Sharp.</p>' } } }],
};
const withWolf = (content) => ({
  [`fvtt-Actor-wolf-${WOLF}.json`]: wolf,
  [`fvtt-JournalEntry-lore-${LORE}.json`]: journal(content),
});

test.each([
  [
    `<p>@UUID[Actor.${WOLF}]{The &amp; beast_1} @Actor[${WOLF}] @Actor[Wolf]{it}</p>`,
    '[[#1|The & beast_1]] [[#1]] [[Wolf|it]]',
  ],
  [
    `<p>@UUID[JournalEntry.${LORE}.JournalEntryPage.${PAGE}#top] @UUID[.${PAGE}]{here}</p>`,
    '[[#2|Lore]] [[#2|here]]',
  ],
  ['<p>&amp;Reference[lore] &amp;Reference[condition=Prone]</p>', '[[#2|lore]] [[Prone]]'],
  [`<p>@UUID[Compendium.x.spells.Item.${NOWHERE}]{Slow}</p>`, '[[Slow]]'],
  [
    '<p>[[/r 1d6]] rats, [[/r 1d4 * 10]]{1d4 × 10} feet, [[/save dex]]{a save}</p>',
    '1d6 rats, 1d4 × 10 feet, a save',
  ],
  [
    '<p>Open.</p><section class="secret"><p>One.</p><p>Two.</p></section>',
    'Open.\n\n> [!secret]\n> One.\n> \n> Two.',
  ],
  [
    `<table><tr><td>a|b</td><td><p>@Actor[${WOLF}]{x}</p></td></tr><tr><td>1</td></tr></table>`,
    '| a\\|b | [[#1\\|x]] |\n| --- | --- |\n| 1 |',
  ],
  [
    '<script>alert(1)</script><p onclick="x()"><a href="javascript:x()">a</a><iframe src="https://example.org"></iframe></p>',
    'a',
  ],
  [
    `<img src="data:image/gif;base64,${picture().toString('base64')}">`,
    expect.stringMatching(/^!\[\]\(picture:\w{64}\)$/),
  ],
])('%s', async (content, body) => {
  const { load, get } = transferring();
  await load(withWolf(content));
  expect(get(2).body).toEqual(body);
});

test('players see no secret of a journal that they could read', async () => {
  const { load, call } = transferring();
  const secret = '<section class="secret"><p>CANARY</p><ul><li>CANARY</li></ul></section>';
  const open = journal(
    `<p>Open</p>${secret}<table><tr><td>${secret}</td></tr></table><ul><li>${secret}</li></ul>`,
    { ownership: { default: 2 } },
  );
  open.pages.push({
    name: 'CANARY',
    ownership: { default: 0 },
    text: { content: '<p>CANARY</p><p>CANARY</p>' },
  });
  await load({ 'a.json': open, 'b.json': { ...journal('<p>CANARY</p>'), name: 'CANARY' } });
  expect(call('players.search', {}).total).toBe(1);
  expect(call('players.entry', { id: 1 }).body.markdown).toMatch(/^Open(?!.*CANARY)/s);
});

test.each([
  ['<p>A <span data-visibility="none">CANARY</span> b.</p>', 'A %%CANARY%% b.'],
  ['<p>A <b data-visibility="owner">CANARY</b> b.</p>', 'A %%**CANARY**%% b.'],
  ['<p>A <span data-visibility="all">open</span> b.</p>', 'A open b.'],
  ['<p>A <span hidden>50%% <i class="secret">CANARY</i> 5%</span> b.</p>', expect.any(String)],
  ['<p>A <code>x <span class="secret">CANARY</span></code> b.</p>', 'A %%`x CANARY`%% b.'],
  ['<h2 data-visibility="gm">CANARY</h2><p>A b.</p>', '> [!secret]\n> ## CANARY\n\nA b.'],
  ['<ul><li style="display: none">CANARY</li><li>A b.</li></ul>', expect.any(String)],
  [
    '<table><tr><td>A</td><td class="secret">CANARY</td></tr><tr data-visibility="gm"><td>CANARY</td><td></td></tr><tr><td><section class="secret"><p>CANARY</p><p>2</p></section></td><td>b.</td></tr></table>',
    '| A | %%CANARY%% |\n| --- | --- |\n| %%CANARY%% |  |\n| %%CANARY 2%% | b. |',
  ],
  ['<p>A 50%% &lt;!-- [!secret] b.</p>', 'A 50\\%\\% \\<\\!-- \\[\\!secret\\] b.'],
  ['<p>A @Actor[Nobody]{50%% off} b.</p>', 'A [[Nobody|50% % off]] b.'],
])('players read all but what is hidden in %s', async (content, body) => {
  const { load, call, get } = transferring();
  await load({ 'a.json': journal(content, { ownership: { default: 2 } }) });
  expect(get(1).body).toEqual(body);
  const { markdown } = call('players.entry', { id: 1 }).body;
  expect(markdown).toMatch(/A .*b\./s);
  expect(markdown).not.toContain('CANARY');
});

test('an actor keeps its biography, its numbers and all of its data, and a later file links to it', async () => {
  const { load, get } = transferring();
  for (const [path, document] of Object.entries(withWolf(`@UUID[Actor.${WOLF}]{it}`)))
    await load({ [path]: document });
  expect(get(1)).toMatchObject({ kind: 'npc', sheets: { foundry: wolf } });
  expect(get(1).body).toMatch(
    /^Grey & old\.\n\n> \[!secret\].*\*\*Attributes:\*\* hp 11\n.*### Bite.*Sharp\./s,
  );
  expect(get(2).body).toBe('[[#1|it]]');
});

test.each(['CANARY', 'Grey.'])(
  'players read only the public biography, if the full one is %s',
  async (value) => {
    const { load, call } = transferring();
    const biography = { value, public: 'Grey.' };
    await load({ 'a.json': { ...wolf, system: { details: { biography } } } });
    call('entry.reveal', { ids: [1], visibility: 'players' });
    expect(call('players.entry', { id: 1 }).body.markdown.trim()).toBe('Grey.');
  },
);

test.each([
  [
    '1d20',
    [
      [1, 19],
      [20, 20],
    ],
    [0.95, 0.05],
  ],
  [
    '',
    [
      [1, 3],
      [4, 4],
    ],
    [0.75, 0.25],
  ],
  [
    '1d4 + @level!?',
    [
      [2, 2],
      [3, 5],
    ],
    [0.25, 0.75],
  ],
  ['', [null, null], [0.5, 0.5]],
])(
  'a table on "%s" with the ranges %j keeps its odds, whatever its weights',
  async (formula, ranges, odds) => {
    const { load, call } = transferring();
    const results = [{ text: 'rats' }, { name: 'dragon', description: '' }].map(
      (result, index) => ({ ...result, weight: 1, range: ranges[index] }),
    );
    await load({ 'table.json': { name: 'Cellar', formula, results } });
    expect(call('rolls.get', { id: 1 }).rows).toMatchObject([
      { text: 'rats', probability: expect.closeTo(odds[0]) },
      { text: 'dragon', probability: expect.closeTo(odds[1]) },
    ]);
  },
);

test('HTML past the limit of nesting is refused by the name of its file', async () => {
  await expect(transferring().load({ 'a.json': journal('<div>'.repeat(50_000)) })).rejects.toThrow(
    'a.json: HTML can be nested at most 100 deep.',
  );
});

test('a page in Markdown keeps a definition hidden that holds what looks like an id', async () => {
  const { load, call } = transferring();
  const pages = [{ name: 'Lore', type: 'text', text: { markdown: 'Open\n\n[r]: CANARY[[#1' } }];
  await load({ 'a.json': journal('', { pages, ownership: { default: 2 } }) });
  expect(call('players.entry', { id: 1 }).body.markdown).toBe('Open');
});
