// Tells whether a source has been imported before, and keeps the choices that were made for it.
import { isEqual, maxBy } from 'es-toolkit';
import type { Store } from '#electron/core/file/store.ts';
import { type Arrival, Arrivals, arrivedKeys } from './arrivals.ts';
import type { ImportTask } from '../reading.ts';
import { sourceNameOf } from '../source/names.ts';
import type { Source } from '../source/source.ts';

/** By column, folder or type: where the user sent it, if not where Arbiter suggested. */
export type Choices = Record<string, string>;

/** A source as the campaign knows it. */
export interface Origin {
  /** Stands before the key of each of its entries: "vault:World/". */
  prefix: string;
  choices: Choices;
  /** Not so a new source, nor one that was imported into a campaign of format 1. */
  recorded?: boolean;
  /** What it brought before. */
  entries: Arrivals;
  /** The earlier source that it is, or else one that the user may say it is. */
  earlier?: { name: string; same: boolean };
}

interface Earlier extends Origin {
  location?: string | null;
}

/** What a source holds, to be compared with the earlier ones of its format. */
export interface Contents {
  format: string;
  name: string;
  /** A roster's keys depend on which columns were chosen, and a note that has moved counts under its earlier key. */
  keys(choices: Choices, earlier: Origin['entries']): string[];
  /** False for an entry that was only made for others to point at. */
  counts?(key: string): boolean;
  /** Where a shared key proves little, as every vault may have an Index.md. */
  isAlike?(key: string, earlier: Arrival): boolean;
}

/** The second source of a name is numbered, as is the second download of a file. */
const unnumbered = (name: string): string => name.replace(/ \(\d+\)$/, '');

function earlierSources(store: Store, format: string): Map<string, Earlier> {
  const records = store.rows<{ prefix: string; location: string | null; choices: string }>(
    'SELECT prefix, location, choices FROM import_sources WHERE prefix GLOB ?',
    `${format}:*`,
  );
  const sources = new Map<string, Earlier>(
    records.map((row) => [
      row.prefix,
      {
        ...row,
        choices: JSON.parse(row.choices),
        recorded: true,
        entries: new Arrivals(store, row.prefix),
      },
    ]),
  );
  for (const key of arrivedKeys(store, format)) {
    const prefix = key.slice(0, key.indexOf('/') + 1);
    if (!sources.has(prefix))
      sources.set(prefix, { prefix, choices: {}, entries: new Arrivals(store, prefix) });
    sources.get(prefix)?.entries.keys.add(key.slice(prefix.length));
  }
  return sources;
}

interface Likeness {
  earlier: Earlier;
  same: boolean;
  sameName: boolean;
  shared: number;
}

function compare({ source }: ImportTask, contents: Contents, earlier: Earlier): Likeness {
  const { counts = () => true, isAlike = () => true } = contents;
  const keys = contents.keys(earlier.choices, earlier.entries);
  const had = [...earlier.entries.keys].filter(counts).length;
  const shared = keys.filter((key) => earlier.entries.keys.has(key));
  const half = Math.min(keys.length, had) / 2;
  const sameName = unnumbered(sourceNameOf(earlier.prefix)) === unnumbered(contents.name);
  const likeness = { earlier, sameName, shared: shared.length };

  const samePlace = source.location !== null && source.location === earlier.location;
  if (samePlace && (shared.length === 0 || shared.length >= half))
    return { ...likeness, same: true };
  const alike = shared.filter((key) => isAlike(key, earlier.entries.get(key) as Arrival)).length;
  if (!sameName) return { ...likeness, same: alike > keys.length / 2 };
  const holdsAll = shared.length === had && (alike > 0 || !earlier.recorded);
  return { ...likeness, same: holdsAll || alike >= half };
}

/** A name alone does not make two sources one: they must share their place on disk, or their contents. */
export function recall(task: ImportTask, given: Contents): Origin {
  const { store, report, sameSource } = task;
  const contents = { ...given, name: given.name.replaceAll('/', ' ') };
  const sources = earlierSources(store, contents.format);
  const compared = [...sources.values()].map((earlier) => compare(task, contents, earlier));
  const closest = (among: Likeness[]): Likeness | undefined =>
    maxBy(among, ({ shared, sameName }) => shared + Number(sameName) / 2);
  const found =
    closest(compared.filter(({ same }) => same)) ??
    closest(compared.filter(({ shared }) => shared > 0));

  const earlier = found && {
    name: sourceNameOf(found.earlier.prefix),
    same: sameSource ?? found.same,
  };
  if (found && earlier?.same) return { ...found.earlier, earlier };
  if (found?.sameName && sameSource === undefined)
    report.first.say(
      `This has little in common with the "${earlier?.name}" that was imported before, so it counts as another source.`,
    );
  let prefix = `${contents.format}:${contents.name}/`;
  for (let number = 2; sources.has(prefix); number++)
    prefix = `${contents.format}:${contents.name} (${number})/`;
  return { prefix, choices: {}, entries: new Arrivals(store, prefix), earlier };
}

/** A source that holds a document's own id needs no recognising, and its name keeps its choices. */
export function recallByName({ store, source }: ImportTask, format: string): Origin {
  const prefix = `${format}:${source.name}/`;
  const choices = store.value<string>(
    'SELECT choices FROM import_sources WHERE prefix = ?',
    prefix,
  );
  return { prefix, choices: JSON.parse(choices ?? '{}'), entries: new Arrivals(store, prefix) };
}

/** Writes nothing where the import brought nothing and no choice is new, so that it stays no change. */
export function remember(
  store: Store,
  source: Pick<Source, 'location' | 'encoding'>,
  origin: Origin,
  brought: boolean,
): void {
  const { prefix, choices } = origin;
  const stored = store.value<string>('SELECT choices FROM import_sources WHERE prefix = ?', prefix);
  if (!brought && isEqual(JSON.parse(stored ?? '{}'), choices)) return;
  store.run(
    `INSERT INTO import_sources (prefix, location, encoding, choices) VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE
     SET location = coalesce(excluded.location, location), choices = excluded.choices,
       encoding = excluded.encoding`,
    prefix,
    source.location,
    source.encoding,
    JSON.stringify(choices),
  );
}

/** The choices that give these targets, over those of the rows that the source has no longer. */
export function withChoices(
  earlier: Choices,
  rows: { name: string; target: string | undefined; suggested: string | undefined }[],
): Choices {
  const choices = new Map(Object.entries(earlier));
  for (const { name, target, suggested } of rows) {
    if (target === undefined || target === suggested) choices.delete(name);
    else choices.set(name, target);
  }
  return Object.fromEntries(choices);
}

export const choiceFor = (choices: Choices, name: string): string | undefined =>
  Object.hasOwn(choices, name) ? choices[name] : undefined;
