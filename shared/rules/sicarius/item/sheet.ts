import { z } from 'zod';
import { requiredText, rowId, text } from '../../../values.ts';
import type { Chart } from '../../chart.ts';
import { areaChart, durationChart, rangeChart } from '../charts.ts';
import { COMPONENT_NAMES, EFFECTS } from '../components.ts';
import { rank, skillLevel, stat } from '../inputs.ts';
import { effectMultiplier } from '../spells.ts';
import { bankSize, hungRank, slots, webDesign } from '../webs.ts';
import { armsFields } from '../fighting/sheet.ts';

function oneOf(what: string, options: Map<string, unknown>): z.ZodString {
  return z.string().refine((name) => options.has(name), {
    error: ({ input }) => `There is no ${what} named ${JSON.stringify(input)}.`,
  });
}

const rowOf = (chart: Chart): z.ZodString => oneOf(chart.title.toLowerCase(), chart.rows);

/** The maker as they were when the spell was hung: a Web keeps its rank for good. */
const maker = z.looseObject({
  id: rowId,
  name: z.string(),
  SP: stat('SP').optional(),
  components: z.record(z.enum(COMPONENT_NAMES), z.looseObject({ level: skillLevel, rank })),
});

export const webName = requiredText('The name of a spell');
const webNote = text('A description', 10_000);

const web = z.looseObject({
  name: webName,
  /** Keeps the Webs of an item in the order in which they were added. */
  order: z.number().int().default(0),
  description: webNote.default(''),
  effects: z.record(oneOf('effect', EFFECTS), z.literal(true)).default({}),
  range: rowOf(rangeChart).default('Touch'),
  area: rowOf(areaChart).default('Self or one being'),
  multiplier: effectMultiplier.default(0),
  duration: rowOf(durationChart).default('Instant'),
  ...webDesign,
  /** A spell of type "multi" hangs in the item's Multi-Web and draws on its bank. */
  type: z.enum([...webDesign.type.options, 'multi']).default('device'),
  trigger: webDesign.trigger.default('verbal'),
  source: webDesign.source.default('single'),
  triggerNote: webNote.default(''),
  /** Typed in; it wins over the maker's. */
  HSR: hungRank.optional(),
  maker: maker.optional(),
  chargesSpent: z.number().int().min(0).default(0),
});

const multiWeb = z.looseObject({
  type: z.enum(['device', 'area']).default('device'),
  slots: slots.default(2),
  bank: bankSize.default(100),
  bankSpent: bankSize.default(0),
});

export const itemSheet = z.looseObject({
  webs: z
    .record(z.string(), web)
    .refine((webs) => Object.keys(webs).length <= 200, 'An item holds at most 200 Webs.')
    .default({}),
  multi: multiWeb.optional(),
  ...armsFields,
});

export type ItemSheet = z.infer<typeof itemSheet>;
export type Web = z.infer<typeof web>;
export type MultiWeb = z.infer<typeof multiWeb>;
export type Maker = z.infer<typeof maker>;

export function websOf(sheet: ItemSheet): [id: string, web: Web][] {
  return Object.entries(sheet.webs).sort(([, a], [, b]) => a.order - b.order);
}
