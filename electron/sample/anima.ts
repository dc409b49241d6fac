import type { SampleFiller, Sample } from './filler.ts';
import { realmFor, rows } from './realmFor.ts';

type Add = ReturnType<typeof realmFor>;

const REALM = 'Cinder Reach';
const GUILD = 'The Renderers’ Lodge';
const ARTIFICER = 'Gerda Varnhagen';
const HUNTER = 'Kestrel Dunmore';
const ADVOCATE = 'Advocate Pell';
const BEAST = 'Slag Sphinx';

const list = (...items: object[]): Record<string, object> =>
  rows(Object.fromEntries(items.map((item, index) => [`row${index + 1}`, item])));

function addPeople(add: Add): void {
  add(
    'npc',
    ARTIFICER,
    'Buys anything that was recently alive and unusual. Her **Stock** is short of what her lantern needs.',
    {
      class: 'Wizard',
      level: 6,
      presence: 55,
      gift: true,
      zeon: 640,
      fullZeon: 700,
      numbers: { 'Magic Accumulation': 40, 'Magic Resistance': 65 },
      stats: { INT: 10, POW: 9, WP: 8, PER: 7, DEX: 8 },
      skills: {
        Occult: 210,
        Alchemy: 170,
        Animism: 130,
        Design: 150,
        Forging: 120,
        Art: 110,
        Medicine: 90,
        Memorize: 80,
        Persuasion: 110,
        Composure: 70,
      },
      soulTubes: 2,
      stock: list(
        { name: 'Basilisk scale', level: 2, pp: 90 },
        { name: 'Furnace pearl', level: 3, pp: 10 },
        { name: 'Soul of a mine canary', level: 1, pp: 20, soul: true },
      ),
      knowledge: list(
        { name: 'Latin', field: 'Languages', score: 200, native: true },
        { name: 'Beasts of the slag', field: 'Occult', score: 280, boons: 1 },
        { name: 'Chemistry', field: 'Sciences', score: 240 },
      ),
      discounts: list({ field: 'Sciences', band: 2 }),
      sheele: { name: 'Wick', type: 'Fire', level: 3 },
      advantages: list({ name: 'Carving Expert' }, { name: 'Surgeon’s Hands' }),
      elan: list({ patron: 'Ymir', score: 25 }),
      gifts: list({ name: 'Matter in the Hands' }, { name: 'Material Limit' }),
    },
  );
  add(
    'npc',
    HUNTER,
    'Part gargoyle, on her mother’s side. Brings in the carcasses, and has begun to argue with her sword.',
    {
      class: 'Technician',
      level: 4,
      presence: 45,
      extraLp: 20,
      wounds: 35,
      stats: { STR: 9, AGI: 9, DEX: 8, CON: 8, WP: 11 },
      skills: {
        Attack: 150,
        Defence: 140,
        Initiative: 75,
        Tactics: 90,
        Intimidation: 80,
        Composure: 60,
        Stealth: 70,
      },
      ki: { STR: 12, AGI: 14, DEX: 12, CON: 11, POW: 8, WP: 13 },
      fullKi: { STR: 12, AGI: 14, DEX: 12, CON: 11, POW: 14, WP: 13 },
      arms: {
        weapon: 'Jagged Blade',
        armour: 2,
        multiples: 4,
        restriction: 2,
        discipline: 'Fencing',
      },
      training: list({ name: 'Fencing' }, { name: 'Articulated Armor' }),
      accumulations: { STR: 2, AGI: 3, DEX: 1, CON: 1, POW: 1, WP: 2 },
      sheele: { name: 'Flint', bond: 'Ki', type: 'Earth', level: 4, presence: 45 },
      race: {
        name: 'Gargoyle-born',
        powers: list(
          { name: 'Stone hide', dp: 60, gnosis: 10 },
          { name: 'Gliding', dp: 40, gnosis: 5 },
        ),
      },
      advantages: list(
        { name: 'Chosen Prey', cp: 2, on: 'Sphinxes' },
        { name: 'Athlete', on: 'Stealth, Climb' },
      ),
      disadvantages: list({ name: 'Rival' }),
    },
  );
  add(
    'npc',
    ADVOCATE,
    'Holds that a sphinx is a person, and means to say so in front of a magistrate.',
    {
      class: 'Paladin',
      level: 3,
      stats: { INT: 8, PER: 8, WP: 8, POW: 7 },
      skills: { Persuasion: 130, Etiquette: 100, History: 90, Style: 80 },
      elan: list({ patron: 'Lillium', score: 22 }),
    },
  );
  add('npc', 'Magistrate Orne', 'Would like his lunch.', { level: 2, stats: { INT: 7, WP: 9 } });
  add(
    'npc',
    BEAST,
    'Sleeps on the spoil heaps for the warmth. Anyone with an Anima sheet can harvest it.',
    {
      level: 12,
      size: 'Enormous',
      gnosis: 25,
      presence: 85,
      extraLp: 300,
      skills: { Attack: 160, Defence: 110, Initiative: 40 },
      arms: { damage: 80, armour: 4, attacks: 2 },
    },
  );
}

