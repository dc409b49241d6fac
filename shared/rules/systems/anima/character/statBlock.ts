import type { Charts } from '#shared/rules/chart.ts';
import type { Pool, Section, BlockContext } from '#shared/rules/statBlock.ts';
import { inOrder } from '#shared/rules/rows.ts';
import { namesIn } from '#shared/rules/sheetParts.ts';
import { statsOf } from '../sheetParts.ts';
import { keysOf } from '#shared/values.ts';
import { trainingChart } from '../charts/arms.ts';
import { psychicChart } from '../charts/psychic.ts';
import { KI_STATS, totalKi } from '../people/sheele.ts';
import { giftsInWords } from './giftBonuses.ts';
import { combatFigures, specialtiesIn } from './arms.ts';
import { accumulationsOf, fullKi, tracksKi, zeonADay } from './energy.ts';
import { numberOf, numbersOf, skillsOf } from './scores.ts';
import { sheeleBlocks } from './sheeleBlock.ts';
import { type TraitList, traitWords } from './traitEffects.ts';
import { lifePoints, socialInitiative, socialLp } from './body.ts';
import { raceFigures } from './raceAndSheele.ts';
import { CHARACTERISTICS, type CharacterSheet } from './sheet.ts';

function traitBlock(
  title: string,
  list: TraitList,
  sheet: CharacterSheet,
  charts: Charts,
): Section {
  const described = inOrder(sheet[list]).map(([, trait]) => {
    const words = traitWords(list, trait, sheet.level, charts);
    return `${trait.name} (${trait.cp})${words && `: ${words}`}`;
  });
  return { title, text: described.join('; ') };
}

function kiBlock(sheet: CharacterSheet, charts: Charts): Section {
  const [full, accumulations] = [fullKi(sheet, charts), accumulationsOf(sheet, charts)];
  return {
    title: 'Ki',
    columns: ['Pool', 'Left', 'Full', 'A turn'],
    rows: tracksKi(sheet)
      ? KI_STATS.map((stat) => [
          CHARACTERISTICS[stat],
          sheet.ki[stat],
          full[stat],
          accumulations[stat],
        ])
      : [],
  };
}

function poolsOf(sheet: CharacterSheet, charts: Charts): Pool[] {
  const [life, social] = [lifePoints(sheet, charts), socialLp(sheet, charts)];
  const fatigue = numberOf(sheet, 'Fatigue', charts);
  return [
    {
      label: 'Life Points',
      tone: 'life',
      full: life,
      left: life.value - sheet.wounds,
      least: -9999,
      spentAt: ['wounds'],
    },
    {
      label: 'Social Life Points',
      full: social,
      left: social.value - sheet.social.lost,
      spentAt: ['social', 'lost'],
    },
    ...(fatigue
      ? [
          {
            label: 'Fatigue',
            full: fatigue,
            left: fatigue.value - sheet.fatigueSpent,
            least: -99,
            spentAt: ['fatigueSpent'],
          },
        ]
      : []),
  ];
}

export function characterBlocks(
  sheet: CharacterSheet,
  { charts, compact }: BlockContext,
): Section[] {
  const { race, arms } = sheet;
  const zeon = zeonADay(sheet, charts);
  const atTheTable: Section[] = [
    { title: 'Pools', pools: poolsOf(sheet, charts) },
    {
      title: 'Condition',
      chips: [sheet.wakesAt === undefined ? undefined : 'Senseless', sheet.carrying].flatMap(
        (text) => (text ? { text, bad: true } : []),
      ),
    },
    {
      title: 'Characteristics',
      scores: true,
      values: keysOf(CHARACTERISTICS).map((short) => ({
        label: CHARACTERISTICS[short],
        short,
        value: sheet.stats[short],
        path: ['stats', short],
      })),
    },
    {
      title: `${sheet.class}, level ${sheet.level}`,
      values: [
        ...statsOf([socialInitiative(sheet, charts)]),
        {
          label: 'Zeon',
          value: sheet.zeon + sheet.fullZeon > 0 ? sheet.zeon : undefined,
          note: sheet.fullZeon > 0 ? `of ${sheet.fullZeon}` : undefined,
          path: ['zeon'],
        },
        ...statsOf(zeon.terms.length > 0 ? [zeon] : []),
        { label: 'Ki', value: (!tracksKi(sheet) && totalKi(sheet.ki)) || undefined },
        { label: 'Black Metal pieces', value: sheet.blackMetal || undefined, path: ['blackMetal'] },
        { label: 'Size', value: sheet.size, path: ['size'] },
        { label: 'Presence', value: sheet.presence, path: ['presence'] },
      ],
    },
    {
      title: 'Combat',
      values: [
        { label: 'Weapon', value: arms.weapon },
        ...statsOf(combatFigures(sheet, charts)),
        { label: 'Armour Type', value: arms.armour || undefined, path: ['arms', 'armour'] },
        { label: 'Damage Barrier', value: arms.barrier || undefined, path: ['arms', 'barrier'] },
      ],
    },
    {
      title: 'Skills',
      values: skillsOf(sheet, charts).map((skill) => ({
        label: skill.label,
        value: skill,
        note:
          specialtiesIn(sheet, skill.label)
            .map((name) => `${name} +20`)
            .join(', ') || undefined,
        roll: { deed: 'anima.check', given: { skill: skill.label } },
      })),
    },
    {
      title: 'Other scores',
      minor: true,
      values: statsOf(numbersOf(sheet, charts).filter(({ label }) => label !== 'Fatigue')),
    },
    kiBlock(sheet, charts),
    {
      title: 'Training',
      paragraphs: namesIn(sheet.training).map((name) => ({
        name,
        text: charts.text(trainingChart, name, 'Gives'),
      })),
    },
    {
      title: 'Psychic powers',
      columns: ['Power', 'Maintained'],
      rows: namesIn(sheet.psychic).map((name) => [
        { name, roll: { deed: 'anima.psychic', given: { power: name } } },
        charts.text(psychicChart, name, 'Maintained'),
      ]),
    },
    traitBlock('Advantages', 'advantages', sheet, charts),
    traitBlock('Disadvantages', 'disadvantages', sheet, charts),
    { title: 'Specialisations', text: namesIn(sheet.specialisations).join(', ') },
    {
      title: 'Elan',
      columns: ['Patron', 'Elan', 'Gifts'],
      rows: inOrder(sheet.elan).map(([, held]) => [
        held.patron,
        held.score,
        giftsInWords(sheet, held, charts),
      ]),
    },
    ...sheeleBlocks(sheet, charts),
    {
      title: 'Soul',
      secret: true,
      values: [
        { label: 'Gnosis', value: sheet.gnosis, path: ['gnosis'] },
        { label: 'Natura', value: sheet.natura, path: ['natura'] },
      ],
    },
  ];
  if (compact) return atTheTable;
  return [
    ...atTheTable,
    {
      title: race
        ? `${race.name || 'Race'}, level adjustment ${raceFigures(race).la.value}`
        : 'Race',
      columns: ['Power', 'DP', 'Gnosis'],
      rows: inOrder(race?.powers ?? {}).map(([, { name, dp, gnosis }]) => [name, dp, gnosis]),
    },
    {
      title: 'Knowledge',
      columns: ['Subject', 'Field', 'Score'],
      rows: inOrder(sheet.knowledge).map(([, { name, field, score }]) => [name, field, score]),
    },
    {
      title: 'Stock',
      columns: ['Lot', 'Level', 'PP'],
      rows: inOrder(sheet.stock).map(([, { name, level, pp }]) => [name, level, pp]),
    },
  ];
}
