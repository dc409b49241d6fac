import { keyBy, omit } from 'es-toolkit';
import { figure } from '#shared/rules/figure.ts';
import { columnsIn, findings, namesIn, numbersInCsv } from '#shared/rules/sheetParts.ts';
import type { SheetType } from '#shared/rules/system.ts';
import type { Values } from '#shared/model/list.ts';
import type { Charts } from '#shared/rules/chart.ts';
import { levelOnePp } from '../artifacts/powers.ts';
import { describePart } from '../sheetParts.ts';
import { specialtyWarnings, trainingWarnings } from './arms.ts';
import { numbersOf, skillsOf } from './scores.ts';
import { lifePoints, socialInitiative, socialLp } from './body.ts';
import { characterClock } from './clock.ts';
import { knowledgeFigures, knowledgeWarnings } from './knowledge.ts';
import { raceFigures, raceWarnings, sheeleFigures, sheeleWarnings } from './raceAndSheele.ts';
import { characterBlocks } from './statBlock.ts';
import { characterSheet, type CharacterSheet } from './sheet.ts';
import { elanWarnings, pointsLeft, traitWarnings } from './traits.ts';

const valuesOf = (sheet: CharacterSheet, charts: Charts): Values => ({
  class: sheet.class,
  level: sheet.level,
  gnosis: sheet.gnosis,
  lp: lifePoints(sheet, charts).value,
  socialLp: socialLp(sheet, charts).value,
  stock: levelOnePp(Object.values(sheet.stock)).value,
  sheele: sheet.sheele?.type,
  la: sheet.race && raceFigures(sheet.race).la.value,
});

export const characterSheetType: SheetType<CharacterSheet> = {
  schema: characterSheet,
  describe: describePart,
  csv: numbersInCsv(characterSheet, {
    level: 'Anima level',
    gnosis: 'Gnosis',
    natura: 'Natura',
    presence: 'Anima Presence',
    zeon: 'Zeon',
  }),
  clock: characterClock,
  statBlock: characterBlocks,

  figures: (sheet, { charts }) => ({
    lp: lifePoints(sheet, charts),
    socialLp: socialLp(sheet, charts),
    socialInitiative: socialInitiative(sheet, charts),
    stock: levelOnePp(Object.values(sheet.stock)),
    cpLeft: pointsLeft(sheet),
    ...knowledgeFigures(sheet, charts),
    ...sheeleFigures(sheet, charts),
    ...(sheet.race && raceFigures(sheet.race)),
  }),

  diceValues(sheet, { charts }) {
    const { level, presence, gnosis, zeon } = sheet;
    const typed = { ...sheet.stats, Level: level, Presence: presence, Gnosis: gnosis, Zeon: zeon };
    const figures = [
      ...Object.entries(typed).map(([name, score]) =>
        figure(name, Number(score), 'From the sheet', { [name]: Number(score) }),
      ),
      ...numbersOf(sheet, charts),
      ...skillsOf(sheet, charts),
    ];
    return keyBy(figures, ({ label }) => label);
  },

  values: valuesOf,
  playersValues: (sheet, { charts }) => omit(valuesOf(sheet, charts), ['gnosis']),
  columns: columnsIn('Anima', {
    class: { label: 'Class', type: 'text' },
    level: { label: 'Level' },
    gnosis: { label: 'Gnosis' },
    lp: { label: 'Life Points', derived: true },
    socialLp: { label: 'Social LP', derived: true },
    stock: { label: 'Stock in level 1 PP', derived: true },
    sheele: { label: 'Sheele', type: 'text' },
    la: { label: 'Level adjustment', derived: true },
  }),

  text: (sheet) => [
    sheet.sheele?.name,
    sheet.race?.name,
    ...namesIn(sheet.stock, sheet.knowledge, sheet.advantages, sheet.disadvantages, sheet.gifts),
    ...namesIn(sheet.otherSkills, sheet.race?.powers, sheet.sheele?.improvements),
    ...namesIn(sheet.training, sheet.psychic, sheet.rituals, sheet.specialties),
    ...Object.values(sheet.elan).map(({ patron }) => patron),
  ],

  audit: {
    check: (sheet, charts) =>
      findings({
        Knowledge: knowledgeWarnings(sheet, charts),
        'Creation Points': traitWarnings(sheet, charts),
        Elan: elanWarnings(sheet, charts),
        'Monster races': raceWarnings(sheet),
        Sheele: sheeleWarnings(sheet, charts),
        Training: trainingWarnings(sheet, charts),
        Specialties: specialtyWarnings(sheet, charts),
      }),
  },
};
