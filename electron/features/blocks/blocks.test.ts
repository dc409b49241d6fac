import { describe, expect, it } from 'vitest';
import { BESTIARY_FILE } from '#shared/features/transfer/sourcePath.ts';
import { renderMarkdown } from '#shared/markdown/render.ts';
import { filesIn, transferring } from '#electron/transfer/testing.ts';

const fence = (name, source) => `\`\`\`${name}\n${source}\n\`\`\``;
const TOAD = `name: Bog Toad
size: Small
type: beast
ac: 12
hp: 9
hit_dice: 2d6+2
stats: [8, 16, 12, 2, 10, 3]
saves:
  - dex: 5
favourite_fly: bluebottle
actions:
  - name: Tongue
    desc: Melee Attack: +5 to hit, 1d4 + 3 damage, and [[Slimed]].`;

function campaign() {
  const made = transferring();
  const add = (name, body, more = {}) =>
    made.call('entry.create', { entries: [{ kind: 'note', name, body, ...more }] })[0];
  const run = (language, source, entryId?) =>
    made.call('query.run', { queries: [{ language, source, entryId }] })[0];
  return { ...made, add, run };
}

describe('a stat block', () => {
  it('reads values whose type a converter has named', () => {
    const { run } = campaign();
    expect(run('statblock', TOAD.replace('ac: 12', '"ac": !!int "12"'))).toEqual(
      run('statblock', TOAD),
    );
  });

  it('is laid out for its game, with every key, rolls and links', () => {
    const { add, run } = campaign();
    const slimed = add('Slimed', '');
    const { markdown, problems } = run('statblock', TOAD);
    expect(problems).toEqual([]);
    for (const part of [
      '*Small · beast*',
      '**Armor Class** 12',
      '**Favourite Fly** bluebottle',
      '### Actions',
      `[[#${slimed}]]`,
    ])
      expect(markdown).toContain(part);
    const html = renderMarkdown(markdown, { refs: {}, embeds: {}, pictures: {}, pathOf: String });
    const rolls = [...html.matchAll(/data-dice="(.*?)"/g)].map(([, formula]) => formula);
    expect(rolls.join()).toBe(
      '2d6+2,1d20-1,1d20+3,1d20+1,1d20-4,1d20+0,1d20-4,1d20+5,1d20+5,1d4 + 3',
    );
  });

  it('prints once what a Pathfinder block says twice', () => {
    const source = `layout: Basic Pathfinder 2e Layout
ac: 18
hp: 40
armorclass: [{name: AC, desc: "18; Fort +8 (1d20+8); +1 status to saves"}]
health: [{name: HP, desc: "45"}]
attacks: [{name: Melee, desc: "jaws +7, 1d6+2 (1d6+2)"}]`;
    const lines = campaign().run('statblock', source).markdown.split('\n');
    expect(lines.filter((line) => line.includes('**'))).toEqual([
      '> **AC** 18; Fort `dice: 1d20+8|text(+8)`; +1 status to saves',
      '> **HP** 40',
      '> **HP** 45',
      '> **Melee** jaws `dice: 1d20+7|text(+7)`, 1d6+2',
    ]);
  });

  it('builds on the block of another note, even in a circle', () => {
    const { add, run } = campaign();
    add('Bog Toad', fence('statblock', `${TOAD}\nextends: Toad King`));
    add('Toad King', fence('statblock', 'extends: Bog Toad\nname: Toad King\nhp: 30'));
    const source = 'monster: Toad King\nac: 15\nactions+:\n\t- name: Croak\n\t  desc: Loud.';
    const { markdown } = run('statblock', source);
    for (const part of ['Toad King', 'Points** 30', 'Class** 15', 'Tongue', 'Croak'])
      expect(markdown).toContain(part);
    expect(run('statblock', 'creature: Bog Toad\nactions-: [Tongue]').markdown).not.toContain(
      'Tongue',
    );
  });

  it('is made of front matter, whose fields players see only once revealed', async () => {
    const { load, find, run, call } = campaign();
    await load({
      'Bog Toad.md': `---\nstatblock: true\nvisibility: players\n${TOAD.replace('Attack:', 'Attack')}\n---\nDamp.`,
    });
    const { id } = find('Bog Toad');
    expect(run('statblock', 'creature: Bog Toad').markdown).toContain('> **Tongue.** Melee');
    expect(call('players.entry', { id }).body.markdown).toBe('Damp.');
  });

  it('comes with a creature that the plugin saved in its own file', async () => {
    const { load, run } = campaign();
    const newt = { hp: 3, senses: null, traits: [{ name: 'Slick', desc: 'Wet.\n```\nVery.' }] };
    await load({ 'Pond.md': '', [BESTIARY_FILE]: { monsters: [['Newt', newt]] } });
    expect(run('statblock', 'creature: Newt').markdown).toMatch(/HP\*\* 3.*Slick.*Very/s);
  });

  it.each([
    ['creature: Newt', 'No entry holds a stat block for Newt.'],
    ['name: Newt\nstats: [1, 2\nhp: 3', /^Line 3 of this block cannot be read/],
    ['just words', /needs lines such as/],
    [`name: ${'x'.repeat(100_000)}`, /at most 100,000/],
  ])('says what is wrong with a block (%#)', (source, problem) => {
    const result = campaign().run('statblock', source);
    expect(result.markdown).toBe('');
    expect(result.problems[0]).toMatch(problem);
  });
});

