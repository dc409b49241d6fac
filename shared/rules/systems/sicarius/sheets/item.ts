import { z } from 'zod';
import { requiredText, rowId, text, wholeNumber } from '#shared/values.ts';
import { inOrder } from '#shared/rules/rows.ts';
import { instant } from '#shared/model/instant.ts';
import { COMPONENT_NAMES } from '../charts/components.ts';
import { arms } from './fightingFields.ts';
import { rank, skillLevel, stat } from '../inputs.ts';
import { idKey, lasting, powSource } from './playFields.ts';
import { designFields } from './spell.ts';
import { bankSize, hungRank, slots, webDesign } from '../formulas/webs.ts';

/** The maker as they were when the spell was hung: a Web keeps its rank for good. */
const maker = z.looseObject({
  /** 0 once the item has gone to a campaign without its maker. */
  id: z.number().int().min(0),
  name: z.string(),
  SP: stat('SP').optional(),
  components: z.record(z.enum(COMPONENT_NAMES), z.looseObject({ level: skillLevel, rank })),
});

const webName = requiredText('The name of a spell');
const webNote = text('A description', 10_000);

const making = z.looseObject({
  makerId: rowId.optional(),
  invested: z.number().int().min(0).default(0),
  /** A POW source that feeds it each morning. */
  sourceId: rowId.optional(),
  /** For a Multi-Web: its matrix is done, and the POW is going into its bank. */
  bank: z.boolean().optional(),
});
export type Making = z.infer<typeof making>;

/** With neither, it is finished and works. */
const lifeFields = { state: z.enum(['designed', 'lost']).optional(), making: making.optional() };

export const webSchema = z.looseObject({
  name: webName,
  /** Keeps the Webs of an item in the order in which they were added. */
  order: z.number().int().default(0),
  description: webNote.default(''),
  ...designFields,
  /** The spell in the library that it was copied from, which its maker may have to know. */
  spellId: rowId.optional(),
  ...webDesign,
  /** A spell of type "multi" hangs in the item's Multi-Web and draws on its bank. */
  type: z.enum([...webDesign.type.options, 'multi']).default('device'),
  trigger: webDesign.trigger.default('verbal'),
  source: webDesign.source.default('single'),
  triggerNote: webNote.default(''),
  /** Its event is a wound that leaves its holder this percent of their LIF, or less. */
  woundedTo: wholeNumber('The percent of LIF', 0, 100).optional(),
  /** When a time trigger goes off. */
  firesAt: instant.optional(),
  /** Its time has come, and nobody has tried to release it yet. */
  due: z.boolean().optional(),
  /** Typed in; it wins over the maker's. */
  HSR: hungRank.optional(),
  maker: maker.optional(),
  ...lifeFields,
  chargesSpent: z.number().int().min(0).default(0),
  /** When a regenerating Web gets its next use back. */
  returnsAt: instant.optional(),
  /** The POW channelled so far into an empty cell. */
  cellPow: z.number().int().min(0).optional(),
});

const multiWeb = z.looseObject({
  type: z.enum(['device', 'area']).default('device'),
  slots: slots.default(2),
  bank: bankSize.default(100),
  bankSpent: bankSize.default(0),
  /** Tenths of a point of refill, carried to the next day. */
  bankCarry: z.number().int().optional(),
  ...lifeFields,
});

export const itemSheet = z.looseObject({
  webs: z
    .record(z.string(), webSchema)
    .refine((webs) => Object.keys(webs).length <= 200, 'An item holds at most 200 Webs.')
    .default({}),
  multi: multiWeb.optional(),
  /** The spells written in it. */
  grimoire: z.record(idKey, z.literal(true)).optional(),
  source: powSource,
  lasting,
  arms: arms.optional(),
});

export type ItemSheet = z.infer<typeof itemSheet>;
export type Web = z.infer<typeof webSchema>;
export type MultiWeb = z.infer<typeof multiWeb>;
export type Maker = z.infer<typeof maker>;

export function websOf(sheet: ItemSheet): [id: string, web: Web][] {
  return inOrder(sheet.webs);
}

export function webAt({ webs }: ItemSheet, id: string): Web | undefined {
  return Object.hasOwn(webs, id) ? webs[id] : undefined;
}

/** Undefined for a spell in a Multi-Web, which draws on the bank whatever its own source says. */
export function chargeSource({ type, source }: Web): Web['source'] | undefined {
  return type === 'multi' ? undefined : source;
}

/** Undefined unless a wound sets it off. */
export function woundLimit({ trigger, woundedTo }: Web): number | undefined {
  return trigger === 'event' ? woundedTo : undefined;
}

export function isFinished({ state, making: underWay }: Web | MultiWeb): boolean {
  return !state && !underWay;
}
