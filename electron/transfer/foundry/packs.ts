// The databases in which a module or a world keeps its documents.
import { posix } from 'node:path';
import { attempt, isPlainObject, upperFirst } from 'es-toolkit';
import { z } from 'zod';
import { type ImportTask, tried } from '../reading.ts';
import { baseOf, folderOf } from '../source/names.ts';
import { assertShallow } from '../source/source.ts';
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
  documents: Json[];
}

function parse(text: string, path: string, { report }: ImportTask): Json | undefined {
  const [, json] = attempt((): unknown => JSON.parse(text));
  assertShallow(json);
  if (isPlainObject(json)) return json;
  report.list('Damaged documents are left out of', path);
  return undefined;
}

/** An actor `!actors!A` lists its items by id, and each lies under a key such as `!actors.items!A.B`. */
function assemble(collection: string, ids: string, all: Map<string, Json | undefined>): Json[] {
  const json = all.get(`!${collection}!${ids}`);
  if (!json) return [];
  for (const [field, list] of Object.entries(json)) {
    if (!EMBEDDED.includes(field) || !Array.isArray(list)) continue;
    json[field] = list.flatMap((one: unknown) =>
      typeof one === 'string' ? assemble(`${collection}.${field}`, `${ids}.${one}`, all) : one,
    );
  }
  return [json];
}

function levelDocuments(folder: string, task: ImportTask): Json[] {
  const { source, report } = task;
  const paths = source.paths.filter(
    (path) => folderOf(path) === folder && LEVEL_FILE.test(baseOf(path)),
  );
  for (const path of paths) source.claim(path);
  const shown = folder || source.name;
  const values = readLevelDb({
    names: paths.map(baseOf),
    read: (name) => source.bytes(posix.join(folder, name)),
    onCutShort: () => report.list('The latest changes are cut short, and left out, in', shown),
  });
  const all = new Map([...values].map(([key, text]) => [key, parse(text, shown, task)]));
  return [...all.keys()].sort().flatMap((key) => {
    const [, collection, id] = /^!(\w+)!(.+)$/.exec(key) ?? [];
    return collection && id ? assemble(collection, id, all) : [];
  });
}

/** One document to a line. A later line replaces or deletes an earlier one. */
function neDocuments(path: string, task: ImportTask): Json[] {
  task.source.claim(path);
  const latest = new Map<unknown, Json>();
  for (const line of task.source.text(path).split('\n')) {
    const json = line.trim() ? parse(line, path, task) : undefined;
    if (json?.$$deleted) latest.delete(json._id);
    else if (json?._id) latest.set(json._id, json);
  }
  return [...latest.values()];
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
export function readPacks(task: ImportTask, files: string[]): Pack[] {
  const declared = declaredPacks(task);
  const packs: Pack[] = [];
  task.each('Reading packs', files, (file) => {
    const path = withoutEnding(file);
    const name = baseOf(path) || task.source.name;
    const [refusal, documents] = tried(() =>
      isLevelDb(file) ? levelDocuments(path, task) : neDocuments(file, task),
    );
    if (refusal && (files.length === 1 || refusal.code !== 'refused')) throw refusal;
    if (refusal) task.report.first.say(`The pack ${path} is left out. ${refusal.message}`);
    else
      packs.push({
        path: path || name,
        name,
        folders: [upperFirst(name)],
        ...declared.get(path),
        documents,
      });
  });
  return packs;
}
