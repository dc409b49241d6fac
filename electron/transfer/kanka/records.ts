// One file of a Kanka export, as far as Arbiter reads it.
import { camelCase, lowerCase } from 'es-toolkit';
import { z } from 'zod';
import type { Kind } from '#shared/model/kinds.ts';

export const text = z.union([z.string(), z.number().transform(String)]).nullish();
/** PHP may write a number from its database as text. */
export const whole = z.union([
  z.number(),
  z
    .string()
    .regex(/^-?\d+$/)
    .transform(Number),
]);
const id = whole.nullish();
export const decimal = z.union([
  z.number(),
  z
    .string()
    .regex(/^-?\d*\.?\d+$/)
    .transform(Number),
]);
export const flag = z.union([z.boolean(), whole]).nullish();
const rights = { visibility_id: id, is_private: flag };

const list = <Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodObject<Shape>>>> =>
  z.array(z.object(shape)).nullish();

const reminder = z.object({
  calendar_id: id,
  type_id: id,
  comment: text,
  day: id,
  month: id,
  year: id,
  length: id,
  is_recurring: flag,
  recurring_periodicity: text,
  recurring_until: id.catch(null),
});
export type Reminder = z.infer<typeof reminder>;
const reminders = z.array(reminder).nullish();

const attribute = z.object({
  id,
  type_id: id,
  default_order: id,
  name: text,
  value: text,
  is_private: flag,
  is_hidden: flag,
});
export type Attribute = z.infer<typeof attribute>;

const part = { id, name: text, entry: text, position: id };
const image = { image_path: text, image_uuid: text };

const element = z.object({
  ...part,
  ...rights,
  entity_id: id,
  era_id: id,
  date: text,
  role: text,
  use_event_date: flag,
  use_entity_entry: flag,
  copy_entity_entry: flag,
});
export type Element = z.infer<typeof element>;

const entity = z.looseObject({
  id: whole,
  name: text,
  parent_id: id,
  type_id: id,
  type: text,
  entry: text,
  tooltip: text,
  ...image,
  status_id: id,
  is_private: flag,
  is_attributes_private: flag,
  entityTags: list({ tag_id: id }),
  entityLocations: list({ location_id: id }),
  relationships: list({ ...rights, target_id: id, relation: text, attitude: id }),
  posts: list({ ...rights, ...part }),
  entityAttributes: z.array(attribute).nullish(),
  inventories: list({ ...rights, name: text, item_id: id, amount: text, description: text }),
  abilities: list({ ability_id: id, note: text }),
  assets: list({
    type_id: id,
    name: text,
    image_uuid: text,
    metadata: z.object({ path: text, url: text }).nullish().catch(null),
  }),
  reminders,
  events: reminders,
});

export const record = z.looseObject({
  id,
  name: text,
  entry: text,
  is_private: flag,
  location_id: id,
  entity,
  characterTraits: list({ name: text, entry: text }),
  characterFamilies: list({ family_id: id }),
  characterRaces: list({ race_id: id }),
  organisationMemberships: list({ organisation_id: id, role: text }),
  date: text,
  status_id: id,
  is_completed: flag,
  instigator_id: id,
  author_id: id,
  itemCreators: list({ creator_id: id }),
  elements: z.array(element).nullish(),
  eras: list({ ...part, abbreviation: text, start_year: id, end_year: id }),
  width: decimal.nullish(),
  height: decimal.nullish(),
  is_real: flag,
  markers: list({
    ...part,
    entity_id: id,
    group_id: id,
    shape_id: id,
    latitude: decimal.nullish(),
    longitude: decimal.nullish(),
  }),
  groups: list(part),
  layers: list({ ...part, ...rights, ...image }),
});
export type KankaRecord = z.infer<typeof record>;

export const galleryRecord = z.object({ name: z.string().trim().max(190) });

/** Each of these repeats what another entity's file says. */
const REPEATED = /mentions$|^(?:pivotMembers|members)$/i;

/** The lists that the file has and that Arbiter does not read. */
export function unreadLists(given: KankaRecord, read: string[]): string[] {
  const lists = (values: object, known: object): string[] =>
    Object.entries(values).flatMap(([key, value]) =>
      Array.isArray(value) &&
      value.length > 0 &&
      // Some modules write each list twice, once as `character_traits` and once as `characterTraits`.
      !(key in known || camelCase(key) in known) &&
      !read.includes(key) &&
      !REPEATED.test(key)
        ? lowerCase(key)
        : [],
    );
  return [...lists(given, record.shape), ...lists(given.entity, entity.shape)];
}

/** The plain values of a module, such as a character's title, without Kanka's own bookkeeping. */
export function plainValues(given: KankaRecord): [string, string][] {
  return Object.entries({ ...given, type: given.entity.type ?? given.type }).flatMap(
    ([key, value]): [string, string][] => {
      const kept =
        !/^(?:id|name|entry|slug|image|_.*|.*_(?:id|at|by|pinned|visible)|is_private)$/.test(key);
      if (!kept || !value || value === '[]' || typeof value === 'object') return [];
      return [key.startsWith('is_') ? [key.slice(3), 'yes'] : [key, `${value as string | number}`]];
    },
  );
}

/** A missing `visibility_id` is no licence to show it. */
export const isSecret = (one: { visibility_id?: number | null; is_private?: unknown }): boolean =>
  one.visibility_id !== 1 || !!one.is_private;

export const TYPE = {
  character: 1,
  family: 2,
  location: 3,
  organisation: 4,
  item: 5,
  calendar: 8,
  race: 9,
  quest: 10,
  tag: 12,
  ability: 16,
  map: 17,
  creature: 20,
};
export const ALIAS = 3;
export const ATTRIBUTE = { checkbox: 3, section: 4 };

/** By `type_id`. */
export const MODULES: Record<number, { name: string; kind: Kind }> = {
  1: { name: 'Characters', kind: 'npc' },
  2: { name: 'Families', kind: 'group' },
  3: { name: 'Locations', kind: 'place' },
  4: { name: 'Organisations', kind: 'faction' },
  5: { name: 'Items', kind: 'item' },
  6: { name: 'Notes', kind: 'note' },
  7: { name: 'Events', kind: 'note' },
  8: { name: 'Calendars', kind: 'note' },
  9: { name: 'Races', kind: 'note' },
  10: { name: 'Quests', kind: 'quest' },
  11: { name: 'Journals', kind: 'note' },
  12: { name: 'Tags', kind: 'note' },
  16: { name: 'Abilities', kind: 'note' },
  17: { name: 'Maps', kind: 'map' },
  18: { name: 'Timelines', kind: 'note' },
  20: { name: 'Creatures', kind: 'creature' },
};