function addThings(add: Add): void {
  const ward = { name: 'Damage Barrier 60', pp: 40, level: 2 };
  const lantern = { powers: list(ward, { name: 'Summoning +30', pp: 20, level: 3 }) };
  add(
    'item',
    'Caller’s Lantern',
    'Still a drawing. It wants 10 more PP of level 3.',
    { artifact: lantern },
    ARTIFICER,
  );
  const ink = {
    method: 'runes',
    made: true,
    powers: list(ward),
    tattoo: { place: 'Chest', complexity: 'Complex' },
  };
  add('item', 'Slag-Knot Tattoo', 'Glows through a shirt.', { artifact: ink }, HUNTER);
  const demonic = {
    startingWp: 6,
    soulDp: 195,
    hold: 'Mastered',
    powers: list({ name: 'Sees in the dark', dp: 30, gnosis: 5 }),
  };
  add(
    'item',
    'Second Helping',
    'A cleaver, one soul short of its first level.',
    { demonic },
    HUNTER,
  );
  const exo = { fusion: 'Higher', kind: 'Armour', boundAt: 3, perks: { 'Physical AT +1': 2 } };
  add(
    'item',
    'Underskin Mail',
    'She keeps it behind her ribs.',
    { quality: 5, forging: { material: 'Shadow Lord skin' }, exo },
    HUNTER,
  );
  const mecha = {
    size: 'Enormous',
    design: 195,
    level: 4,
    piloting: 'Mean',
    scores: list({ name: 'Attack', score: 120 }),
  };
  add(
    'item',
    'The Porter',
    'Built to carry carcasses up the stairs.',
    { size: 'Enormous', basePresence: 120, mecha },
    ARTIFICER,
  );
}

function addLodge({ campaign, idOf }: Sample, add: Add): void {
  add('faction', GUILD, 'Licenses the cutting up of monsters.', {
    Initiate: {
      requires: 'Occult or Stealth 40',
      benefits: 'A bench, and first refusal on offal.',
    },
    Journeyman: {
      requires: 'Alchemy 100 or Attack 120',
      stipend: 120,
      benefits: 'Travel paid for a party.',
    },
    Gendo: { requires: 'Occult 200; Leadership 40', stipend: 900 },
  });
  const entryId = idOf(GUILD);
  const members = { 'Big Cheese': [], Gendo: [], Journeyman: [ARTIFICER], Initiate: [HUNTER] };
  for (const [name, holders] of Object.entries(members)) {
    const rankId = campaign.call('rank.add', { entryId, name });
    for (const holder of holders)
      campaign.call('relation.add', {
        ids: [idOf(holder)],
        type: 'member',
        otherId: entryId,
        rankId,
      });
  }
}

function addEncounter(
  { campaign, create, idOf }: Sample,
  name: string,
  mode: string,
  sides: Record<string, string>,
): void {
  create([{ kind: 'encounter', name, placeId: idOf(REALM) }]);
  const id = idOf(name);
  campaign.call('encounter.update', { id, set: { mode, seed: 1 } });
  for (const [who, side] of Object.entries(sides))
    campaign.call('combatant.add', { id, entryId: idOf(who), side });
}

export const addAnima: SampleFiller = (sample) => {
  const add = realmFor(sample, 'anima', {
    name: REALM,
    body: 'Foundry towns under a red sky, where every monster is also a list of ingredients.',
  });
  addPeople(add);
  addThings(add);
  addLodge(sample, add);
  addEncounter(sample, 'Hunt on the spoil heaps', 'anima.reverse', {
    [HUNTER]: 'Lodge',
    [ARTIFICER]: 'Lodge',
    [BEAST]: 'Beast',
  });
  addEncounter(sample, 'Is a sphinx a person?', 'anima.social', {
    [ADVOCATE]: 'Plaintiff',
    [ARTIFICER]: 'Lodge',
    'Magistrate Orne': 'Audience',
  });
};
