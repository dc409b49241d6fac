import { sum } from 'es-toolkit';
import { z } from 'zod';
import { Refusal } from '#shared/refusal.ts';
import { wholeNumber } from '#shared/values.ts';
import { figure } from '#shared/rules/figure.ts';
import { defineRule } from '#shared/rules/rule.ts';
import { points } from './basics.ts';
import { level, resistance } from './formulas.ts';

const spellMR = z
  .array(resistance)
  .min(1, 'Give the MR of at least one spell.')
  .max(200, 'Give at most 200 spells.');

export const BREWING_DAYS = 7;

export const potion = defineRule({
  name: 'chivalry.potion',
  title: 'Potion',
  section: 'Potions',
  input: z.strictObject({ charges: points('Charges'), spellMR }),
  run(given) {
    const MR = sum(given.spellMR);
    if (MR === 0) throw new Refusal('The spells of a potion need an MR of at least 1 in all.');
    return {
      doses: figure('Doses', Math.floor(given.charges / MR), 'Charges / total MR, rounded down', {
        Charges: given.charges,
        'Total MR': MR,
      }),
      days: figure('Days to brew', BREWING_DAYS, 'The same for any potion', { Days: BREWING_DAYS }),
    };
  },
});

const GRADES = ['simple', 'lesser', 'greater'] as const;

export const scroll = defineRule({
  name: 'chivalry.scroll',
  title: 'Scroll',
  section: 'Scrolls',
  input: z.strictObject({ spellMR }),
  run(given) {
    const MR = sum(given.spellMR);
    const rank = given.spellMR.length > 1 || MR >= 8 ? 2 : MR >= 4 ? 1 : 0;
    const terms = { 'Total MR': MR, Spells: given.spellMR.length };
    return {
      grade: figure('Grade', GRADES[rank], 'Lesser from MR 4; greater from 8, or combined', terms),
      gems: figure(
        'Gems',
        rank + 1,
        '1 for a simple scroll, 2 for a lesser, 3 for a greater',
        terms,
      ),
      hours: figure('Hours to write', MR, 'An hour for each MR', { 'Total MR': MR }),
    };
  },
});

export const spellText = defineRule({
  name: 'chivalry.spellText',
  title: 'Spell text',
  section: 'Spell Texts',
  input: z.strictObject({ spellMR }),
  run(given) {
    const MR = sum(given.spellMR);
    return { pages: figure('Pages', MR, 'A page for each MR', { 'Total MR': MR }) };
  },
});

export const demonRank = z.enum(['imp', 'malebranche', 'powerOrPrincipality', 'other']);
const PAGES = { imp: 1, malebranche: 10, powerOrPrincipality: 100, other: 50 };

export const grimoire = defineRule({
  name: 'chivalry.grimoire',
  title: 'Grimoire of one demon',
  section: 'Grimoires',
  input: z.strictObject({ demon: demonRank }),
  run({ demon }) {
    const pages = PAGES[demon];
    const terms = { Pages: pages };
    return {
      pages: figure(
        'Pages',
        pages,
        'Imp 1, Malebranche 10, power or principality 100, else 50',
        terms,
      ),
      days: figure('Days of research', pages, 'A day for each page', terms),
      modifier: figure('Demon Lore modifier', -pages, '−1 for each page', terms),
      minutes: figure('Minutes to use', 10 * pages, '10 for each page', terms),
    };
  },
});

export const treatise = defineRule({
  name: 'chivalry.treatise',
  title: 'Treatise',
  section: 'Treatises',
  input: z.strictObject({ baseMR: resistance, ML: level, TSC: wholeNumber('TSC', 0, 100) }),
  run({ baseMR, ML, TSC }) {
    const most = ML * TSC;
    return {
      pages: figure('Pages', 100 * baseMR, '100 for each base MR', { 'Base MR': baseMR }),
      mostPages: figure('Most pages', most, "The author's ML × TSC in the Method", { ML, TSC }),
      highestMR: figure('Highest base MR', Math.floor(most / 100), 'Most pages / 100', {
        'Most pages': most,
      }),
    };
  },
});
