import { range, uniq } from 'es-toolkit';
import { expect, test } from 'vitest';
import type { KnownSpell } from '#shared/rules/systems/sicarius/inquiries.ts';
import { speciesChart } from '#shared/rules/systems/sicarius/charts/characters.ts';
import { characterSheet } from '#shared/rules/systems/sicarius/sheets/character.ts';
import { testWorld } from '#electron/features/world/testing.ts';

function world() {
  const campaign = testWorld();
  const { call, get, sheet } = campaign;
  const idsOf = (list) => call('table.ids', { query: { list } });
  return {
    ...campaign,
    idsOf,
    spellNames: () => idsOf('spells').map((id) => get(id).name),
    membersOf: (id) => call('relation.list', { id, part: 'members', limit: 200 }).ties,
    spellsOf: (id) => Object.keys(sheet(id).spells ?? {}).map(Number),
  };
}

test.each(['household', 'garrison', 'cult'] as const)(
  'a %s is added as previewed, passes the audit and is undone in one step',
  (type) => {
    const { call, get, hall, snapshot, membersOf } = world();
    const [before, audit] = [snapshot(), call('audit.list', {})];
    const options = { type, size: 30, placeId: hall, seed: 7 };
    const band = call('band.preview', options);
    expect(snapshot()).toEqual(before);

    const id = call('band.add', options);
    expect(get(id)).toMatchObject({ kind: 'faction', name: band.name, visibility: 'hidden' });
    expect(call('rank.list', { id }).map(({ name }) => name)).toEqual(band.ranks);
    const added = membersOf(id).map(({ rank, other }) => {
      const wants = get(other.id).fields.find(({ name }) => name === 'Wants');
      return `${rank} ${other.name}: ${wants.value} (${wants.visibility})`;
    });
    expect(added.sort()).toEqual(
      band.members.map(({ rank, name, wants }) => `${rank} ${name}: ${wants} (hidden)`).sort(),
    );
    expect(call('audit.list', {})).toEqual(audit);
    expect(call('history.undo', {})).toBe(`Generate ${band.name}`);
    expect(snapshot()).toEqual(before);
  },
);

test('the smallest bands can be added too', () => {
  const { call, membersOf } = world();
  for (const type of ['household', 'garrison', 'cult'] as const)
    for (const seed of range(4))
      expect(membersOf(call('band.add', { type, size: 3 + seed, seed }))).toHaveLength(3 + seed);
});

test('a household is a family, and names follow the realm', () => {
  const { call, add, hall, membersOf } = world();
  const ties = membersOf(call('band.add', { type: 'household', size: 6, placeId: hall, seed: 1 }));
  const { people } = call('relation.family', { id: ties[0].other.id });
  expect(people.map(({ role }) => role).sort()).toEqual(['', 'Child', 'Child', 'Partner']);
  expect(uniq(people.map(({ name }) => name.split(' ')[1]))).toHaveLength(1);

  const humansAt = (level) => {
    const placeId = add('realm', `At ${level}`, { level });
    const { members } = call('band.preview', { type: 'garrison', size: 40, placeId, seed: 1 });
    return members.filter(({ about }) => about.startsWith('Human')).map(({ name }) => name);
  };
  const [order, chaos] = [humansAt(-40), humansAt(40)];
  expect(order.join()).toMatch(/Plumb|Meridian|Tally/);
  expect(chaos.join()).not.toMatch(/Plumb|Meridian|Tally/);
});

test('casters can cast every spell that they know, and share one entry for each', () => {
  const { call, hall, membersOf, spellsOf, spellNames } = world();
  const members = [1, 2].flatMap((seed) =>
    membersOf(call('band.add', { type: 'cult', size: 30, placeId: hall, seed })),
  );
  const casters = members.filter(({ rank }) => ['Hierophant', 'Adept', 'Acolyte'].includes(rank));
  for (const { other } of casters) {
    const known = call('world.inquire', {
      inquiry: 'sicarius.knownSpells',
      actorId: other.id,
    }) as KnownSpell[];
    expect(known.length).toBeGreaterThan(0);
    expect(known).toHaveLength(spellsOf(other.id).length);
    for (const { obstacle, chance } of known)
      expect([obstacle, chance.probability > 0.25]).toEqual([undefined, true]);
  }
  expect(spellNames()).toEqual(uniq(spellNames()));
});

test('a spell that the campaign has made too hard is neither taught nor copied', () => {
  const { call, add, idsOf, change, spellsOf, spellNames } = world();
  const filled = (name) => {
    const sicarius = { background: 'Paladin', skills: { Tempus: { bought: 30 } } };
    const id = add('npc', name, { sheets: { sicarius } });
    call('npc.fillIn', { id, system: 'sicarius', seed: 1 });
    return spellsOf(id);
  };
  const known = filled('Ada');
  expect(filled('Bea')).toEqual(known);
  expect(idsOf('spells')).toHaveLength(known.length);
  change(known[0], { multiplier: 500 });
  expect(filled('Cy')).not.toContain(known[0]);
  expect(spellNames()).toEqual(uniq(spellNames()));
});

test('improvised NPCs come armed, and the casters among them with spells', () => {
  const { call, sheet, spellsOf } = world();
  const ids = range(20).map((seed) => call('stage.improvise', { seed }));
  expect(ids.filter((id) => !sheet(id).gear.weapon)).toEqual([]);
  expect(ids.flatMap(spellsOf)).not.toEqual([]);
});

test('only a character is filled in, and only once', () => {
  const { call, add, hall } = world();
  const fillIn = (id) => call('npc.fillIn', { id, system: 'sicarius', seed: 1 });
  expect(() => fillIn(hall)).toThrow('Hall is not a character.');
  const id = add('npc', 'Grey', { sheets: { sicarius: { species: 'Wolf' } } });
  fillIn(id);
  expect(() => fillIn(id)).toThrow('has no blank left');
});

test('any species joins a fight ready to act, and adds no entry', () => {
  const { call, add, idsOf } = world();
  const id = add('encounter', 'Ambush');
  call('npc.addToFight', { id, species: 'Wolf', copies: 2, seed: 1 });
  call('encounter.start', { id });
  for (const species of speciesChart.rows.keys()) call('npc.addToFight', { id, species, seed: 2 });
  const { combatants } = call('encounter.get', { id });
  const [first, second, human] = combatants.map(({ sheet }) => characterSheet.parse(sheet));
  expect(combatants.slice(0, 3).map(({ name }) => name)).toEqual(['Wolf 1', 'Wolf 2', 'Human']);
  expect(first.skills.Bite.gained).toBe(50);
  expect(first.stats).not.toEqual(second.stats);
  expect(human.gear.weapon).toBeDefined();
  expect(idsOf('roster')).toEqual([]);
  expect(() => call('npc.addToFight', { id, species: 'Newt' })).toThrow('no species named Newt');
});
