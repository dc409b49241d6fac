import { formatNumber } from '#shared/text/numbers.ts';
import type { Section, BlockContext } from '#shared/rules/statBlock.ts';
import { heldChance, hungSpellRank, idleState, maxCharges, stateName } from '../item/forge.ts';
import { type ItemSheet, type MultiWeb, type Web, websOf } from '../sheets/item.ts';
import { armsBlock } from './arms.ts';
import { inForce } from './condition.ts';

const left = (full: number, spent: number): string =>
  `${formatNumber(Math.max(0, full - spent))} of ${formatNumber(full)}`;

function webBlocks(web: Web, sheet: ItemSheet, context: BlockContext): Section[] {
  const state = idleState(web, sheet, context.charts);
  if (state) return [{ title: web.name, text: state }];
  const charges = maxCharges(web, context.charts);
  const { level } = context;
  return [
    {
      title: web.name,
      values: [
        { label: 'HSR', value: hungSpellRank(web), note: 'Hung Spell Rank' },
        {
          label: 'Chance here',
          value: level === null ? undefined : heldChance(web, sheet, context),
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
      text: web.description || Object.keys(web.effects).join(', '),
    },
  ];
}

function multiWebBlock(multi: MultiWeb): Section {
  const state = stateName(multi);
  if (state) return { title: 'Multi-Web', text: state };
  return {
    title: 'Multi-Web',
    values: [
      { label: 'Slots', value: multi.slots },
      { label: 'POW in the bank', value: left(multi.bank, multi.bankSpent) },
    ],
  };
}

export function itemBlocks(sheet: ItemSheet, context: BlockContext): Section[] {
  const { multi, source, grimoire = {} } = sheet;
  const written = Object.keys(grimoire).flatMap((id) => context.entry(Number(id))?.name ?? []);
  return [
    armsBlock(sheet.arms),
    ...(multi ? [multiWebBlock(multi)] : []),
    ...websOf(sheet).flatMap(([, web]) => webBlocks(web, sheet, context)),
    {
      title: 'POW source',
      values: [
        { label: 'POW', value: source && left(source.size, source.spent) },
        { label: 'Back each day', value: source?.perDay },
      ],
    },
    { title: 'Grimoire', text: written.sort().join(', ') },
    inForce(sheet.lasting),
  ];
}
