import { expect, test } from 'vitest';
import { DAY, HOUR } from '#shared/rules/calendar/units.ts';
import { Charts } from '#shared/rules/chart.ts';
import { levelChart, magickLevel } from './basics.ts';
import { calculate } from '#shared/rules/rule.ts';
import { SOUND } from '#electron/testing.ts';
import { campaignWith } from '#electron/features/systems/testing.ts';

const FLAME = { name: 'Flame', MR: 4, FP: 5 };

/** ML 7, 30 FP, and a TSC of 60 in everything. */
function workshop(more = {}) {
  const campaign = campaignWith('chivalry');
  const sixty = (name, order = 0) => ({ name, order, BCS: 20, PSF: 40 });
  const hewe = campaign.make('npc', 'Hewe', {
    CON: 16,
    DIS: 14,
    PSF: 58,
    mode: 'Hex',
    firstRest: 4,
    methods: { fire: sixty('Fire'), wards: sixty('Wards', 1) },
    skills: { lore: sixty('Demon Lore'), pen: { ...sixty('Calligraphy', 1), PSF: 50 } },
    spells: {
      flame: { ...FLAME, methodId: 'fire' },
      bar: { name: 'Bar', MR: 2, FP: 3, methodId: 'wards', order: 1 },
    },
    ...more,
  });
  const spells = { a: { ...FLAME, method: 'Fire' } };
  return {
    ...campaign,
    hewe,
    spent: () => campaign.sheet(hewe).fatigueSpent,
    work: (type, sheet = {}) =>
      campaign.make('item', 'It', { type, makerId: hewe, spells, ...sheet }, hewe),
  };
}

test.each([
  [60, 9, 0, 'a success'],
  [60, 10, 0, 'a critical success'],
  [61, 10, 0, 'a critical failure'],
  [60, 9, 1, 'a critical success'],
  [61, 9, 1, 'a failure'],
])('a casting with %i and %i, bonus %i, is %s', (roll, crit, critBonus, words) => {
  const { perform, hewe, spent } = workshop();
  expect(perform('cast', hewe, { critBonus }, [roll, crit])).toContain(`Flame is ${words}.`);
  expect(spent()).toBe(5);
});

test('rest gives an hour in all however it is split, and then only sleep helps', () => {
  const { perform, plan, advance, now, hewe, spent } = workshop({ fatigueSpent: 25, nightRest: 8 });
  const start = now();
  for (const minutes of [10, 25, 25]) perform('rest', hewe, { minutes });
  expect([spent(), now() - start]).toEqual([25 - 4 - 5 * 2, HOUR]);
  expect(plan('rest', hewe).obstacle).toContain('takes sleep');
  advance(DAY);
  expect(spent()).toBe(3);
});

test("an edit of the level chart reaches the mage's column", () => {
  const { call } = workshop();
  const level = () =>
    call('table.page', { query: { list: 'roster' }, columns: ['chivalry.ML'] }).rows[0].cells;
  expect(level()).toEqual({ 'chivalry.ML': 7 });
  call('chart.set', {
    chart: 'chivalry.magickLevels',
    row: 'ML 7',
    column: 'Least PMF',
    value: 59,
  });
  expect(level()).toEqual({ 'chivalry.ML': 6 });
});

test('a potion brews for seven days and is drunk dose by dose', () => {
  const { work, perform, plan, advance } = workshop();
  expect(plan('make', work('potion', { charges: 3 })).obstacle).toContain('too few');
  const potion = work('potion', { charges: 11 });
  perform('make', potion);
  advance(7 * DAY - 1);
  expect(plan('drink', potion).obstacle).toBe('It is brewing.');
  expect(advance(1)).toContain('It is brewed.');
  expect(perform('drink', potion)).toContain('1 dose left');
  perform('drink', potion);
  expect(plan('drink', potion).obstacle).toBe('It is used up.');
});

test('a scroll costs hours and Fatigue, can be spoilt or go off, and is read once', () => {
  const { work, perform, plan, sheet, now, make, spent } = workshop();
  const [scroll, start] = [work('scroll'), now()];
  expect(perform('make', scroll, { passTime: false }, [71, 10])).toContain('Flame goes off');
  expect(sheet(scroll).state).toBe('spoilt');
  perform('make', scroll, {}, [70, 1]);
  expect([sheet(scroll).state, spent(), now() - start]).toEqual(['ready', 10, 4 * HOUR]);
  expect(plan('make', scroll).obstacle).toBe('It is made already.');

  const pupil = make('npc', 'Pupil', { methods: { own: { name: 'fire' } } });
  perform('copy', scroll, { mage: [pupil] });
  expect(Object.values(sheet(pupil).spells)).toMatchObject([
    { ...FLAME, methodId: 'own', learnt: false },
  ]);
  perform('read', scroll);
  expect(plan('read', scroll).obstacle).toBe('It is used up.');
});

test('a mage who was fresh when a scroll was begun still recovers in the morning that it crosses', () => {
  const { work, perform, advance, now, spent, call } = workshop({ nightRest: 3 });
  advance(DAY + 4 * HOUR - (now() % DAY));
  perform('make', work('scroll'), {}, [70, 1]);
  expect([now() % DAY, spent()]).toEqual([8 * HOUR, 5 - 3]);
  expect(call('campaign.check', {})).toEqual(SOUND);
});

