import { memoize } from 'es-toolkit';
import { DateTime } from 'luxon';
import { Budget } from '#shared/expression/budget.ts';
import { PARSING_STEPS } from '#shared/expression/functions/text.ts';
import { type Environment, type Fields, Link } from '#shared/expression/values.ts';
import { replaceLinks, spellLink, type TextLink, writeLink } from '#shared/markdown/links.ts';
import { linkAt } from '#shared/markdown/linkSyntax.ts';
import { Refusal } from '#shared/refusal.ts';
import { nameKey } from '#shared/text/fold.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { LISTED } from '../../file/store.ts';
import { playerMarkdown } from '../playerText.ts';
import type { Reader } from '../reader.ts';
import { FETCHING_STEPS, Page, type PageRow } from './page.ts';

/** For all the queries of one text together. */
const STEPS = 5_000_000;
const MAX_PAGES = 20_000;
const MAX_NAMESAKES = 50;

/** The entries that one reader knows, each read at most once. */
export class Pages implements Environment {
  readonly reader: Reader;
  readonly budget = new Budget(STEPS);
  readonly now: DateTime;
  readonly #pages = new Map<number, Page | undefined>();

  constructor(reader: Reader) {
    this.reader = reader;
    this.now = this.onWallClock(reader.wallClock());
  }

  /** All the entries of an import were changed at one time. */
  onWallClock = memoize((milliseconds: number): DateTime =>
    DateTime.fromMillis(milliseconds, { locale: 'en-US' }).toUTC(0, { keepLocalTime: true }),
  );

  /** Those of the entries, or of all, that the reader knows, oldest first. No other counts towards the limit. */
  read(ids?: number[]): Page[] {
    const rows = this.reader.store.rows<PageRow>(
      `SELECT id, kind, name, tags, place_id, folder_id, (SELECT name FROM note_files WHERE entry_id = id) AS file
       FROM entries e WHERE ${this.reader.knowsSql('e')} ${ids ? `AND id IN ${LISTED}` : ''} ORDER BY id LIMIT ${MAX_PAGES + 1}`,
      ids ? [JSON.stringify(ids)] : [],
    );
    this.budget.spend(rows.length * FETCHING_STEPS);
    if (rows.length > MAX_PAGES)
      throw new Refusal(
        `A list reads at most ${formatNumber(MAX_PAGES)} entries. Narrow it with FROM and a folder, tag or link.`,
      );
    return rows.map((row) => {
      const page = this.#pages.get(row.id) ?? new Page(row, this);
      this.#pages.set(row.id, page);
      return page;
    });
  }

  page(id: number): Page | undefined {
    if (!this.#pages.has(id)) this.#pages.set(id, this.read([id])[0]);
    return this.#pages.get(id);
  }

  /** As much of a folder's path as the reader sees. */
  folder = memoize((id: number | null): string => this.reader.folders({ folder_id: id }).join('/'));

  /** Many entries have the same. */
  tags = memoize((stored: string): string[] => JSON.parse(stored));

  /** What the reader may read of a stored text. Its own queries are not run. */
  open(stored: string): string {
    const { reader, budget } = this;
    budget.spend(FETCHING_STEPS);
    budget.read(stored.length);
    if (reader.isGameMaster) return stored;
    budget.spend(stored.length * PARSING_STEPS);
    return playerMarkdown(reader.store, stored, (id) => this.page(id) !== undefined);
  }

  /** The first entries that the reader knows whose name or alias has one of these keys. */
  namesakes(...keys: string[]): number[] {
    return this.reader.store.values(
      `SELECT id FROM search_keys CROSS JOIN entries e ON id = entry_id
       WHERE key IN ${LISTED} AND ${this.reader.knowsSql('e')} LIMIT ${MAX_NAMESAKES}`,
      JSON.stringify(keys),
    );
  }

  /** By its name, its path or the end of its path. Only the game master knows an entry by an alias. */
  #named = memoize((path: string): Page | undefined => {
    const bare = path.replace(/\.md$/, '');
    const key = nameKey(bare.slice(bare.lastIndexOf('/') + 1));
    this.budget.spend(FETCHING_STEPS);
    const pages = this.namesakes(key, nameKey(path)).flatMap((id) => this.page(id) ?? []);
    const byName = pages.filter(({ row }) => [key, nameKey(path)].includes(nameKey(row.name)));
    const known = this.reader.isGameMaster ? [...byName, ...pages] : byName;
    return known.find((page) => `/${page.path()}`.endsWith(`/${bare}.md`)) ?? known[0];
  });

  /** A link that names no entry leads to the one that it stands in. */
  linkOf({ id, name, label, anchor }: Partial<TextLink>, entryId = 0): Link | null {
    const link = (name === undefined ? this.page(id ?? entryId) : this.#named(name))?.link;
    // To players, a name that they know no entry by may be that of a hidden one.
    const unknown = this.reader.isGameMaster && name ? new Link({ name }) : undefined;
    return (link ?? unknown)?.with({ label, subpath: anchor }) ?? null;
  }

  link(target: string, entryId?: number): Link | null {
    const link = /^#?$/.test(target) ? {} : linkAt(`[[${target}]]`, 0);
    return link ? this.linkOf(link, entryId) : null;
  }

  follow({ parts: { id } }: Link): Fields | null {
    return (id ? this.page(id)?.fields() : undefined) ?? null;
  }

  /** With names in place of ids, so that a query finds in a text what its author sees there. */
  spelled(stored: string): string {
    return replaceLinks(stored, (link) => {
      const name = link.id && this.page(link.id)?.row.name;
      const isPlain = name && !/[[\]|#]/.test(name) && this.#named(name)?.row.id === link.id;
      return isPlain ? spellLink(name, link) : undefined;
    });
  }

  /** The reverse of `spelled`. */
  resolved(text: string): string {
    return replaceLinks(text, (link) => {
      const id = link.name && this.linkOf(link)?.parts.id;
      return id ? writeLink({ ...link, id }) : undefined;
    });
  }
}
