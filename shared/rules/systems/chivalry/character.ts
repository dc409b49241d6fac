import {
  columnsIn,
  describeBy,
  findings,
  namesIn,
  numbersInCsv,
} from '#shared/rules/sheetParts.ts';
import type { SheetType } from '#shared/rules/system.ts';
import { type ClockProcess, MORNING, nextMorning } from '#shared/rules/world/clock.ts';
import { group } from './deedParts.ts';
import { magickFactor } from './basics.ts';
import { fatigueLeft, formulaFaults, levelOf, type Mage, mageSheet } from './mage.ts';
import { mageBlocks } from './statBlock.ts';

/** Sleep brings Fatigue back, and what was channelled in beyond the usual does not outlast it. */
const sleep: ClockProcess<Mage> = {
  pace: ({ fatigueSpent }) => (fatigueSpent === 0 ? undefined : MORNING),
  next: ({ fatigueSpent }, { world }) => (fatigueSpent === 0 ? undefined : nextMorning(world.now)),
  tick(mage) {
    mage.fatigueSpent = Math.max(0, mage.fatigueSpent - (mage.nightRest ?? Infinity));
    mage.restedMinutes = 0;
  },
  summarise: (before, after) => [['FP', before.fatigueSpent - after.fatigueSpent]],
};

export const mageSheetType: SheetType<Mage> = {
  schema: mageSheet,
  clock: sleep,
  describe: describeBy({
    role: 'the calling',
    aspect: 'the aspect',
    mode: 'the Mode',
    firstRest: 'the rest rate',
    nightRest: 'the sleep rate',
    fatigueSpent: 'Fatigue',
    methods: 'the Methods',
    skills: 'the skills',
    spells: 'the spells',
    formulas: 'the formulas',
  }),
  atCreation: () => ({
    skills: {
      calligraphy: { name: 'Calligraphy & Illumination', order: 1 },
      demonLore: { name: 'Demon Lore', order: 2 },
    },
  }),
  text: ({ mode, methods, spells, formulas }) => [
    mode,
    ...namesIn(methods, spells, formulas),
    ...Object.values(formulas).map(({ condition }) => condition),
  ],
  figures: (mage, { charts }) => ({
    ...magickFactor.run(mage),
    ML: levelOf(mage, charts),
    FP: fatigueLeft(mage),
  }),
  values: (mage, charts) => ({
    mode: mage.mode || undefined,
    PMF: magickFactor.run(mage).PMF.value,
    ML: levelOf(mage, charts).value,
    FP: fatigueLeft(mage).value,
  }),
  columns: columnsIn(group, {
    mode: { label: 'Mode', title: 'Mode of Magick', type: 'text' },
    PMF: { label: 'PMF', title: 'Personal Magick Factor', derived: true },
    ML: { label: 'ML', title: 'Magick Level', derived: true },
    FP: { label: 'FP', title: 'Fatigue Points left', derived: true },
  }),
  csv: numbersInCsv(mageSheet, {
    CON: 'Mage CON',
    STR: 'Mage STR',
    DIS: 'Mage DIS',
    PSF: 'Mage PSF',
  }),
  audit: {
    check: (mage) =>
      findings({
        'Faulty formulas': Object.values(mage.formulas).flatMap((formula) =>
          formulaFaults(mage, formula),
        ),
      }),
  },
  statBlock: mageBlocks,
};
