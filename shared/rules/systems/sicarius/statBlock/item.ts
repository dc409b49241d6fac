import type { Pool, Roll, Section, BlockContext } from '#shared/rules/statBlock.ts';
import { heldChance, hungSpellRank, idleState, maxCharges, stateName } from '../item/forge.ts';
import type { PowSource } from '../sheets/playFields.ts';
import { itemSheet, type ItemSheet, type MultiWeb, type Web, websOf } from '../sheets/item.ts';
import { inWords, whyNoEffect } from '../spell/meaning.ts';
import { TRIGGER_WORDS, woundInWords } from '../item/words.ts';
import { armsBlock } from './arms.ts';
import { inForce } from './condition.ts';

const poolAt = (spentAt: string[], full: number, spent: number): Omit<Pool, 'label'> => ({
  spentAt,
  full,
  left: Math.max(0, full - spent),
});

/** Without its target, the deed says that it needs one, and so opens its dialog. */
const releaseRoll = (web: string, actorId: number): Roll => ({
  deed: 'sicarius.release',
  actorId,
  given: { web },
});

function webBlocks([id, web]: [string, Web], sheet: ItemSheet, context: BlockContext): Section[] {
  const state = idleState(web, sheet, context.charts);
  if (state) return [{ title: web.name, text: state }];
  const charges = maxCharges(web, context.charts);
  const { level } = context;
  const does = inWords(web);
  return [
    {
      title: web.name,
      values: [
        {
          label: 'Chance here',
          value: level === null ? undefined : heldChance(web, sheet, context),
          roll: releaseRoll(id, context.id),
        },
        { label: 'Hung Spell Rank', short: 'HSR', value: hungSpellRank(web) },
        {
          label: 'Trigger',
          value: woundInWords(web) ?? (web.triggerNote || TRIGGER_WORDS[web.trigger]),
        },
        { label: 'Range', value: web.range },
        { label: 'Area', value: web.area },
        { label: 'Duration', value: web.duration },
        { label: 'Maker', value: web.maker && context.entry(web.maker.id)?.name },
      ],
    },
    {
      title: web.name,
      pools: charges
        ? [
            {
              label: `Charges of ${web.name}`,
              ...poolAt(['webs', id, 'chargesSpent'], charges, web.chargesSpent),
            },
          ]
        : [],
    },
    {
      title: 'Effect',
      text: web.description || Object.keys(web.effects).join(', '),
    },
    // A description may be all that its holder is meant to know.
    {
      title: 'In play',
      text: whyNoEffect(web) ?? (does && `It ${does}.`),
      secret: !!web.description,
    },
  ];
}

function multiWebBlocks(multi: MultiWeb): Section[] {
  const state = stateName(multi);
  if (state) return [{ title: 'Multi-Web', text: state }];
  const bank = poolAt(['multi', 'bankSpent'], multi.bank, multi.bankSpent);
  return [
    { title: 'Multi-Web', values: [{ label: 'Slots', value: multi.slots }] },
    { title: 'Bank', pools: [{ label: 'Power in the bank', short: 'POW', ...bank }] },
  ];
}

export function sourceBlocks(source: PowSource | undefined): Section[] {
  if (!source) return [];
  const pool = poolAt(['source', 'spent'], source.size, source.spent);
  return [
    { title: 'Pool', pools: [{ label: 'Power to draw on', short: 'POW', ...pool }] },
    {
      title: 'POW source',
      values: [{ label: 'Back each day', value: source.perDay, path: ['source', 'perDay'] }],
    },
  ];
}

/** The Webs that someone could release from what they hold. */
export function carriedWebs(context: BlockContext): Section {
  const rows = context.held().flatMap(({ id: itemId, name, sheet: stored }) => {
    const sheet = itemSheet.parse(stored ?? {});
    return websOf(sheet).flatMap(([id, web]) => {
      const chance = heldChance(web, sheet, context);
      if (!chance) return [];
      const charges = maxCharges(web, context.charts);
      const left = charges ? `${Math.max(0, charges - web.chargesSpent)} of ${charges}` : '';
      const lead = { name: web.name, entryId: itemId, roll: releaseRoll(id, itemId) };
      return [[lead, chance, name, left]];
    });
  });
  return { title: 'Webs', columns: ['Web', 'Chance', 'In', 'Charges'], rows };
}

export function itemBlocks(sheet: ItemSheet, context: BlockContext): Section[] {
  const { multi, source, grimoire = {} } = sheet;
  const written = Object.keys(grimoire).flatMap((id) => context.entry(Number(id))?.name ?? []);
  return [
    armsBlock(sheet.arms),
    ...(multi ? multiWebBlocks(multi) : []),
    ...websOf(sheet).flatMap((web) => webBlocks(web, sheet, context)),
    ...sourceBlocks(source),
    { title: 'Grimoire', text: written.sort().join(', ') },
    inForce(sheet.lasting),
  ];
}
