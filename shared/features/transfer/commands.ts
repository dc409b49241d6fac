import { z } from 'zod';
import { listQuery } from '#shared/model/list.ts';
import { requiredText, rowId, text } from '#shared/values.ts';
import { reads, writes } from '#shared/contract/command.ts';
import { ids } from '#shared/contract/entries.ts';
import type { ExportContents, ImportReport } from './report.ts';

const MB = 2 ** 20;

export const IMPORT_LIMITS = {
  /** A zip, packed and unpacked, an upload, or a JSON export with its pictures. */
  bytes: 50 * 1024 * MB,
  /** A CSV roster, or all the notes and data of one source. */
  textBytes: 1024 * MB,
  /** Another program's file of data, which is parsed whole. */
  fileBytes: 500 * MB,
  workbookBytes: 100 * MB,
  files: 500_000,
  folderDepth: 40,
  /** Of HTML elements, and of values in YAML and JSON. */
  nesting: 100,
};

/** Where a column of a roster goes, when not to a value that Arbiter knows. */
export const AS_FIELD = '(field)';
export const LEFT_OUT = '(skip)';

/** What becomes of entries that the campaign has from this source already. */
export const EXISTING = ['keep', 'update', 'replace', 'copy'] as const;
export type Existing = (typeof EXISTING)[number];

export const EXPORT_FORMATS = ['json', 'markdown', 'csv', 'html'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** What the user may send elsewhere: a roster's columns, or the folders and types of other sources. */
export interface Mapping {
  of: 'Column' | 'Folder or type';
  rows: { name: string; target: string; samples: string[] }[];
  targets: { value: string; label: string }[];
}

/** A new entry whose name the campaign has already. */
export interface Namesake {
  /** What `mergeInto` knows it by. */
  key: string;
  name: string;
  /** `about` tells them apart: where each is, and how its text begins. */
  candidates: { id: number; name: string; about: string }[];
  /** The one that it is merged into, as the choices stand. */
  into: number | null;
}

export interface ImportPreview {
  /** "Markdown vault". */
  format: string;
  encoding: string;
  mapping?: Mapping;
  /** While there are any, nothing is imported. */
  problems: string[];
  report: ImportReport;
  /** How many of the source's entries are here already. */
  known: number;
  /** It holds a campaign's settings, which only `replace` takes. */
  hasSettings: boolean;
  /** The source from before that this one is, or may be. */
  earlier?: { name: string; same: boolean };
  namesakes: Namesake[];
  /** False when importing would leave the campaign as it is. */
  changes: boolean;
}

export interface ExportPreview extends ExportContents {
  /** What an export for players leaves out, such as "3 hidden entries". */
  withheld: string[];
  /** The campaign's folder, and a name that is free in it. */
  folder: string;
  name: string;
}

const path = requiredText('A path', 4096);
const upload = z.string().regex(/^arbiter-upload-\w+$/, 'There is no such upload.');

const mergeChoice = z.strictObject({
  /** Merges each new entry into its namesake, where neither has another. */
  merge: z.boolean().default(false),
  /** Overrides that for single namesakes of the preview, by key: an entry, or null to add it. */
  mergeInto: z.record(z.string(), rowId.nullable()).default({}),
});
export type MergeChoice = z.infer<typeof mergeChoice>;

const importChoice = mergeChoice.extend({
  /** A file or a folder. */
  source: path,
  existing: z.enum(EXISTING).default('keep'),
  /** For text that is not UTF-8 and has no byte-order mark. Left out, the source's last one holds. */
  encoding: z.string().optional(),
  /** One target for each row of the preview's mapping. Left out, the source's last choices hold. */
  mapping: z.array(z.string()).optional(),
  /** Whether it is the preview's `earlier` source, where Arbiter has judged wrongly. */
  sameSource: z.boolean().optional(),
});

const exportChoice = z.strictObject({
  format: z.enum(EXPORT_FORMATS),
  players: z.boolean().default(false),
  /** These entries, or those that the query finds, with all that they hold. With neither, the campaign. */
  ids: ids.optional(),
  query: listQuery.optional(),
});

export const transferCommands = {
  /** A page cannot learn where a dropped file lies, so it sends it in pieces to a temporary folder. */
  'upload.add': reads<{ upload: string; folder: string }>()(() =>
    z.strictObject({
      upload: upload.optional(),
      pieces: z.array(z.strictObject({ path, base64: z.string() })),
    }),
  ),
  'upload.discard': reads<null>()(() => z.strictObject({ upload })),

  /** The Markdown for HTML that was copied from a web page or a word processor. */
  'transfer.paste': reads<string>()(() =>
    z.strictObject({ html: text('Pasted formatted text', 2_000_000) }),
  ),

  /** Gives the copies' ids. Each has all the rows that its entry owns, and is hidden from players. */
  duplicate: writes<number[]>()(() => z.strictObject({ ids })),

  'transfer.preview': reads<ImportPreview>()(() => importChoice),
  'transfer.import': writes<ImportReport>()(() => importChoice),
  'transfer.exportPreview': reads<ExportPreview>()(() => exportChoice),
  'transfer.export': reads<ExportContents & { out: string; warnings: string[] }>()(
    // A folder is never overwritten.
    () => exportChoice.extend({ out: path, overwrite: z.boolean().default(false) }),
  ),
};

declare module '#shared/contract/index.ts' {
  interface CommandSets {
    transfer: typeof transferCommands;
  }
}
