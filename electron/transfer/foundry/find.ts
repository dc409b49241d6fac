// Gathers the documents of a source: from files of their own, from packs, and from inside Adventures.
import { compact, isPlainObject } from 'es-toolkit';
import { z } from 'zod';
import { MAX_FOLDER_DEPTH } from '#shared/model/entry.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { type ImportTask, naming, tried } from '../reading.ts';
import { FOUNDRY_FILE, JSON_FILE } from '../source/names.ts';
import { assertShallow } from '../source/source.ts';
import type { Staged } from '../staging.ts';
import { type Document, document, type DocumentType, idOf, typeOf } from './documents.ts';
import { readPacks } from './packs.ts';
import { packPaths } from './paths.ts';

const ADVENTURE_PARTS = [
  'folders',
  'journal',
  'scenes',
  'actors',
  'items',
  'tables',
  'macros',
  'playlists',
  'cards',
  'combats',
];
/** A world's own bookkeeping, which nobody wrote. */
const BOOKKEEPING = /(?:^|\/)data\/(?:users|settings|fog)$/;

const folder = z.object({
  _id: z.string(),
  name: z.string(),
  type: z.string().regex(/^[A-Z]/),
  folder: z.string().nullish(),
  /** Before version 10. */
  parent: z.string().nullish(),
});

interface Place {
  path: string;
  /** The name of its pack, or the id of its Adventure. */
  pack?: string;
  folders: string[];
}

export interface Found extends Place {
  group: DocumentType;
  /** Its id, after the name of its pack if another pack has used that id. */
  key: string;
  name: string;
  folderId: Document['folder'];
  staged: Staged<Document>;
}

class Finder {
  readonly #found = new Map<string, Found>();
  readonly #folders = new Map<string, z.infer<typeof folder>>();
  readonly #task: ImportTask;

  constructor(task: ImportTask) {
    this.#task = task;
  }

  /** Whether it is anything that Arbiter reads. */
  add(json: unknown, place: Place): boolean {
    const { path, pack } = place;
    const group = typeOf(json);
    if (!group) {
      const { data } = folder.safeParse(json);
      if (data) this.#folders.set(data._id, data);
      return !!data;
    }
    const given = parseOrRefuse(document, json);
    const id = idOf(given, path) ?? `${group}/${given.name}`;
    const key = pack && this.#found.has(id) ? `${pack}.${id}` : id;
    if (this.#found.has(key)) {
      this.#task.report.list('A second file of the same document is left out', path);
      return true;
    }
    const folders = group === 'Adventures' ? [...place.folders, given.name] : place.folders;
    this.#found.set(key, {
      ...place,
      folders,
      group,
      key,
      name: given.name,
      folderId: given.folder,
      staged: this.#task.staging.put(given),
    });
    if (group === 'Adventures')
      for (const part of ADVENTURE_PARTS)
        this.addAll([given[part] ?? []].flat(), {
          path: `${given.name}/${part}`,
          pack: id,
          folders,
        });
    return true;
  }

  /** One bad document does not keep out the thousands beside it. */
  addAll(documents: unknown[], place: Place): void {
    const { report } = this.#task;
    for (const json of documents) {
      const [refusal, isRead] = tried(() => {
        assertShallow(json);
        return this.add(json, place);
      });
      const name = isPlainObject(json) ? String(json.name) : 'A document';
      if (refusal) report.say(`${name} in ${place.path} is left out. ${refusal.message}`);
      else if (!isRead && !BOOKKEEPING.test(place.path))
        report.list('Macros, playlists, cards, combats and chat are left out', place.path);
    }
  }

  #folderNames(id: string | null | undefined, depth = 0): string[] {
    const one = depth < MAX_FOLDER_DEPTH && this.#folders.get(id ?? '');
    return one ? [...this.#folderNames(one.folder ?? one.parent, depth + 1), one.name] : [];
  }

  all(): Found[] {
    return [...this.#found.values()].map((found) => ({
      ...found,
      folders: [...found.folders, ...this.#folderNames(found.folderId)],
    }));
  }
}

export async function findDocuments(task: ImportTask): Promise<Found[]> {
  const { source, each } = task;
  const finder = new Finder(task);
  const packs = await packPaths(source);
  // A module's other JSON files are its translations, and the sources of the same packs.
  const loose = packs.length > 0 ? FOUNDRY_FILE : JSON_FILE;
  each(
    'Reading files',
    source.paths.filter((path) => loose.test(path)),
    (path) =>
      naming(path, () => {
        for (const json of [source.json(path)].flat())
          if (finder.add(json, { path, folders: [] })) source.claim(path);
      }),
  );
  for (const { documents, path, name, folders } of await readPacks(task, packs))
    each('Reading packs', documents, (read) =>
      finder.addAll(compact([read()]), { path, pack: name, folders }),
    );
  return finder.all();
}
