// Other games' creatures, scenes and calendars, and the containers that they come in.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ClassicLevel } from 'classic-level';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratchFolder } from '#electron/testing.ts';
import { picture, transferring, zipOf } from '#electron/transfer/testing.ts';
import { BESTIARY_FILE, LEAFLET_FILE } from '#shared/features/transfer/sourcePath.ts';
import { fuzz, mangled, textOf } from './fuzz.ts';

const BITE = 'Melee Weapon Attack: +5 to hit, reach 10 ft. Hit: 10 (2d6 + 3) piercing damage.';
const html = (value) => ({ value: `<p>${value}</p>` });

const monster = {
  name: 'Eel',
  size: 'Large',
  armor_class: [{ type: 'natural', value: 14 }],
  hit_points: 26,
  hit_dice: '4d10',
  speed: { swim: '40 ft.' },
  strength: 16,
  proficiencies: [{ value: 3, proficiency: { name: 'Saving Throw: DEX' } }],
  damage_resistances: ['cold'],
  challenge_rating: 0.5,
  actions: [{ name: 'Bite', desc: BITE, usage: { type: 'recharge on roll', min_value: 5 } }],
};
const pike = {
  activities: { a: { type: 'attack', attack: { ability: 'str' }, damage: { includeBase: true } } },
  description: html('[[/attack extended]]. [[/damage extended]] [[lookup @abilities.str.mod]]'),
  damage: { base: { number: 1, denomination: 10, types: ['piercing'] } },
};
const dnd5e = {
  name: 'Warden',
  type: 'npc',
  system: {
    abilities: { str: { value: 16, proficient: 1 }, dex: { value: 12 } },
    attributes: { ac: { calc: 'default' }, hp: { max: 40, formula: '8d8' } },
    details: { cr: 5 },
    traits: { di: { value: ['fire'] } },
  },
  items: [{ name: 'Pike', type: 'weapon', system: pike }],
};
const pinch = {
  bonus: { value: 7 },
  damageRolls: { a: { damage: '1d4-1', damageType: 'fire' } },
  description: html('@Damage[2d4[fire]] (@Check[reflex|dc:14|basic])'),
};
const pf2e = {
  name: 'Mite',
  type: 'npc',
  system: {
    abilities: { str: { mod: -2 } },
    attributes: { ac: { value: 15 }, hp: { max: 8 }, weaknesses: [{ type: 'cold', value: 2 }] },
    details: { level: { value: -1 } },
    saves: { fortitude: { value: 2 }, reflex: { value: 8 }, will: { value: 3 } },
    skills: { stealth: { base: 7, special: [{ base: 9, label: 'in ash' }] } },
  },
  items: [{ name: 'Pinch', type: 'melee', system: pinch }],
};
const scene = {
  name: 'Cave',
  width: 1000,
  height: 500,
  padding: 0.25,
  grid: { type: 1, size: 100, distance: 5, units: 'ft' },
  background: { src: 'cave.gif' },
  walls: [{ c: [300, 200, 500, 200], door: 1 }],
  notes: [{ x: 800, y: 325, text: 'Well' }],
};
const calendar = {
  id: 10,
  name: 'Tides',
  date: '5-2-3',
  months: [
    { name: 'Ebb', length: 10, type: 'standard' },
    { name: 'Flood', length: '11' },
  ],
  weekdays: ['Salt', 'Rope'],
  moons: [{ id: 2, name: 'Pearl', fullmoon: '8', offset: 1 }],
  seasons: [{ name: 'Storms', month: 2, day: 1 }],
  has_leap_year: 1,
  leap_year_amount: 1,
  leap_year_month: 1,
  leap_year_offset: 2,
  entity: { id: 1, type_id: 8, reminders: [{ calendar_id: 10, year: 4, month: 1, day: 2 }] },
};
const plugins = {
  'Vale.md': '```leaflet\nid: vale\nimage: [[cave.gif]]\nbounds: [[0,0], [100, 200]]\n```',
  [LEAFLET_FILE]: { mapMarkers: [{ id: 'vale', markers: [{ loc: [10, 150], link: 'Vale' }] }] },
  [BESTIARY_FILE]: { monsters: [['Rat', { name: 'Rat', hp: 2, ac: 10, stats: [1, 2, 3], cr: 1 }]] },
};

const withPicture = (files) => mangled(files).map((copy) => ({ ...copy, 'cave.gif': picture() }));

const spreadsheet = (header) =>
  fc
    .array(textOf(['1/8', '2d6', BITE, 'Sword ', '; ', ',', '""', '(', ')'], 3), { maxLength: 6 })
    .map((cells) => ({ 'a.csv': `${header}\nAnn,${cells.join()}` }));

/** The same files, with a few bytes changed. */
const scratched = (files: Record<string, Buffer>) =>
  fc
    .array(fc.tuple(fc.constantFrom(...Object.keys(files)), fc.nat(), fc.nat(255)), {
      maxLength: 3,
    })
    .map((scratches) => {
      const copy = Object.fromEntries(
        Object.entries(files).map(([path, bytes]) => [path, Buffer.from(bytes)]),
      );
      for (const [path, at, byte] of scratches) copy[path][at % copy[path].length] = byte;
      return copy;
    });

test.each([
  ['a monster of the SRD', mangled({ 'monsters.json': [monster] })],
  ['a dnd5e actor', mangled({ 'fvtt-Actor-a.json': dnd5e })],
  ['a pf2e actor', mangled({ 'fvtt-Actor-a.json': pf2e })],
  ['a scene', withPicture({ 'fvtt-Scene-a.json': scene })],
  ['a calendar of Kanka', mangled({ 'info.json': {}, 'campaign.json': {}, 'a/b.json': calendar })],
  ['the data of plugins', withPicture(plugins)],
  ['a spreadsheet of creatures', spreadsheet('Monster,CR,AC,HP,Speed,Saves,Actions')],
  ['a roster', spreadsheet('Name,Notes,Tags,Skills,Age,Arbiter key,Arbiter data')],
  ['a zip of notes', scratched({ 'a.zip': zipOf({ 'a.md': BITE, 'b/c.gif': picture() }) })],
  ['a zipped roster', scratched({ 'a.zip': zipOf({ 'a.csv': 'Name\nAnn' }) })],
])('%s, mangled, is previewed or refused', async (_, files) => {
  expect(await fuzz(files, 30, transferring().look)).toBe(true);
});

test('a LevelDB pack, scratched, is previewed or refused', async () => {
  const folder = scratchFolder();
  const pack = new ClassicLevel(folder);
  await pack.put('!actors!a', JSON.stringify(dnd5e));
  await pack.compactRange('!', '~');
  await pack.put('!actors!b', JSON.stringify(pf2e));
  await pack.close();
  const files = readdirSync(folder)
    .filter((name) => !name.startsWith('LO'))
    .map((name) => [`pack/${name}`, readFileSync(join(folder, name))]);
  expect(await fuzz(scratched(Object.fromEntries(files)), 30, transferring().look)).toBe(true);
});
