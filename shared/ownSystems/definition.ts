// A rule system of the user's own, as it is stored and shared. docs/manual/system-file.md describes it.
import { once } from 'es-toolkit';
import { z } from 'zod';
import { SUBJECTS } from '#shared/model/kinds.ts';
import { Refusal } from '#shared/refusal.ts';
import type { NumberStyle } from '#shared/text/numbers.ts';
import { assertSize, requiredText, text } from '#shared/values.ts';

export const MAX_BYTES = 2 ** 20;
export const MAX_NUMBER = 1_000_000_000;
export const MAX_TEXT = 10_000;

const listOf = <Item extends z.ZodType>(item: Item, most: number): z.ZodDefault<z.ZodArray<Item>> =>
  z.array(item).max(most, `It can hold at most ${most}.`).default([]);

export const identifier = z
  .string()
  .regex(/^\p{L}[\p{L}\p{N}_]{0,39}$/u, 'A name is a letter, then up to 39 letters, digits or _.')
  .refine((name) => !(name in Object.prototype), 'That name is reserved.');

/** Made when a definition is first read, which most starts never do. */
const schemas = once(() => {
  const label = requiredText('A label', 100);
  const about = text('A description', 2000).optional();
  const formula = requiredText('A formula', 1000);
  /** A dice formula, in which a formula between braces stands for its result. */
  const dice = formula;
  const amount = z.number().min(-MAX_NUMBER).max(MAX_NUMBER);

  const anyField = {
    /** What sheets store it under. It never changes, so no edit of a system has to touch a sheet. */
    id: identifier,
    /** What formulas call it, where that is not its id. */
    name: identifier.optional(),
    formerNames: z.array(identifier).max(20).optional(),
    label,
    short: requiredText('An abbreviation', 12).optional(),
    /** A column that lists show until the user picks others. */
    inLists: z.boolean().optional(),
    inStatBlock: z.boolean().optional(),
    /** The id of the roll that a click on it makes. */
    roll: identifier.optional(),
  };

  /** How a number is written: as +3, or as 1/4. */
  const style = z.enum(['signed', 'fraction']).optional();

  const option = z.union([label, z.strictObject({ value: label, label })]);

  const fieldOf = <Type extends string, Shape extends z.ZodRawShape>(
    type: Type,
    shape: Shape,
  ): z.ZodObject<typeof anyField & { type: z.ZodLiteral<Type> } & Shape, z.core.$strict> =>
    z.strictObject({ ...anyField, type: z.literal(type), ...shape });

  const TYPED = [
    fieldOf('number', {
      min: amount.optional(),
      max: amount.optional(),
      fractional: z.boolean().optional(),
      initial: amount.optional(),
      style,
    }),
    fieldOf('flag', { initial: z.boolean().optional() }),
    fieldOf('choice', { options: z.array(option).min(1).max(200), initial: label.optional() }),
    fieldOf('text', { long: z.boolean().optional(), initial: text('A text', 200).optional() }),
    fieldOf('dice', { initial: dice.optional() }),
  ] as const;

  const COLUMNS = [
    ...TYPED,
    fieldOf('link', {}),
    fieldOf('formula', { formula, gives: z.enum(['number', 'text']).optional(), style }),
  ] as const;

  const field = z.discriminatedUnion('type', [
    ...COLUMNS,
    fieldOf('pool', {
      maximum: formula,
      /** How far it can be overdrawn. */
      least: amount.max(0).optional(),
      tone: z.enum(['life', 'power', 'luck']).optional(),
      recovery: z
        .strictObject({ amount: formula, every: z.enum(['hour', 'day', 'week']) })
        .optional(),
    }),
    fieldOf('list', { columns: z.array(z.discriminatedUnion('type', COLUMNS)).min(1).max(20) }),
  ]);

  const change = z.strictObject({
    field: identifier,
    how: z.enum(['set', 'add', 'multiply', 'atLeast', 'atMost']).default('add'),
    by: formula,
  });

  const on = z.enum(['self', 'target']).default('self');
  const effect = z.discriminatedUnion('type', [
    z.strictObject({
      type: z.enum(['lose', 'regain']),
      on,
      pool: identifier,
      amount: dice,
      /** Gives the text that the bearer's resistances are searched for. */
      damageType: formula.optional(),
    }),
    z.strictObject({
      type: z.enum(['begin', 'end']),
      on,
      condition: identifier,
      seconds: formula.optional(),
    }),
  ]);

  const roll = z.strictObject({
    id: identifier,
    label,
    about,
    /** The id of a list. It is rolled for one row, which formulas call `row`. */
    list: identifier.optional(),
    /** It is offered only while this is true, and only for the rows of which it is. */
    when: formula.optional(),
    /** The id of the sheet that its target has. */
    target: identifier.optional(),
    asks: listOf(z.discriminatedUnion('type', TYPED), 10),
    costs: listOf(z.strictObject({ pool: identifier, amount: formula }), 10),
    dice: dice.optional(),
    bonus: formula.optional(),
    seconds: formula.optional(),
    /** The first that applies is the one that happens. */
    outcomes: listOf(
      z.strictObject({
        label,
        when: formula.optional(),
        success: z.boolean().optional(),
        effects: listOf(effect, 10),
      }),
      20,
    ),
  });

  /** A roll that a fight offers. Its formulas can read the roll's `row`. */
  const action = z.strictObject({
    roll: identifier,
    uses: formula.optional(),
    /** Gives what brings it back: faces of a d6, such as 5 or "5-6", the label of a rest, or "hour", "day" or "week". */
    recharge: formula.optional(),
    /** How many times it is made in a multiattack. */
    multiattack: formula.optional(),
    /** Above 1 it can have any number of targets, and the simulator gives it this many. */
    targets: formula.optional(),
    concentration: formula.optional(),
    /** On a map: how many feet it reaches, the name of its area's shape, and that area's feet. */
    range: formula.optional(),
    shape: formula.optional(),
    area: formula.optional(),
    /** The id of the column of its row that holds the shots left. A blank cell never runs out. */
    ammunition: identifier.optional(),
    /** It is made beside the turn's action. */
    extra: z.boolean().optional(),
  });

  const fight = z.strictObject({
    /** The id of the pool that wounds come off. */
    life: identifier,
    initiative: dice.default('1d20'),
    /** Left out, it is having no life left. */
    defeated: formula.optional(),
    /** On a map, in feet: how far one moves in a turn, and how wide one is. The first number of a text counts. */
    speed: formula.optional(),
    size: formula.optional(),
    roundSeconds: z.int().min(1).max(3600).default(6),
    /** The id of a number that damage uses up before life. */
    temporary: identifier.optional(),
    /** For each row of the list, the damage types that it names and what it multiplies them by. */
    resistances: z.strictObject({ list: identifier, type: formula, factor: formula }).optional(),
    /** The roll that keeps concentration after a wound. Its difficulty can read `damage`. */
    concentration: z.strictObject({ dice, difficulty: formula }).optional(),
    actions: listOf(action, 30),
  });

  const section = z.strictObject({
    title: label,
    secret: z.boolean().optional(),
    /** Its numbers head the stat block, drawn large. */
    scores: z.boolean().optional(),
    fields: listOf(field, 100),
  });

  const sheet = z.strictObject({
    id: identifier,
    label,
    for: z.array(z.enum(SUBJECTS)).min(1).max(SUBJECTS.length),
    /** The names of the user's own kinds whose entries get this sheet rather than the first. */
    ownKinds: listOf(label, 20),
    sections: listOf(section, 30),
    conditions: listOf(
      z.strictObject({ id: identifier, label, about, changes: listOf(change, 30) }),
      100,
    ),
    /** For an item: what it does to whoever holds it, while `inUse` is true. */
    whileHeld: listOf(change, 30),
    inUse: formula.optional(),
    rolls: listOf(roll, 100),
    rests: listOf(
      z.strictObject({
        id: identifier,
        label,
        about,
        seconds: formula,
        effects: listOf(effect, 30),
      }),
      10,
    ),
    fight: fight.optional(),
    /** Fields that it once had, and the sections where they stood. A column is kept as its list, with it alone. */
    removed: listOf(z.strictObject({ field, from: section.omit({ fields: true }) }), 1000),
  });

  const chart = z.strictObject({
    id: identifier,
    title: label,
    about,
    columns: z.array(label).min(1).max(30),
    /** A name, and then a cell for each column. */
    rows: z
      .array(z.tuple([label], z.union([amount, text('A cell', 200)])))
      .min(1)
      .max(1000),
  });

  const definition = z.strictObject({
    format: z.literal('arbiter-system', 'This is not a rule system file.'),
    version: z.literal(1, 'It was made by a newer Arbiter; update Arbiter to load it.'),
    id: z
      .string()
      .regex(/^[a-z][a-z\d-]{0,29}$/, 'An id is up to 30 small letters, digits and -.')
      .refine((id) => !(id in Object.prototype), 'That id is reserved.'),
    name: label,
    about,
    charts: listOf(chart, 50),
    sheets: listOf(sheet, 20),
  });

  return { definition, sheet, section, roll, fight, change, effect, field };
});
type Schemas = ReturnType<typeof schemas>;

