// Foundry's documents, from version 9 to 13, as far as Arbiter reads them.
import { isPlainObject } from 'es-toolkit';
import { get, has } from 'es-toolkit/compat';
import { z } from 'zod';
import { levelOf } from './rollData.ts';

const text = z.string().nullish();
const rights = z.object({ default: z.number().optional() }).nullish();
const system = z.record(z.string(), z.unknown()).nullish();

const page = z.object({
  _id: text,
  name: text,
  type: text,
  sort: z.number().nullish(),
  src: text,
  title: z
    .object({ show: z.boolean().optional(), level: z.int().min(1).max(6).optional() })
    .nullish(),
  text: z.object({ content: text, markdown: text }).nullish(),
  image: z.object({ caption: text }).nullish(),
  ownership: rights,
  system,
});
export type Page = z.infer<typeof page>;

const result = z.object({
  range: z.array(z.number().nullable()).nullish(),
  weight: z.number().nullish(),
  text,
  name: text,
  description: text,
  documentUuid: text,
  documentId: text,
  resultId: text,
});
export type Result = z.infer<typeof result>;

const item = z.looseObject({ name: text, type: text, system, data: system });

export const document = z.looseObject({
  _id: text,
  name: z.string(),
  type: text,
  img: text,
  folder: text.catch(null),
  ownership: rights,
  permission: rights,
  _stats: z.object({ exportSource: z.object({ uuid: text }).nullish() }).nullish(),
  pages: z.array(page).optional(),
  content: text,
  formula: text,
  description: text,
  results: z.array(result).optional(),
  system,
  data: system,
  items: z.array(item).optional(),
});
export type Document = z.infer<typeof document>;

export type DocumentType =
  | 'Journals'
  | 'Roll tables'
  | 'Actors'
  | 'Creatures'
  | 'Player actors'
  | 'Items'
  | 'Spells'
  | 'Scenes'
  | 'Adventures';

/** Told by its shape, since the file may have been renamed. */
export function typeOf(json: unknown): DocumentType | undefined {
  if (!isPlainObject(json) || typeof json.name !== 'string') return undefined;
  if (Array.isArray(json.journal) || Array.isArray(json.scenes)) return 'Adventures';
  if (Array.isArray(json.notes) && 'grid' in json) return 'Scenes';
  if (Array.isArray(json.results)) return 'Roll tables';
  if (Array.isArray(json.pages) || typeof json.content === 'string') return 'Journals';
  if (typeof json.type !== 'string' || !isPlainObject(json.system ?? json.data)) return undefined;
  if (json.type === 'spell') return 'Spells';
  if (!Array.isArray(json.items)) return 'cards' in json ? undefined : 'Items';
  if (json.type === 'character') return 'Player actors';
  // An actor whose tokens all share one state is somebody in particular.
  return gameOf(json) && !get(json, 'prototypeToken.actorLink') ? 'Creatures' : 'Actors';
}

/** The game of an actor whose numbers Arbiter can read. */
export function gameOf(actor: Record<string, unknown>): 'dnd5e' | 'pf2e' | undefined {
  const hasAll = (...paths: string[]): boolean =>
    paths.every((path) => has(actor.system ?? actor.data, path));
  const isOf5e = hasAll('abilities.str.value', 'attributes.ac', 'traits.di');
  // One without a class is a stand-in, such as the party's token.
  if (actor.type === 'character') return isOf5e && levelOf(actor) > 0 ? 'dnd5e' : undefined;
  if (actor.type !== 'npc') return undefined;
  if (hasAll('saves.fortitude.value', 'details.level.value', 'attributes.ac.value')) return 'pf2e';
  return isOf5e && hasAll('details.cr') ? 'dnd5e' : undefined;
}

/** An export often has its id in the file name alone. */
export function idOf({ _id, _stats }: Document, path: string): string | undefined {
  return (
    _id ??
    /-(\w{16})(?: ?\(\d+\))?\.json$/i.exec(path)?.[1] ??
    _stats?.exportSource?.uuid?.split('.').at(-1)
  );
}

const OBSERVER = 2;

/** Only what every player could read there is revealed here. */
export const isPublic = ({ ownership, permission }: Document): boolean =>
  ((ownership ?? permission)?.default ?? 0) >= OBSERVER;

/** −1 takes the journal's rights. */
export const isHiddenPage = ({ ownership }: Page): boolean =>
  [0, 1].includes(ownership?.default ?? -1);
