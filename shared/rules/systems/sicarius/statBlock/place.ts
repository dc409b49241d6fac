import { formatNumber } from '#shared/text/numbers.ts';
import type { BlockContext, Section } from '#shared/rules/statBlock.ts';
import type { PlaceSheet } from '../sheets/place.ts';
import { inForce } from './condition.ts';
import { sourceBlocks } from './item.ts';

export function placeBlocks(sheet: PlaceSheet, context: BlockContext): Section[] {
  return [
    ...sourceBlocks(sheet.source),
    inForce(sheet.lasting),
    {
      title: 'Circles',
      columns: [
        'Rune',
        'Across',
        { label: 'Difficulty to enter', short: 'DF' },
        'Killing pool',
        'Drawn by',
      ],
      rows: Object.values(sheet.wards ?? {}).map(({ rune, feet, margin, pool, makerId }) => [
        rune,
        `${formatNumber(feet)} feet`,
        0 - margin,
        pool,
        (makerId && context.entry(makerId)?.name) || '',
      ]),
    },
  ];
}