export type Definition = z.output<Schemas['definition']>;
/** A definition as it is written, with its empty lists left out. */
export type WrittenDefinition = z.input<Schemas['definition']>;
export type SheetDefinition = z.output<Schemas['sheet']>;
export type SectionDefinition = z.output<Schemas['section']>;
export type RemovedField = SheetDefinition['removed'][number];
export type RollDefinition = z.output<Schemas['roll']>;
export type FightDefinition = z.output<Schemas['fight']>;
export type Change = z.output<Schemas['change']>;
export type Effect = z.output<Schemas['effect']>;
export type OwnField = z.output<Schemas['field']>;
export type FieldOf<Type extends OwnField['type']> = Extract<OwnField, { type: Type }>;

/** A place in a definition, such as `sheets.0.sections.1.fields.2.formula`. */
export type Path = (string | number)[];

export const nameOf = ({ id, name }: OwnField): string => name ?? id;

export const styleOf = (one: OwnField): NumberStyle | undefined =>
  'style' in one ? one.style : undefined;

export const fieldsIn = ({ sections }: SheetDefinition): OwnField[] =>
  sections.flatMap(({ fields }) => fields);

export const isLong = (one: OwnField): boolean => one.type === 'text' && one.long === true;

/** Whether it has a figure, which conditions and items can change. */
export const isNumeric = (one: OwnField): boolean =>
  one.type === 'number' || one.type === 'pool' || (one.type === 'formula' && one.gives !== 'text');

/** Checks the shape and the size. What its formulas and ids mean is for `findMistakes`. */
export function parseDefinition(given: unknown): Definition {
  const { data, error } = schemas().definition.safeParse(given);
  if (!data) {
    const { path = [], message = '' } = error.issues[0] ?? {};
    const cause = message.replace(/^Invalid input: /, '').replace(/\.?$/, '.');
    throw new Refusal(`At ${path.join('.') || 'the top'}: ${cause.slice(0, 300)}`);
  }
  assertSize('A rule system', JSON.stringify(data).length, MAX_BYTES);
  return data;
}
