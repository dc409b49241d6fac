import type { Charts } from '#shared/rules/chart.ts';
import type { Pool, Section, BlockContext } from '#shared/rules/statBlock.ts';
import { inOrder } from '#shared/rules/rows.ts';
import { statsOf } from '../sheetParts.ts';
import { keysOf } from '#shared/values.ts';
import { totalKi } from '../people/sheele.ts';
import { lifePoints, scoresOf, socialInitiative, socialLp } from './body.ts';
import { raceFigures, sheeleFigures } from './raceAndSheele.ts';
import { CHARACTERISTICS, type CharacterSheet } from './sheet.ts';
import { giftsHeld } from './traits.ts';

const listed = (rows: CharacterSheet['advantages']): string =>
  inOrder(rows)
    .map(([, { name, cp }]) => `${name} (${cp})`)
    .join(', ');

function poolsOf(sheet: CharacterSheet, charts: Charts): Pool[] {
  const [life, social] = [lifePoints(sheet, charts), socialLp(sheet, charts)];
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
  ];
}

export function characterBlocks(
  sheet: CharacterSheet,
  { charts, compact }: BlockContext,
): Section[] {
  const { sheele, race } = sheet;
  const atTheTable: Section[] = [
    { title: 'Pools', pools: poolsOf(sheet, charts) },
    {
      title: 'Condition',
      chips: sheet.wakesAt === undefined ? [] : [{ text: 'Senseless', bad: true }],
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
        { label: 'Zeon', value: sheet.zeon || undefined, path: ['zeon'] },
        { label: 'Ki', value: totalKi(sheet.ki) || undefined },
        { label: 'Size', value: sheet.size, path: ['size'] },
        { label: 'Presence', value: sheet.presence, path: ['presence'] },
      ],
    },
    {
      title: 'Skills',
      values: scoresOf(sheet).map(({ name, score }) => ({
        label: name,
        value: score,
        roll: { deed: 'anima.check', given: { skill: name } },
      })),
    },
    { title: 'Advantages', text: listed(sheet.advantages) },
    { title: 'Disadvantages', text: listed(sheet.disadvantages) },
    {
      title: 'Elan',
      columns: ['Patron', 'Elan', 'Gifts'],
      rows: inOrder(sheet.elan).map(([, held]) => [
        held.patron,
        held.score,
        giftsHeld(sheet, held, charts).join(', '),
      ]),
    },
    {
      title: 'Sheele',
      values: sheele
        ? [
            {
              label: sheele.name || 'Sheele',
              value: `${sheele.type ?? sheele.bond}, level ${sheele.level}`,
            },
            ...statsOf(Object.values(sheeleFigures(sheet))),
          ]
        : [],
    },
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
