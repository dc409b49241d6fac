import { formatNumber } from '../../../text/numbers.ts';
import type { PrintBlock, PrintContext } from '../../print.ts';
import { effectsOf, fireChance, HELD_LINK, hungSpellRank, maxCharges } from '../item/forge.ts';
import { type ItemSheet, type MultiWeb, type Web, websOf } from '../item/sheet.ts';

const left = (full: number, spent: number): string =>
  `${formatNumber(Math.max(0, full - spent))} of ${formatNumber(full)}`;

function webBlocks(web: Web, context: PrintContext): PrintBlock[] {
  const charges = maxCharges(web);
  const { level } = context;
  return [
    {
      title: web.name,
      values: [
        { label: 'HSR', value: hungSpellRank(web), note: 'Hung Spell Rank' },
        {
          label: 'Chance here',
          value: level === null ? undefined : fireChance(web, HELD_LINK, level),
        },
        { label: 'Charges', value: charges && left(charges, web.chargesSpent) },
        { label: 'Trigger', value: web.triggerNote || web.trigger },
        { label: 'Range', value: web.range },
        { label: 'Area', value: web.area },
        { label: 'Duration', value: web.duration },
        { label: 'Maker', value: web.maker && context.entry(web.maker.id)?.name },
      ],
    },
    {
      title: 'Effect',
      text:
        web.description ||
        effectsOf(web)
          .map(({ id }) => id)
          .join(', '),
    },
  ];
}

const multiWebBlock = ({ slots, bank, bankSpent }: MultiWeb): PrintBlock => ({
  title: 'Multi-Web',
  values: [
    { label: 'Slots', value: slots },
    { label: 'POW in the bank', value: left(bank, bankSpent) },
  ],
});

export const itemBlocks = (sheet: ItemSheet, context: PrintContext): PrintBlock[] => [
  ...(sheet.multi ? [multiWebBlock(sheet.multi)] : []),
  ...websOf(sheet).flatMap(([, web]) => webBlocks(web, context)),
];
