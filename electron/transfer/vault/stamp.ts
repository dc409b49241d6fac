import { crc32 } from 'node:zlib';
import { attempt } from 'es-toolkit';
import { z } from 'zod';
import { entryName, fieldName, visibility } from '../../../shared/model/entry.ts';
import { parseOrRefuse } from '../../../shared/refusal.ts';
import { formatVersion, outsider } from '../archive/read.ts';
import { archiveId, givenTables } from '../archive/rows.ts';
import { assertShallow } from '../source/source.ts';

/** What an exported note carries under the key `arbiter`: all of its entry that Markdown cannot say. */
const stamp = z.object({
  version: formatVersion,
  entry: z.looseObject({ id: archiveId, uuid: z.string(), name: entryName }),
  /** The file's name, which differs from the entry's where that is unsafe or shared. */
  file: z.string(),
  /** Each under the key that holds its value. */
  fields: z
    .array(z.object({ key: z.string(), id: archiveId, name: fieldName, visibility }))
    .default([]),
  tables: givenTables.default({}),
  /** The entries that it points at, each with the name of its file. */
  outside: z.record(z.string(), outsider.extend({ file: z.string() })).default({}),
  digests: z.record(z.string(), z.number()),
  /** The checksum of the text under `APPENDIX_MARK`. */
  appendix: z.number().optional(),
});
export type Stamp = z.infer<typeof stamp>;

export function readStamp(text: string): Stamp {
  const [, value] = attempt((): unknown => JSON.parse(text));
  assertShallow(value);
  return parseOrRefuse(stamp, value);
}

/** Under it stands what is written out for a reader: sheets, relations, steps, rows. */
export const APPENDIX_MARK = '\n\n<!-- Arbiter writes what follows anew at each export. -->\n\n';

export const appendixDigest = (appendix: string): number => crc32(appendix.trim());

/** An appendix that someone has written in stays, as text. */
export function withoutAppendix(body: string, { appendix }: Stamp): string {
  const mark = body.lastIndexOf(APPENDIX_MARK);
  const untouched =
    mark >= 0 && appendixDigest(body.slice(mark + APPENDIX_MARK.length)) === appendix;
  return untouched ? body.slice(0, mark) : body;
}
