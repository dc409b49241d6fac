import { attempt, pick } from 'es-toolkit';
import { z } from 'zod';
import { entryName, fieldName, visibility } from '#shared/model/entry.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { formatVersion, outsider } from '../archive/read.ts';
import { id as rowId } from '#electron/core/file/table.ts';
import { givenTables } from '../archive/rows.ts';
import { present } from '../batch/present.ts';
import { assertShallow } from '../source/source.ts';
import type { Staging, Staged } from '../staging.ts';

/** What an exported note carries under the key `arbiter`: all of its entry that Markdown cannot say. */
export const stamp = z.object({
  version: formatVersion,
  entry: z.looseObject({ id: rowId, uuid: z.string(), name: entryName }),
  /** The file's name, which differs from the entry's where that is unsafe or shared. */
  file: z.string(),
  /** The folder that it was written in. */
  folder: z.string().optional(),
  /** Each under the key that holds its value. */
  fields: z
    .array(z.object({ key: z.string(), id: rowId, name: fieldName, visibility }))
    .default([]),
  tables: givenTables.default({}),
  /** The entries that it points at, each with the name of its file. */
  outside: z.record(z.string(), outsider.extend({ file: z.string() })).default({}),
  /** Its labelled links that hold no id, as they are written. Players must not come to follow them. */
  byName: z.array(z.string()).default([]),
  present: present.optional(),
  digests: z.record(z.string(), z.number()),
  /** The checksum of its appendix. */
  appendix: z.number().optional(),
  /** For a stamp that is kept apart from its note: the checksum by which it is found after a rename. */
  text: z.number().optional(),
});
export type Stamp = z.infer<typeof stamp>;

/** What stays in memory of a stamp that is being imported. */
export interface StampHead extends Pick<Stamp, 'file' | 'text' | 'appendix'> {
  entry: Pick<Stamp['entry'], 'id' | 'name' | 'kind'>;
  /** It is that of an attached file. */
  isFile: boolean;
  whole: Staged<Stamp>;
}

export function stageStamp(staging: Staging, whole: Stamp): StampHead {
  const { file, text, appendix, entry, tables } = whole;
  return {
    file,
    text,
    appendix,
    entry: pick(entry, ['id', 'name', 'kind']),
    isFile: tables.files !== undefined,
    whole: staging.put(whole),
  };
}

export function readStamp(text: string): Stamp {
  const [, value] = attempt((): unknown => JSON.parse(text));
  assertShallow(value);
  return parseOrRefuse(stamp, value);
}
