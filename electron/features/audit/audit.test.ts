import { expect, test } from 'vitest';
import { COMPONENT_NAMES } from '#shared/rules/systems/sicarius/charts/components.ts';
import { SOUND, testCampaign } from '#electron/testing.ts';

function audited() {
  const campaign = testCampaign();
  const { call, add } = campaign;
  return {
    ...campaign,
    npc: (name, sicarius) => add('npc', name, { sheets: { sicarius } }),
    open: () =>
      Object.fromEntries(call('audit.list', {}).checks.map(({ name, open }) => [name, open])),
    found: (check, more = {}) =>
      call('audit.list', { check, ...more }).findings.map(({ entry, text, fix }) => ({
        finding: { entryId: entry.id, text },
        fix,
      })),
  };
}

const spendthrift = {
  background: 'Thug',
  startingAge: 25,
  skills: {
    Lore: { bought: 90, gained: 4 },
    Charm: { bought: 85 },
    'Speak (Cant)': { bought: 60 },
  },
};

test('each fix on a sheet takes its finding away, and undo brings it back', () => {
  const { call, npc, open, get, snapshot } = audited();
  npc('Giant', {
    stats: { MI: 130, EN: 50, MAS: 90, IN: 30, SP: 1, PE: 1, LU: 1 },
    statGains: { EN: 40 },
    skills: { Web: { bought: 35, gained: 30 } },
    species: 'Ogre',
  });
  npc('Cousin', { species: 'ogre' });
  const id = npc('Spendthrift', spendthrift);
  const [findings, before] = [open(), snapshot()];
  expect(findings).toEqual({
    'Not on its chart': 2,
    'Overspent points': 1,
    'POW not rolled': 1,
    'Skills above their caps': 1,
    'Stats out of bounds': 3,
  });
  for (const check of Object.keys(findings)) call('audit.fix', { check });
  expect(open()).toEqual({});
  const { Lore, 'Speak (Cant)': native } = get(id).sheets.sicarius.skills;
  expect([Lore.bought + Lore.gained, native]).toEqual([94, { bought: 60 }]);
  const { points, pointsSpent } = call('sheet.figures', { id, system: 'sicarius' });
  expect(points.value - pointsSpent.value).toBeLessThan(15);
  expect(call('campaign.check', {})).toEqual(SOUND);

  for (const _ of Object.keys(findings)) call('history.undo', {});
  expect([open(), snapshot()]).toEqual([findings, before]);
});

test('an accepted finding stays quiet until its numbers change', () => {
  const { call, npc, found, restart } = audited();
  const [check, id] = ['Overspent points', npc('Spendthrift', spendthrift)];
  const [{ finding }] = found(check);
  call('audit.accept', { check, finding });
  restart();
  expect(call('audit.list', {}).checks).toEqual([
    { name: check, open: 0, accepted: 1, ignored: false },
  ]);
  expect([found(check).length, found(check, { accepted: true }).length]).toEqual([0, 1]);
  expect(() => call('audit.fix', { check })).toThrow('by hand');
  call('sheet.update', { ids: [id], system: 'sicarius', patch: { startingAge: 24 } });
  expect(found(check)).toHaveLength(1);
  expect(() => call('audit.fix', { check, finding })).toThrow('no longer among');
});

test('findings follow the charts, the trash and the rule systems that are on', () => {
  const { call, npc, open } = audited();
  const id = npc('Spendthrift', spendthrift);
  const thug = { chart: 'sicarius.backgrounds', row: 'Thug' };
  call('chart.set', { ...thug, column: 'ACA', value: 1 });
  expect(open()).toEqual({});
  call('chart.removeRow', thug);
  expect(open()).toEqual({ 'Not on its chart': 1 });
  call('trash.add', { ids: [id] });
  expect(open()).toEqual({});
  call('history.undo', {});
  call('system.switch', { id: 'sicarius', on: false });
  expect(open()).toEqual({});
});

test('links to the trash, to a deleted entry and to a name are found and mended', () => {
  const { call, add, get, found, open } = audited();
  const [check, gone, binned] = ['Broken links', add('note', 'Gone'), add('note', 'Binned')];
  for (const name of ['Twin', 'Twin']) add('note', name);
  const body = `[[#${gone}|him]] [[#${binned}]] [[Vex|she]] [[Ash]] [[Twin]] \`[[code]]\``;
  const [id, other] = [add('note', 'Diary', { body }), add('note', 'Other', { body: '[[ash]]' })];
  call('trash.add', { ids: [gone] });
  call('trash.empty', {});
  call('trash.add', { ids: [binned] });
  add('note', 'Vex');
  expect(found(check).map(({ finding, fix }) => `${finding.text} ${fix}`)).toEqual([
    'Links to Binned, which is in the trash. Restore it',
    `Links to entry ${gone}, which has been deleted. Make it plain text`,
    'The link [[Ash]] leads to no entry. Make a note for it',
    'The link [[Twin]] leads to no entry. null',
    'The link [[ash]] leads to no entry. Make a note for it',
  ]);
  expect(call('audit.fix', { check })).toBe(4);
  const ash = get(other).body;
  expect(get(id).body).toBe(
    `a deleted entry%% (him)%% [[#${binned}]] [[Vex|she]] ${ash} [[Twin]] \`[[code]]\``,
  );
  expect(open()).toEqual({ [check]: 1 });
  expect(call('campaign.check', {})).toEqual(SOUND);
});

