// The databases in which a module or a world keeps its documents.
import { posix } from 'node:path';
import { attempt, isPlainObject, upperFirst } from 'es-toolkit';
import { z } from 'zod';
import { IMPORT_LIMITS } from '#shared/features/transfer/commands.ts';
import { type ImportTask, tried, triedAsync } from '../reading.ts';
import { baseOf, folderOf } from '../source/names.ts';
import type { Staged } from '../staging.ts';
import { readLevelDb } from './leveldb.ts';
import { isLevelDb, MANIFEST } from './paths.ts';

type Json = Record<string, unknown>;

const LEVEL_FILE = /^(?:CURRENT|LOCK|LOG(?:\.old)?|MANIFEST-\d+|\d+\.(?:log|ldb))$/;
const EMBEDDED = ['items', 'pages', 'results', 'notes', 'walls'];

const manifest = z.object({
  title: z.string().default(''),
  packs: z
    .array(z.object({ name: z.string(), label: z.string(), path: z.string().optional() }))
    .default([]),
});

export interface Pack {
  /** Without `.db` or `/CURRENT`. */
  path: string;
  /** As links name it. */
  name: string;
  /** The folders in which its documents are filed. */
  folders: string[];
  /** Each gives a document, unless that is damaged. Until then it waits in staging. */
  documents: (() => Json | undefined)[];
}

function parse(text: string, path: string, { report }: ImportTask): Json | undefined {
  const [, json] = attempt((): unknown => JSON.parse(text));
  if (isPlainObject(json)) return json;
  report.list('Damaged documents are left out of', path);
  return undefined;
}

/** An actor `!actors!A` lists its items by id, and each lies under a key such as `!actors.items!A.B`. */
function assemble(
  collection: string,
  ids: string,
  read: (key: string) => Json | undefined,
): Json[] {
  const json = read(`!${collection}!${ids}`);
  if (!json) return [];
  for (const [field, list] of Object.entries(json)) {
    if (!EMBEDDED.includes(field) || !Array.isArray(list)) continue;
    json[field] = list.flatMap((one: unknown) =>
      typeof one === 'string' ? assemble(`${collection}.${field}`, `${ids}.${one}`, read) : one,
    );
  }
  return [json];
}

function levelDocuments(folder: string, task: ImportTask): Pack['documents'] {
  const { source, staging, report } = task;
  const paths = source.paths.filter(
    (path) => folderOf(path) === folder && LEVEL_FILE.test(baseOf(path)),
  );
  for (const path of paths) source.claim(path);
  const shown = folder || source.name;
  const values = readLevelDb(
    {
      names: paths.map(baseOf),
      read: (name) => source.bytes(posix.join(folder, name)),
      onCutShort: () => report.list('The latest changes are cut short, and left out, in', shown),
    },
    (value) => staging.putAsIs(value),
  );
  function read(key: string): Json | undefined {
    const staged = values.get(key);
    return staged === undefined ? undefined : parse(staging.getAsIs(staged), shown, task);
  }
  return [...values.keys()].sort().flatMap((key) => {
    const [, collection, id] = /^!(\w+)!(.+)$/.exec(key) ?? [];
    return collection && id ? () => assemble(collection, id, read)[0] : [];
  });
}

/** Node's `readline` would also cut at U+2028, which JSON leaves as it is in a text. */
async function* linesIn(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let rest = '';
  for await (const piece of pieces) {
    const lines = piece.split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? '';
    yield* lines;
  }
  yield rest;
}

/** One document to a line. A later line replaces or deletes an earlier one. */
async function neDocuments(path: string, task: ImportTask): Promise<Pack['documents']> {
  const { source, staging, progress } = task;
  source.claim(path);
  const latest = new Map<unknown, Staged<string>>();
  for await (const line of linesIn(source.pieces(path, IMPORT_LIMITS.fileBytes, progress))) {
    const json = line.trim() ? parse(line, path, task) : undefined;
    if (json?.$$deleted) latest.delete(json._id);
    else if (json?._id) latest.set(json._id, staging.putAsIs(line));
  }
  return Array.from(latest.values(), (line) => () => parse(staging.getAsIs(line), path, task));
}

const withoutEnding = (path: string): string => path.replace(/(?:^|\/)CURRENT$|\.db$/i, '');

/** What the manifests call each pack, by its path. */
function declaredPacks({ source }: ImportTask): Map<string, Pick<Pack, 'name' | 'folders'>> {
  return new Map(
    source.paths
      .filter((path) => MANIFEST.test(path))
      .flatMap((file) => {
        const { data } = manifest.safeParse(tried(() => source.json(file))[1]);
        if (!data) return [];
        source.claim(file);
        return data.packs.map(({ name, label, path = `packs/${name}` }) => [
          withoutEnding(posix.join(folderOf(file), '.', path.replace(/^\//, ''))),
          { name, folders: [data.title, label] },
        ]);
      }),
  );
}

/** A pack that cannot be read is reported, and the others are imported. */
export async function readPacks(task: ImportTask, files: string[]): Promise<Pack[]> {
  const declared = declaredPacks(task);
  const packs: Pack[] = [];
  for (const [done, file] of files.entries()) {
    task.progress('Reading packs', done, files.length);
    const path = withoutEnding(file);
    const name = baseOf(path) || task.source.name;
    const [refusal, documents] = await triedAsync(async () =>
      isLevelDb(file) ? levelDocuments(path, task) : neDocuments(file, task),
    );
    if (refusal && files.length === 1) throw refusal;
    if (refusal) task.report.first.say(`The pack ${path} is left out. ${refusal.message}`);
    else
      packs.push({
        path: path || name,
        name,
        folders: [upperFirst(name)],
        ...declared.get(path),
        documents,
      });
  }
  return packs;
}
