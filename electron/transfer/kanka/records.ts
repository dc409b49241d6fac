// One file of a Kanka export, as far as Arbiter reads it.
import { z } from 'zod';
import type { Kind } from '#shared/model/kinds.ts';

const text = z.union([z.string(), z.number().transform(String)]).nullish();
/** PHP may write a number from its database as text. */
const whole = z.union([
  z.number(),
  z
    .string()
    .regex(/^-?\d+$/)
    .transform(Number),
]);
const id = whole.nullish();
const flag = z.union([z.boolean(), whole]).nullish();
const rights = { visibility_id: id, is_private: flag };

const list = <Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodObject<Shape>>>> =>
  z.array(z.object(shape)).nullish();

const reminders = list({ ...rights, comment: text, day: id, month: id, year: id });

const entity = z.looseObject({
  id: whole,
  name: text,
  parent_id: id,
  type_id: id,
  type: text,
  entry: text,
  tooltip: text,
  image_path: text,
  image_uuid: text,
  entityTags: list({ tag_id: id }),
  entityLocations: list({ location_id: id }),
  relationships: list({ ...rights, target_id: id, relation: text, attitude: id }),
  posts: list({ ...rights, name: text, entry: text, position: id }),
  entityAttributes: list({ name: text, value: text }),
  inventories: list({ ...rights, name: text, item_id: id, amount: text, description: text }),
  assets: list({ type_id: id, name: text }),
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
});
export type KankaRecord = z.infer<typeof record>;

/** The lists that the file has and that Arbiter does not read. */
export function unreadLists(given: KankaRecord): string[] {
  const lists = (values: object, known: object): string[] =>
    Object.entries(values).flatMap(([key, value]) =>
      Array.isArray(value) && value.length > 0 && !(key in known) && !/mentions$/i.test(key)
        ? key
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
      if (!kept || !value || typeof value === 'object') return [];
      return [key.startsWith('is_') ? [key.slice(3), 'yes'] : [key, `${value as string | number}`]];
    },
  );
}

/** A missing `visibility_id` is no licence to show it. */
export const isSecret = (part: { visibility_id?: number | null; is_private?: unknown }): boolean =>
  part.visibility_id !== 1 || !!part.is_private;

export const TYPE = { family: 2, location: 3, organisation: 4, item: 5, race: 9, tag: 12 };
export const ALIAS = 3;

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
  20: { name: 'Creatures', kind: 'note' },
};
