// Where each entry's file goes in an exported vault.
import { countBy, capitalize, memoize } from 'es-toolkit';
import filenamify from 'filenamify';
import { type Kind, KINDS } from '#shared/model/kinds.ts';
import type { PlayerRef } from '#shared/model/reader.ts';
import { isSlug } from '#shared/text/fold.ts';
import { bodyOf } from '#electron/core/entries/read.ts';
import type { Reader } from '#electron/core/reader/reader.ts';
import type { ExportJob } from '../exporting/job.ts';
import { fileNames, safeName } from '../exporting/names.ts';
import { baseOf, NOTE_FILE, VAULT_ARCHIVE, VAULT_STAMPS } from '../source/names.ts';
import { BASE_FILE, baseIn } from './bases.ts';
import type { Target } from './links.ts';
import { titleOf } from './note.ts';

const MAX_NAME_BYTES = 240;

interface Stored extends PlayerRef {
  folder_id: number | null;
  picture: string | null;
  /** Of the file that it was imported from. */
  file: string | null;
  heading: string | null;
  /** Of an attached file. */
  extension: string | null;
  /** With no folder it lay at the top of a vault, not among the others of its kind. */
  imported: number;
}

export interface Placed extends Target {
  path: string;
  /** What a link calls it: its file's name, or its path if that name is shared. */
  link: string;
  /** Of a picture that is exported as a file of its own. */
  picture: string | null;
}

const folderFor = (kind: Kind): string =>
  kind === 'custom' ? 'Other entries' : capitalize(KINDS[kind].list);

/** A name that came from a disk goes back as it is, if every system can hold it. */
const isPortable = (name: string): boolean =>
  !name.startsWith('.') &&
  Buffer.byteLength(name) <= MAX_NAME_BYTES &&
  filenamify(name, { maxLength: MAX_NAME_BYTES }) === name;

const keyOf = (path: string): string => path.normalize().toLowerCase();

function attachedFile(name: string, extension: string): string {
  const ending = extension && `.${extension}`;
  const stem = name.toLowerCase().endsWith(ending)
    ? name.slice(0, name.length - ending.length)
    : name;
  const file = stem === name ? name + ending : name;
  return isPortable(file) ? file : safeName(stem) + ending;
}

/** The name of an imported note's file, unless that was also its name and it has been renamed. */
function ownFile(
  { store }: Reader,
  { id, kind, file, name, extension }: Stored,
): string | undefined {
  if (extension !== null) return attachedFile(name, extension);
  if (kind === 'board' && !file) return attachedFile(name, 'canvas');
  if (!file || !isPortable(file)) return undefined;
  if (BASE_FILE.test(file) ? !baseIn(bodyOf(store, id)) : !NOTE_FILE.test(file)) return undefined;
  const title = titleOf(file);
  return isSlug(title) || title.trim() === name ? file : undefined;
}

/** Of every entry that a link may name, whether or not it is exported. */
export function layOut({ reader, entries: chosen }: ExportJob): Map<number, Placed> {
  const exported = new Set(chosen.map(({ id }) => id));
  const { store, isGameMaster } = reader;
  // A file's name may say what players are not to know.
  const entries = store.rows<Stored>(
    `SELECT e.id, kind, e.name, folder_id, picture, f.name AS file, heading, extension,
       ${isGameMaster} AND (f.name NOT NULL OR ((extension NOT NULL OR kind = 'board') AND source GLOB 'vault:*')) AS imported
     FROM entries e LEFT JOIN note_files f ON f.entry_id = e.id AND ${isGameMaster}
       LEFT JOIN files ON files.entry_id = e.id AND kind = 'file'
     WHERE ${isGameMaster ? 'TRUE' : reader.knowsSql('e')} ORDER BY e.id`,
  );
  const folderAt = memoize((id: number | null) =>
    reader
      .folders({ folder_id: id })
      .map((name) => (isPortable(name) ? name : safeName(name)))
      .join('/'),
  );
  const own = new Map(entries.map((entry) => [entry.id, ownFile(reader, entry)]));
  const made = fileNames(entries.filter(({ id }) => !own.get(id)));

  const taken = new Set([VAULT_ARCHIVE, VAULT_STAMPS]);
  const placed = entries.map((entry) => {
    const { id, kind, name, imported, heading, extension } = entry;
    const picture = extension !== null && exported.has(id) ? entry.picture : null;
    const folder = folderAt(entry.folder_id) || (imported ? '' : folderFor(kind));
    const wanted = (folder && `${folder}/`) + (own.get(id) ?? `${made.get(id)}.md`);
    let path = wanted;
    for (let number = 2; taken.has(keyOf(path)); number++)
      path = wanted.replace(/(?:\.\w+)?$/, ` (${number})$&`);
    taken.add(keyOf(path));
    return { id, name, path, picture, titled: Boolean(heading) };
  });
  const uses = countBy(placed, ({ path }) => `:${keyOf(titleOf(path))}`);
  return new Map(
    placed.map((one) => {
      const isShared = uses[`:${keyOf(titleOf(one.path))}`] !== 1;
      const link = (isShared ? one.path : baseOf(one.path)).replace(NOTE_FILE, '');
      return [one.id, { ...one, link }];
    }),
  );
}
