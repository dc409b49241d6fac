// An item that a mage makes.
import { z } from 'zod';
import { keysOf, requiredText, rowId, text, wholeNumber } from '#shared/values.ts';
import { DAY } from '#shared/rules/calendar/units.ts';
import type { Charts } from '#shared/rules/chart.ts';
import { type Figure, figure, sumOf } from '#shared/rules/figure.ts';
import { inOrder, rowsOf } from '#shared/rules/rows.ts';
import { instant } from '#shared/model/instant.ts';
import { points } from './basics.ts';
import { successChance } from './check.ts';
import { demonRank, grimoire, potion, scroll, spellText, treatise } from './crafts.ts';
import { level, resistance, storedSpell } from './formulas.ts';
import {
  combinationTerms,
  condition,
  levelOf,
  type Mage,
  methodNamed,
  mode,
  spellFacts,
  totalMR,
} from './mage.ts';

export const WORK_NAMES = {
  potion: 'Potion',
  scroll: 'Scroll',
  text: 'Spell text',
  grimoire: 'Grimoire',
  treatise: 'Treatise',
  stored: 'Stored spell',
};
export type WorkType = keyof typeof WORK_NAMES;

export const STATE_NAMES = {
  design: 'Not made yet',
  brewing: 'Brewing',
  ready: 'Ready',
  spoilt: 'Spoilt',
  spent: 'Used up',
};

const methodName = text('A Method', 200).default('');
const weighs = 'The weight must be from 0 to 100,000 pounds.';

/** The values of every type lie side by side, so that changing the type loses nothing. */
export const workSheet = z.looseObject({
  type: z.enum(keysOf(WORK_NAMES)).default('potion'),
  state: z.enum(keysOf(STATE_NAMES)).default('design'),
  makerId: rowId.optional(),
  /** When the brewing began, or the spell was stored. */
  madeAt: instant.optional(),
  spells: rowsOf({ ...spellFacts, method: methodName }, 'spells'),
  charges: points('Charges').default(0),
  dosesSpent: points('Doses spent').default(0),
  phrase: text('A trigger phrase', 500).default(''),
  mode,
  method: methodName,
  baseMR: resistance.default(1),
  demons: rowsOf(
    {
      name: requiredText('The name of a demon'),
      rank: demonRank.default('imp'),
      research: z.enum(['none', 'sound', 'exact', 'useless', 'misleading']).default('none'),
    },
    'demons',
  ),
  /** The maker's, when it was made. */
  ML: level.default(1),
  TSC: wholeNumber('TSC', 0, 100).default(0),
  pounds: z.number({ error: weighs }).min(0, weighs).max(100_000, weighs).default(1),
  condition,
  armed: z.boolean().default(true),
});
export type Work = z.infer<typeof workSheet>;
type WorkSpell = Work['spells'][string];

export const holdsSpells = (type: WorkType): boolean => type !== 'grimoire' && type !== 'treatise';

export const spellsOf = (work: Work): WorkSpell[] => inOrder(work.spells).map(([, spell]) => spell);

export const spellNames = (work: Work): string =>
  spellsOf(work)
    .map(({ name }) => name)
    .join(', ');

export function dosesOf(work: Work): Figure | undefined {
  const spellMR = spellsOf(work).map(({ MR }) => MR);
  return totalMR(spellsOf(work)) > 0 ? potion.run({ ...work, spellMR }).doses : undefined;
}

export const dosesLeft = (work: Work): number =>
  Math.max(0, (dosesOf(work)?.value ?? 0) - work.dosesSpent);

/** The day of the casting is day 1. */
export function storageOf(work: Work, now?: number): ReturnType<typeof storedSpell.run> {
  const passed = now === undefined ? 0 : Math.max(0, now - (work.madeAt ?? now));
  const day = Math.floor(passed / DAY) + 1;
  return storedSpell.run({ MR: totalMR(spellsOf(work)), ML: work.ML, day });
}

export function targetingOf(work: Work, now: number): Figure {
  return sumOf('Targeting chance', "The maker's TSC, less any combination and fading", [
    { label: 'TSC', value: work.TSC },
    ...combinationTerms(spellsOf(work).map(({ method }) => method)),
    { label: 'Fading', value: storageOf(work, now).modifier.value },
  ]);
}

/** What the workshop shows and the card prints. None of it depends on the date. */
export function workFigures(work: Work): Record<string, Figure<number | string>> {
  const spellMR = spellsOf(work).map(({ MR }) => MR);
  if (work.type === 'treatise') return treatise.run(work);
  if (work.type === 'grimoire') {
    const terms = inOrder(work.demons).map(([, { name, rank }]) => ({
      label: name,
      value: grimoire.run({ demon: rank }).pages.value,
    }));
    return { pages: sumOf('Pages', 'The pages of each demon', terms) };
  }
  if (spellMR.length === 0) return {};
  if (work.type === 'scroll') return scroll.run({ spellMR });
  if (work.type === 'text') return spellText.run({ spellMR });
  if (work.type === 'stored') {
    const { pounds, lastsDays } = storageOf(work);
    return { pounds, lastsDays };
  }
  return dosesOf(work)
    ? potion.run({ ...work, spellMR })
    : { doses: figure('Doses', 0, 'Its spells need an MR of at least 1', { 'Total MR': 0 }) };
}

/** The work with the numbers that it takes from its maker. */
export function asMadeBy(work: Work, mage: Mage, charts: Charts): Work {
  const wanted = work.type === 'treatise' ? work.method : (spellsOf(work)[0]?.method ?? '');
  const method = mage.methods[methodNamed(mage, wanted) ?? ''];
  const TSC = method ? successChance(method).value : 0;
  return { ...work, ML: levelOf(mage, charts).value, TSC, mode: mage.mode };
}

/** Where a work departs from the book, given the ML and TSC that it holds. */
export function workFaults(work: Work): string[] {
  if (work.type === 'treatise') {
    const { pages, mostPages } = treatise.run(work);
    return pages.value > mostPages.value
      ? [`It takes ${pages.value} pages, and its author can write ${mostPages.value}.`]
      : [];
  }
  const needed = storageOf(work).pounds.value;
  return work.type === 'stored' && work.pounds < needed
    ? [`Its spells need ${needed} pounds of material, and it weighs ${work.pounds}.`]
    : [];
}