test('making a dead link plain text keeps its label, and keeps it from players', () => {
  const { call, add, get } = audited();
  const gone = add('npc', 'CANARY');
  const link = `[[#${gone}|CANARY]]`;
  const body = `Ask ${link}. %%Or ${link} again.%% Then leave.\n\n> [!secret] ${link} lies`;
  const id = add('note', 'Diary', { body, visibility: 'players' });
  call('trash.add', { ids: [gone] });
  call('trash.empty', {});
  call('audit.fix', { check: 'Broken links' });
  expect(get(id).body.match(/CANARY|\[\[/g)).toEqual(['CANARY', 'CANARY', 'CANARY']);
  expect(call('players.entry', { id }).body.markdown).toMatch(
    /^Ask a deleted entry\. +Then leave\.$/,
  );
});

test('a child older than a parent is found when either birth changes', () => {
  const { call, add, open } = audited();
  const [child, parent] = [20, 10].map((bornAt) => add('npc', 'Kin', { details: { bornAt } }));
  call('relation.add', { ids: [child], type: 'parent', otherId: parent });
  expect(open()).toEqual({});
  call('entry.update', { id: parent, set: { details: { bornAt: 30 } } });
  expect(open()).toEqual({ 'Birth dates': 1 });
});

test('pages run on from the findings made on opening into those of the index', () => {
  const { add, found, open } = audited();
  const check = 'Webs that break the rules';
  const ids = ['device', 'personal', 'device', 'personal', 'device'].map((type) => {
    const webs = { a: { name: 'Alarm', type, source: 'drain', trigger: 'time' } };
    return add('item', type, { sheets: { sicarius: { webs } } });
  });
  const pages = [0, 3].map((offset) =>
    found(check, { offset, limit: 3 }).map(({ finding }) => ids.indexOf(finding.entryId)),
  );
  expect([open()[check], pages]).toEqual([
    5,
    [
      [1, 3, 0],
      [2, 4],
    ],
  ]);
});

test('the check of the file notices a stale index of findings, and a reindex mends it', () => {
  const { call, npc, withDatabase, open } = audited();
  npc('Spendthrift', spendthrift);
  withDatabase((database) => database.exec('DELETE FROM index_findings'));
  expect(call('campaign.check', {}).stale).toEqual(['audit']);
  call('campaign.reindex', {});
  expect(open()).toEqual({ 'Overspent points': 1 });
});

const mind = { IN: 90, RE: 50, SP: 4 };

test('a Summoner needs the blood, which the family tree and the birth level can supply', () => {
  const { call, add, npc, open } = audited();
  const id = npc('Heir', {
    stats: mind,
    skills: { Summoning: { bought: 30 }, Abyss: { gained: 5 } },
  });
  expect(open()).toEqual({ 'Powers without the blood': 2, Runes: 1 });
  for (let pass = 0; pass < 2; pass++) call('audit.fix', { check: 'Runes' });
  expect(open()).toEqual({ 'Powers without the blood': 1 });
  const deep = add('realm', 'Deep', { level: 45 });
  const otherId = add('npc', 'Mother', { originId: deep });
  call('relation.add', { ids: [id], type: 'parent', otherId });
  expect(open()).toEqual({});
  call('history.undo', {});
  call('audit.fix', { check: 'Powers without the blood' });
  expect(open()).toEqual({});
});

test('spells past the memory limit are shelved, and Webs past half of SP lapse', () => {
  const { call, add, npc, open, get } = audited();
  const spells = ['One', 'Two', 'Three'].map((name) => add('spell', name));
  const known = Object.fromEntries(spells.map((spell) => [spell, {}]));
  const id = npc('Adept', { stats: mind, spells: known, overrides: { spells: 2 } });
  const components = Object.fromEntries(COMPONENT_NAMES.map((one) => [one, { level: 1, rank: 1 }]));
  const web = { name: 'Ward', type: 'personal', maker: { id, name: 'Adept', components } };
  const sheets = { sicarius: { webs: { a: web, b: web } } };
  const bag = add('item', 'Bag', { placeId: id, sheets });
  const ring = add('item', 'Ring', { placeId: bag, sheets });
  expect(open()).toEqual({ 'Too many hung spells': 2, 'Too many spells in memory': 1 });
  for (const check of Object.keys(open())) call('audit.fix', { check });
  expect(open()).toEqual({});
  expect(get(id).sheets.sicarius.spells[spells[2]]).toEqual({ shelved: true });
  expect(get(ring).sheets.sicarius.webs.b.state).toBe('lost');
});

test('the newest spell is the last that was learnt, not the last that was written', () => {
  const { call, add, npc, found, get } = audited();
  const [zap, ash] = ['Zap', 'Ash'].map((name) => add('spell', name));
  const spells = { [zap]: { order: 1 }, [ash]: {} };
  const id = npc('Adept', { stats: mind, spells, overrides: { spells: 1 } });
  const check = 'Too many spells in memory';
  expect(found(check)).toMatchObject([{ fix: 'Shelve the newest: Zap' }]);
  call('audit.fix', { check });
  const held = get(id).sheets.sicarius.spells;
  expect([held[zap].shelved, held[ash].shelved]).toEqual([true, undefined]);
});

test('a Web names its maker as they are called now', () => {
  const { call, add, npc, found } = audited();
  const id = npc('Adept', { stats: mind });
  const components = Object.fromEntries(COMPONENT_NAMES.map((one) => [one, { level: 1, rank: 1 }]));
  const web = { name: 'Ward', type: 'personal', maker: { id, name: 'Adept', components } };
  add('item', 'Ring', { sheets: { sicarius: { webs: { a: web } } } });
  call('entry.update', { id, set: { name: 'Magus' } });
  expect(found('Webs that break the rules')[0].finding.text).toContain('Only Magus can use');
});
