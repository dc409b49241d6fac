import type { Section, BlockContext } from '#shared/rules/statBlock.ts';
import { inOrder } from '#shared/rules/rows.ts';
import { printed } from '../sheetParts.ts';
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

export function characterBlocks(
  sheet: CharacterSheet,
  { charts, compact }: BlockContext,
): Section[] {
  const { sheele, race } = sheet;
  const atTheTable: Section[] = [
    {
      title: `${sheet.class}, level ${sheet.level}`,
      values: [
        ...printed([
          lifePoints(sheet, charts),
          socialLp(sheet, charts),
          socialInitiative(sheet, charts),
        ]),
        { label: 'Wounds', value: sheet.wounds || undefined },
        { label: 'Zeon', value: sheet.zeon || undefined },
        { label: 'Ki', value: totalKi(sheet.ki) || undefined },
        { label: 'Size', value: sheet.size },
        { label: 'Presence', value: sheet.presence },
      ],
    },
    {
      title: 'Characteristics',
      values: keysOf(CHARACTERISTICS).map((label) => ({
        label,
        value: sheet.stats[label],
        note: CHARACTERISTICS[label],
      })),
    },
    {
      title: 'Skills',
      values: scoresOf(sheet).map(({ name, score }) => ({ label: name, value: score })),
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
            ...printed(Object.values(sheeleFigures(sheet))),
          ]
        : [],
    },
    {
      title: 'Soul',
      secret: true,
      values: [
        { label: 'Gnosis', value: sheet.gnosis },
        { label: 'Natura', value: sheet.natura },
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
