import { uniqBy } from 'es-toolkit';
import { z } from 'zod';
import { fold } from '#shared/text/fold.ts';
import { type Kind, KIND_IDS } from './kinds.ts';
import { type LedgerLine, level, drift } from './levels.ts';
import { patch, requiredText, rowId, text, wholeNumber } from '#shared/values.ts';
import { instant } from './instant.ts';

export const kind = z.enum(KIND_IDS);
export const entryName = requiredText('A name');
export const folderName = requiredText('The name of a folder', 255).refine(
  (name) => !name.includes('/'),
  'The name of a folder cannot hold a slash.',
);
export const MAX_FOLDER_DEPTH = 50;
/** Reads "People/Nobles" as its names. An empty path is the top. */
export const folderNames = z
  .string()
  .transform((path) => path.split('/').filter((name) => name.trim() !== ''))
  .pipe(
    z.array(folderName).max(MAX_FOLDER_DEPTH, `Folders nest at most ${MAX_FOLDER_DEPTH} deep.`),
  );
export const body = text('The text of an entry', 2_000_000);
export const fieldName = requiredText('The name of a field', 100);
export const fieldValue = text('A field', 100_000);
export const reason = text('A reason', 1000).trim();
export const technologyNamed = (label: string): z.ZodNumber => wholeNumber(label, 0, 999);

export const visibility = z.enum(['hidden', 'players']);
export type Visibility = z.infer<typeof visibility>;

export const VISIBILITY_NAMES: Record<Visibility, string> = {
  hidden: 'Hidden',
  players: 'Revealed',
};

/** For the label of a step. */
export const VISIBILITY_VERBS: Record<Visibility, string> = { hidden: 'Hide', players: 'Reveal' };

function nameList(label: string): z.ZodType<string[], string[]> {
  return z
    .array(requiredText(label))
    .max(200, 'An entry holds at most 200 tags and 200 aliases.')
    .transform((names) => uniqBy(names, fold));
}
export const aliases = nameList('An alias');
export const tags = nameList('A tag');

/** What some kinds hold in any game: a realm's technology and day, a character's birth. */
export const details = z.looseObject({
  techLevel: technologyNamed('The level of technology').optional(),
  dayLength: wholeNumber('The day length in seconds', 1, 1_000_000_000).optional(),
  drift: drift.optional(),
  /** For a realm: the rule systems that hold there. Left out, all do. */
  systems: z.array(z.string().max(100)).max(100).optional(),
  bornAt: instant.optional(),
  /** For an entry of a user-defined kind: that kind's template. */
  kindId: rowId.optional(),
});
export type Details = z.infer<typeof details>;

export const entryDraft = z.strictObject({
  kind,
  name: entryName,
  aliases: aliases.optional(),
  tags: tags.optional(),
  body: body.optional(),
  visibility: visibility.optional(),
  placeId: rowId.nullish(),
  originId: rowId.nullish(),
  folderId: rowId.nullish(),
  details: details.optional(),
  fields: z
    .array(
      z.strictObject({ name: fieldName, value: fieldValue, visibility: visibility.optional() }),
    )
    .optional(),
  sheets: z.record(z.string(), patch).optional(),
  /** For a realm: the first line of its ledger. */
  level: level.optional(),
});
export type EntryDraft = z.infer<typeof entryDraft>;

export interface Ref {
  id: number;
  kind: Kind;
  name: string;
  trashed: boolean;
  /** The hash of its picture. */
  picture?: string | null;
}

export interface Folder {
  id: number;
  name: string;
  visibility: Visibility;
}

export interface Field {
  id: number;
  name: string;
  value: string;
  visibility: Visibility;
}

/** Whether a field only tells Obsidian how to draw the note. It is kept, but says nothing to a reader. */
export const isDisplaySetting = (name: string): boolean =>
  /^(?:cssclass(?:es)?|obsidian(?:UI|Editing)Mode|statblock(?:-link)?)$/i.test(name);

export interface Relation {
  type: 'member';
  other: Ref;
}

export interface Entry extends Ref {
  aliases: string[];
  tags: string[];
  body: string;
  picture: string | null;
  visibility: Visibility;
  details: Details;
  fields: Field[];
  /** By rule system. */
  sheets: Record<string, unknown>;
  /** What holds the entry, nearest first. */
  path: Ref[];
  /** Its folder and those that hold it, outermost first. */
  folders: Folder[];
  /** The realm where the entry stands, with its level today. */
  realm: (Ref & { level: number | null }) | null;
  /** The birth realm, with its level on the birth date. */
  origin: (Ref & { level: number | null }) | null;
  /** Only the factions and groups that it belongs to. `relation.list` pages through the rest. */
  relations: Relation[];
}

/** An entry without the two parts that change at every keystroke. */
export type EntryHead = Omit<Entry, 'body' | 'sheets'>;

export interface Realm {
  id: number;
  name: string;
  level: number | null;
  ledger: LedgerLine[];
  details: Details;
  sheets: Record<string, unknown>;
}

export interface Named {
  id: number;
  name: string;
}