describe('an encounter block', () => {
  const source = `name: Ford
creatures:
  - 2: Bog Toad
  - 1d1+1: Bog Toad, 20, 15, -2
  - [[Bog Toad, Warty], 4]
  - creature: Heron
    hp: 2d1
    ally: true
  - Eel, 3, hidden`;

  it('lists its creatures as links', () => {
    const { add, run } = campaign();
    const toad = add('Bog Toad', fence('statblock', TOAD));
    expect(run('encounter', source).markdown).toContain(
      `- 2 × [[#${toad}|Bog Toad]] · HP 9 · AC 12`,
    );
  });

  it('starts a fight with them and the party, in one step that can be undone', () => {
    const { add, call, contents } = campaign();
    add('Bog Toad', fence('statblock', TOAD));
    add('Ila', '', { kind: 'pc' });
    const before = contents().entries;
    const fight = call('encounter.get', { id: call('block.fight', { source }) });
    expect(fight).toMatchObject({ name: 'Fight: Ford', status: 'running' });
    expect(
      fight.combatants.map(({ name, side, sheet, concealed }) => [
        name,
        side,
        sheet.hitPoints,
        sheet.initiative,
        concealed,
      ]),
    ).toEqual([
      ['Ila', 'Party', undefined, undefined, false],
      ['Bog Toad 1', 'Foes', 9, '1d20+3', false],
      ['Bog Toad 2', 'Foes', 9, '1d20+3', false],
      ['Bog Toad 3', 'Foes', 20, '1d20-2', false],
      ['Bog Toad 4', 'Foes', 20, '1d20-2', false],
      ['Warty', 'Foes', 4, '1d20+3', false],
      ['Heron', 'Party', 2, '1d20', false],
      ['Eel', 'Foes', 3, '1d20', true],
    ]);
    call('history.undo', {});
    expect(contents().entries).toEqual(before);
  });

  it('refuses a crowd', () => {
    const { call } = campaign();
    expect(() => call('block.fight', { source: 'creatures:\n - 9999999: Rat' })).toThrow(
      /at most 200/,
    );
  });
});

describe('a table in a note', () => {
  const TABLES = `| dice: 1d1+2 | Guest |
|---|---|
| 1-2 | nobody |
| 3, 5 | \`dice: 2d1\` monks with \`dice: [[#^loads]]\` |

^guests

| Load | Worth |
|---|---|
| **salt** | 4 |
^loads

- \`dice: [[Inn^again]]\` ^again`;

  function roll(source) {
    const { add, call } = campaign();
    add('Inn', TABLES);
    return call('block.roll', { source }).map(({ result }) => result);
  }

  it('is looked up by its ranges, and rolls what its result holds', () => {
    expect(roll('[[Inn^guests]]')).toEqual(['2 monks with salt, 4']);
  });

  it('may be named by a Markdown link, and a note means itself before its namesakes', () => {
    const { add, call } = campaign();
    add('Old Inn', '- rats\n\n^loads');
    const entryId = add('Old Inn', TABLES);
    const [{ result }] = call('block.roll', { source: '[](Old%20Inn.md#^loads)|Load', entryId });
    expect(result).toBe('salt');
  });

  it('gives one column, several times', () => {
    expect(roll('2[[Inn#^loads]]|Load')).toEqual(['salt', 'salt']);
  });

  it.each([
    ['[[Inn^again]]', /over 100 rolls/],
    ['[[Inn^cellar]]', /no table or list at \^cellar/],
    ['[[Mill^guests]]', /No entry is named Mill/],
    ['[[Inn^loads]]|Smell', /no column named Smell/],
  ])('says why %s cannot be rolled', (source, message) => {
    expect(() => roll(source)).toThrow(message);
  });
});

describe('players', () => {
  const BLOCKS = [
    fence(
      'statblock',
      String.raw`name: Ferryman # MARKER
extends: MARKER Beast
gm_notes: MARKER
traits:
  - name: Oar
    desc: "Serves [[MARKER Beast]] or [[MARKER nobody]]. %%MARKER%% \x25\x25MARKER\x25\x25"
  - name: Past
    desc: "> [\x21secret]\n> MARKER\n\nLong."`,
    ),
    fence('statblock', 'name: Eel\nnotes: |\n  > [!secret]\n  > MARKER'),
    fence('statblock', 'creature: MARKER Beast'),
    fence('statblock', 'name: [MARKER'),
    fence('encounter', 'name: MARKER\ncreatures: [MARKER Beast]'),
    fence('leaflet', 'image: [[MARKER.png]]\nmarker: default, 1, 1, MARKER'),
    fence('dataviewjs', 'dv.pages("MARKER")'),
    'A `$= dv.MARKER` b `encounter: 2: MARKER` c `dice: [[MARKER Beast^t]]` d <% MARKER % 2 %> e',
    '<%*\nlet a;\n\nMARKER()\n%>',
    'The end.',
  ].join('\n\n');

  it('get a stat block, and nothing that is hidden in any block', async () => {
    const { add, call, save } = campaign();
    add('MARKER Beast', fence('statblock', 'name: MARKER Beast\nsenses: MARKER'));
    add('MARKER.png', '', { kind: 'map' });
    add('Ferry', BLOCKS, { visibility: 'players' });
    for (const format of ['html', 'markdown']) {
      const text = JSON.stringify(filesIn(await save(format, { players: true })));
      expect(text).not.toMatch(/MARKER/i);
      for (const part of ['Ferryman', 'Serves', 'Long.', 'The end.']) expect(text).toContain(part);
    }
    expect(JSON.stringify(call('players.search', { text: 'marker' }))).not.toContain('Ferry');
  });

  it('are the only ones to lose the source', async () => {
    const { load, save } = campaign();
    await load({ 'Ferry.md': BLOCKS });
    expect(Object.values(filesIn(await save('markdown'))).join()).toContain(BLOCKS);
  });
});