test('a spell that is not learnt needs a text of the same Mode', () => {
  const { work, patch, plan, perform, hewe } = workshop();
  patch(hewe, { spells: { flame: { learnt: false } } });
  const text = work('text', { state: 'ready', mode: 'Druid' });
  expect(plan('cast', hewe).warnings).toEqual([expect.stringContaining('no text of this Mode')]);
  patch(text, { mode: 'hex' });
  expect(perform('cast', hewe, {}, [1, 1])).toContain('twice as long');
});

test.each([
  [50, 1, 'sound', 70],
  [50, 10, 'exact', 99],
  [51, 1, 'useless', 20],
  [51, 10, 'misleading', 20],
])('research with %i and %i is %s', (roll, crit, research, TSC) => {
  const { work, perform, plan, sheet, now, hewe } = workshop();
  const demons = { d: { name: 'Gaffhook', rank: 'malebranche' } };
  const [book, start] = [work('grimoire', { demons }), now()];
  perform('research', book, {}, [roll, crit]);
  expect([sheet(book).demons.d.research, now() - start]).toEqual([research, 10 * DAY]);
  const given = { demon: `${book} d`, modifier: -40 };
  expect(plan('cast', hewe, given).values).toMatchObject({
    'Total Success Chance': TSC,
    'Minutes to use': 100,
  });
  expect(perform('cast', hewe, given, [1, 1]).includes('possess')).toBe(research === 'misleading');
});

test("a treatise is limited by its author's ML × TSC", () => {
  const { work, plan } = workshop();
  const warnings = (baseMR) => plan('make', work('treatise', { method: 'Fire', baseMR })).warnings;
  expect(warnings(4)).toEqual([]);
  expect(warnings(5)).toEqual(['It takes 500 pages, and its author can write 420.']);
});

test('a stored spell fades from the fourth of its seven days, and is then gone', () => {
  const { work, perform, plan, advance, sheet } = workshop();
  const pebble = work('stored', { pounds: 0.5 });
  expect(plan('make', pebble).warnings).toEqual([expect.stringContaining('need 0.6 pounds')]);
  perform('make', pebble);
  const chances = [3 * DAY - 1, 1, 3 * DAY].map((seconds) => {
    advance(seconds);
    return plan('setOff', pebble).values['Targeting chance'];
  });
  expect(chances).toEqual([60, 40, 25]);
  expect(advance(DAY)).toContain('faded away');
  expect(sheet(pebble).state).toBe('spent');
});

test('a conditional formula is paid ahead, can be disarmed, and goes off as a Word of Guard', () => {
  const parts = Object.fromEntries(
    ['bar', 'flame', 'flame', 'flame'].map((spellId, order) => [order, { spellId, order }]),
  );
  const formulas = { f: { name: 'Welcome', parts, trigger: 'when', armed: false } };
  const { perform, plan, patch, hewe, spent, sheet } = workshop({ formulas });
  perform('prepareFormula', hewe, { FP: 10 });
  expect(plan('castFormula', hewe).obstacle).toBe('Welcome is disarmed.');
  patch(hewe, { formulas: { f: { armed: true } } });
  expect(plan('castFormula', hewe).values).toEqual({
    'Total Success Chance': 60 - 12 - 7,
    'Fatigue cost': 8,
  });
  expect(perform('castFormula', hewe, {}, [41, 1])).toContain('Word of Guard, is a success');
  expect([spent(), sheet(hewe).formulas.f.paid]).toEqual([18, 0]);
});

test('channelling moves Fatigue, is harder when resisted, and gives a donor no sheet', () => {
  const { make, add, perform, sheet, hewe, spent } = workshop();
  const [pupil, ox] = [make('npc', 'Pupil'), add('npc', 'Ox')];
  perform('channel', hewe, { donor: [pupil], FP: 6, cost: 1 }, [70, 1]);
  expect([spent(), sheet(pupil).fatigueSpent]).toEqual([-5, 6]);
  const forced = { donor: [ox], FP: 2, willing: false };
  expect(perform('channel', hewe, forced, [50, 10, 41, 1])).toContain('Channelling is a failure');
  perform('channel', hewe, forced, [50, 9, 50, 1]);
  expect([spent(), sheet(ox)]).toEqual([-7, undefined]);
});

test("a grimoire's card tells players nothing of its research, and nobody anything once the system is off", () => {
  const { work, call } = workshop();
  const id = work('grimoire', { demons: { d: { name: 'Gaffhook', research: 'misleading' } } });
  call('entry.reveal', { ids: [id], visibility: 'players' });
  call('print.revealNumbers', { id, visibility: 'players' });
  const card = (command) => JSON.stringify(call(command, { document: 'cards', ids: [id] }));
  expect(card('print.document')).toContain('misleading');
  expect(card('players.document')).toContain('Gaffhook');
  expect(card('players.document')).not.toContain('misleading');
  call('system.switch', { id: 'chivalry', on: false });
  expect(card('print.document')).not.toContain('Gaffhook');
});

test('the Magick Level calculator reads the chart as the campaign has it', () => {
  const edited = new Charts([
    { chart: levelChart.id, row: 'ML 12', column: 'Least PMF', value: 88 },
  ]);
  expect(calculate(magickLevel, { PMF: 88 }).values.ML).toBe(11);
  expect(calculate(magickLevel, { PMF: 88 }, edited).values.ML).toBe(12);
});
