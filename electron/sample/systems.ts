import { DAY, HOUR } from '#shared/rules/calendar/units.ts';
import type { SampleFiller, Sample } from './filler.ts';
import { realmFor, rows } from './realmFor.ts';
import { REALMS } from './world.ts';

function addChivalry(sample: Sample, now: number): void {
  const add = realmFor(sample, 'chivalry', {
    name: 'Aldermarch',
    body: 'Castles, abbeys and long memories. Magick here is a trade, learnt from books and paid for in sweat.',
  });
  const [flame, ward] = [
    { name: 'Candle to Bonfire', MR: 3, FP: 4 },
    { name: 'Bar the Door', MR: 2, FP: 3 },
  ];
  const mage = 'Magister Hewe';
  add(
    'npc',
    mage,
    'Keeps the abbey’s library, and several things that the abbot has not asked about.',
    {
      CON: 16,
      STR: 9,
      DIS: 17,
      mode: 'Thaumaturgy',
      PSF: 78,
      aspect: 'well',
      firstRest: 5,
      fatigueSpent: 9,
      methods: rows({
        fire: { name: 'Fire', BCS: 30, PSF: 48 },
        wards: { name: 'Wards', BCS: 20, PSF: 55 },
      }),
      skills: rows({
        calligraphy: { name: 'Calligraphy & Illumination', BCS: 30, PSF: 45 },
        demonLore: { name: 'Demon Lore', BCS: 20, PSF: 52 },
      }),
      spells: rows({
        flame: { ...flame, methodId: 'fire' },
        ward: { ...ward, methodId: 'wards' },
        smoke: { name: 'Walking Smoke', MR: 5, FP: 6, methodId: 'fire', learnt: false },
      }),
      formulas: rows({
        welcome: {
          name: 'The Warm Welcome',
          parts: rows({ first: { spellId: 'ward' }, second: { spellId: 'flame' } }),
          trigger: 'when',
          condition: 'A stranger opens the library after compline',
          paid: 7,
        },
      }),
    },
  );
  const makerId = sample.idOf(mage);
  const work = (name: string, body: string, sheet: object): void =>
    add('item', name, body, { makerId, state: 'ready', ...sheet }, mage);
  const spells = rows({ flame: { ...flame, method: 'Fire' } });
  work('Hearth Cordial', 'On the back of the stove since the start of the week.', {
    type: 'potion',
    state: 'brewing',
    madeAt: now - 3 * DAY,
    charges: 14,
    spells,
  });
  work('Scroll of the Shut Door', 'The vellum is cut and the garnet is ground.', {
    type: 'scroll',
    state: 'design',
    phrase: 'Not tonight',
    spells: rows({ ward: { ...ward, method: 'Wards' } }),
  });
  work('The Thin Black Book', 'Hewe trusts both chapters.', {
    type: 'grimoire',
    demons: rows({
      imp: { name: 'Snuffwick', rank: 'imp', research: 'exact' },
      claw: { name: 'Gaffhook', rank: 'malebranche', research: 'misleading' },
    }),
  });
  work('A Warm Pebble', 'For throwing.', {
    type: 'stored',
    madeAt: now - 6 * DAY,
    ML: 11,
    TSC: 78,
    pounds: 0.3,
    condition: 'It strikes wood',
    spells,
  });
}

function addSolar(sample: Sample, now: number): void {
  const add = realmFor(sample, 'solar', {
    name: 'Noonside',
    body: 'A grey city of trams and filing cabinets, where a few clerks have begun to wake.',
  });
  const psychic = 'Colette Ferrant';
  add('npc', psychic, 'Works in Lost Property, and always knows whose it is.', {
    solarKa: 16,
    CON: 12,
    primary: 'Mind',
    secondary: 'Space',
    skills: {
      Charm: 20,
      Empathy: 45,
      'Mind Reading': 35,
      'Spatial Reading': 40,
      'Expand Space': 35,
    },
    auraSpent: 3,
  });
  const charges = rows({ roomy: { power: 'Expand Space', pounds: 40, until: now + 5 * HOUR } });
  add('item', 'Colette’s Handbag', 'Holds a bicycle, for now.', { charges }, psychic);
}

function addEnergy(sample: Sample, now: number): void {
  const add = realmFor(sample, 'energy', {
    name: 'The Thousand Doors',
    body: 'A plain of salt with doorframes standing in it. Its sorcerers charge by the round.',
  });
  const [here, island] = [sample.idOf('The Thousand Doors'), sample.idOf('Stillpoint')];
  const onRealm = (id: number, patch: Record<string, unknown>): unknown =>
    sample.campaign.call('sheet.update', { ids: [id], system: 'energy', patch });
  onRealm(island, { distances: { [here]: 27 } });
  onRealm(here, {
    portals: rows({ toll: { toId: island, spaces: 3, defiance: 7, until: now + 600 } }),
  });
  const sorcerer = 'Ixa the Doorwright';
  add('npc', sorcerer, 'Has been everywhere once, and recommends very little of it.', {
    intuition: 8,
    defiance: 7,
    willpower: 5,
    mostEnergy: 35,
    spells: rows({
      sleet: { name: 'Glass Sleet', power: 'impactBlast', intensity: 9, targets: 4 },
      stay: { name: 'Stay a While', power: 'mentalHold', intensity: 6, rounds: 10 },
      door: { name: 'Toll Door', power: 'portal', targets: 3, rounds: 100 },
    }),
  });
  const spells = rows({
    murk: { name: 'Salt Murk', power: 'alter', intensity: 6, targets: 20, rounds: 5 },
    peek: { name: 'Keyhole', power: 'project', targets: 100, rounds: 10 },
  });
  add('item', 'The Hinge Psalter', 'Bound in brass; it creaks.', { spells }, sorcerer);
}

export const addSystems: SampleFiller = (sample) => {
  const { campaign, idOf } = sample;
  for (const { name } of REALMS)
    campaign.call('entry.update', { id: idOf(name), set: { details: { systems: ['sicarius'] } } });
  const { now } = campaign.call('campaign.get', {});
  for (const add of [addChivalry, addSolar, addEnergy]) add(sample, now);
};
