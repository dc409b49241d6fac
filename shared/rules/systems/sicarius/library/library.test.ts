import { countBy, range, sumBy, uniq } from 'es-toolkit';
import { expect, test } from 'vitest';
import { testWorld } from '#electron/features/world/testing.ts';
import { Charts } from '#shared/rules/chart.ts';
import { COMPONENT_NAMES, COMPONENTS } from '../charts/components.ts';
import { fireChance, webCosts } from '../item/forge.ts';
import { componentsOf } from '../sheets/spell.ts';
import { resultOf } from '../spell/meaning.ts';
import { itemDraft } from './item.ts';
import { LIBRARY_ITEMS } from './items.ts';
import { LIBRARY_SPELLS, spellDraft } from './spells.ts';
import { generateTreasure, treasureLimits } from './treasure.ts';

const charts = new Charts();
const MASTER = Object.fromEntries(COMPONENT_NAMES.map((component) => [component, 100]));
const STURDY = { overrides: { LIF: 5000 }, lost: { LIF: 1000 } };

/** Does the deed to a fresh target, and says whether it left the trace that its use should. */
function hasEffect(world, design, name, perform) {
  const target = world.person('Target', {}, STURDY);
  const report = perform({ targets: [target], link: 100, resisted: false });
  const { lost, shield, lasting } = world.sheet(target);
  const effect = lasting?.[`spell ${name}`];
  const traces = {
    damage: lost.LIF > 1000,
    burn: lost.LIF > 1000,
    drain: lost.POW > 0,
    healing: lost.LIF < 1000,
    shielding: shield?.absorbs > 0,
    weapon: effect?.DM > 0,
    bonus: effect?.bonus > 0,
    haste: effect?.speed > 0,
    hinder: effect?.speed < 0,
    time: /time × [2-9]/.test(effect?.name),
    gateway: /opens a way of up to [1-9]/.test(report),
    story: effect?.until > world.now() || report.includes('Rule on what comes of it.'),
  };
  return traces[resultOf(design)];
}

test('the library has 60 spells across the nine components, and 30 items, each named once', () => {
  expect(uniq(LIBRARY_SPELLS.map(({ name }) => name))).toHaveLength(60);
  expect(uniq(LIBRARY_ITEMS.map(({ name }) => name))).toHaveLength(30);
  const counts = countBy(LIBRARY_SPELLS, ({ design }) => componentsOf(design)[0]);
  expect(COMPONENT_NAMES.filter((component) => counts[component] >= 6)).toEqual(COMPONENT_NAMES);
});

test('the audit finds nothing wrong with the library or with treasure', () => {
  const { call, spell: addSpell } = testWorld();
  const entries = [
    ...LIBRARY_SPELLS.map((spell) => spellDraft(spell, charts)),
    ...LIBRARY_ITEMS.map(itemDraft),
    ...generateTreasure({ hoard: 'A vault', level: 50, seed: 1 }, charts).map(itemDraft),
  ];
  call('entry.create', { entries });
  expect(call('audit.list', {}).findings).toEqual([]);
  addSpell('Dud', { effects: { 'Corpus: Healing': true } });
  expect(call('audit.list', {}).findings).not.toEqual([]);
});

test('every spell is cast, and has its effect', () => {
  const world = testWorld();
  const duds = LIBRARY_SPELLS.filter((spell) => {
    const [id] = world.call('entry.create', { entries: [spellDraft(spell, charts)] });
    const mage = world.person('Mage', MASTER, { overrides: { POW: 350 } });
    return !hasEffect(world, spell.design, spell.name, (given) =>
      world.act('cast', mage, { ...given, spell: id }, [20]),
    );
  });
  expect(duds).toEqual([]);
}, 60_000);

test('every item is released, and has its effect', () => {
  const world = testWorld();
  const duds = LIBRARY_ITEMS.filter((item) => {
    const entries = [{ ...itemDraft(item), placeId: world.person('Holder') }];
    const [id] = world.call('entry.create', { entries });
    const rolls = item.web.source === 'drain' ? [20, 9] : [20];
    return !hasEffect(world, item.web, item.web.name, (given) =>
      world.act('release', id, given, rolls),
    );
  });
  expect(duds).toEqual([]);
}, 60_000);

const hoards = (level, techLevel = 30) =>
  range(20).flatMap((seed) =>
    generateTreasure({ hoard: 'A vault', level, techLevel, seed }, charts),
  );

test.each([-50, -25, 0, 50])(
  'treasure at C/O %i is within its limits, and fires there',
  (level) => {
    const { finds, pow } = treasureLimits({ hoard: 'A vault', level, seed: 0 });
    const found = hoards(level);
    expect(found).toHaveLength(20 * finds.value);
    expect(found).toEqual(hoards(level));
    for (const { web } of found) {
      expect(webCosts(web, charts).pow.value).toBeLessThanOrEqual(pow.value);
      expect(fireChance(web, 100, level).value).toBeGreaterThanOrEqual(50);
    }
  },
);

test('treasure follows the Tech Level, and leans to Forces in Chaos', () => {
  const names = (techLevel) =>
    hoards(20, techLevel)
      .map(({ name }) => name)
      .join();
  expect(names(5)).not.toMatch(/Pocket watch|Argument Ender/);
  expect(names(50)).toMatch(/Pocket watch/);
  const forces = (found) =>
    sumBy(found, ({ web }) => +(COMPONENTS[componentsOf(web)[0]].triad === 'Forces')) /
    found.length;
  expect(forces(hoards(40))).toBeGreaterThan(2 * forces(hoards(-30)));
});

test('a script gets treasure as entries that it can create', () => {
  const { call, hall, get } = testWorld();
  const asked = {
    inquiry: 'sicarius.treasure',
    actorId: hall,
    given: { hoard: 'A vault', seed: 3 },
  };
  const ids = call('entry.create', call('world.inquire', asked));
  expect(ids.map((id) => get(id).realm.name)).toEqual(Array(6).fill('Mid'));
});

test('a spell is in the campaign by its name and kind, however many copies there are', () => {
  const { call, add } = testWorld();
  const found = () => call('link.resolve', { names: ['Ember'], kind: 'spell' });
  add('npc', 'Ember');
  expect(found()).toEqual([null]);
  const [first, second] = [add('spell', 'Ember'), add('spell', 'Ember')];
  expect(found()).toEqual([first]);
  call('trash.add', { ids: [first] });
  expect(found()).toEqual([second]);
});
