import { memoize } from 'es-toolkit';
import { basesOf, extended, isBlank } from '#shared/blocks/statBlock.ts';
import { type Keys, mapTexts, readYaml, textOf, type Yaml } from '#shared/blocks/yaml.ts';
import { PARSING_STEPS } from '#shared/expression/functions/text.ts';
import { asText, isBareLink, splitFrontMatter } from '#shared/markdown/frontMatter.ts';
import { fieldsAreStatBlock } from '#shared/markdown/ownStatBlock.ts';
import { linkAt } from '#shared/markdown/linkSyntax.ts';
import { findQueries } from '#shared/markdown/queries.ts';
import { withoutSecrets } from '#shared/markdown/secrets.ts';
import { Refusal, refusalOf } from '#shared/refusal.ts';
import { nameKey } from '#shared/text/fold.ts';
import { bodyOf } from '#electron/core/entries/read.ts';
import { noteFilesTable } from '#electron/core/tables.ts';
import type { Pages } from '../pages.ts';
import { sheetKeys } from './sheetKeys.ts';

const MAX_BASES = 20;
const SHEET_STEPS = 20_000;

/** Without its links, which an import spells anew, and the spaces that a secret leaves. */
const wordsOf = (text: string): string =>
  text.replace(/!?\[\[[^[\]]*\]\]|!?\[[^[\]]*\]\([^()]*\)|\s/g, '');

export interface Creature {
  /** The entry whose text or sheet holds its stat block. */
  id: number;
  keys: Keys;
}

/** The stat blocks that one reader may read, by the names of their creatures. */
export class Bestiary {
  readonly #pages: Pages;

  constructor(pages: Pages) {
    this.#pages = pages;
  }

  #open = (text: string): string => (this.#pages.reader.isGameMaster ? text : withoutSecrets(text));

  /** A secret's marks may be spelt with YAML's escapes, so each value is read for secrets again. */
  read(source: string): Keys {
    this.#pages.budget.spend(source.length * PARSING_STEPS);
    return mapTexts(Object.assign({}, ...readYaml(source)), this.#open) as Keys;
  }

  /** A field holds a list as one line. While that line is unedited, the front matter gives the list its shape. */
  #inFields(id: number): Creature[] {
    const { reader } = this.#pages;
    const fields = reader.fields(id, String);
    if (!fieldsAreStatBlock(fields)) return [];
    const typed = reader.store.find(noteFilesTable, { entry_id: id })?.front_matter ?? '';
    const { properties } = splitFrontMatter(typed);
    const keys = fields.map(({ name, value }) => {
      // A secret may run from one item into the next, and then only the whole line hides it.
      const shaped = mapTexts(properties[name] as Yaml, this.#open);
      const holds =
        typeof shaped === 'object' && wordsOf(asText(shaped)) === wordsOf(this.#open(value));
      return [name, holds && !isBareLink(shaped) ? shaped : value];
    });
    const named = { name: reader.require(id).name, ...Object.fromEntries(keys) };
    return [{ id, keys: mapTexts(named, this.#open) as Keys }];
  }

  #blocksIn = memoize((id: number): Creature[] => {
    const body = bodyOf(this.#pages.reader.store, id);
    this.#pages.budget.spend(body.length * PARSING_STEPS);
    const fenced = findQueries(this.#open(body))
      .filter(({ query }) => query.language === 'statblock')
      .flatMap(({ query }) =>
        refusalOf(() => readYaml(query.source)) ? [] : { id, keys: this.read(query.source) },
      );
    return [...this.#inFields(id), ...fenced];
  });

  #inSheets = memoize((id: number): Creature[] => {
    this.#pages.budget.spend(SHEET_STEPS);
    const keys = sheetKeys(this.#pages.reader, id);
    return keys ? [{ id, keys: mapTexts(keys, this.#open) as Keys }] : [];
  });

  /** The blocks that bear a name, or else the first block of the entry that does, or else its sheet. */
  #candidates(written: string, near: number[]): Creature[] {
    const { reader } = this.#pages;
    const link = linkAt(written, 0);
    const name = link?.name ?? written;
    const key = nameKey(name);
    const linked = (link ? this.#pages.linkOf(link) : this.#pages.link(name))?.parts.id;
    const named = [...near, ...this.#pages.namesakes(key)]
      .flatMap((id) => (reader.ref(id) ? this.#blocksIn(id) : []))
      .filter(({ keys }) => nameKey(textOf(keys.name)) === key);
    const first = linked ? this.#blocksIn(linked).slice(0, 1) : [];
    const sheets = linked ? this.#inSheets(linked) : [];
    return link ? [...first, ...sheets, ...named] : [...named, ...first, ...sheets];
  }

  /** With the keys of all that it builds on. The entry `nearId` is searched first. */
  find(name: string, nearId?: number, passed = new Set<Keys>()): Creature | undefined {
    const found = this.#candidates(name, nearId ? [nearId] : []).find(
      ({ keys }) => !passed.has(keys),
    );
    if (!found) return undefined;
    if (passed.add(found.keys).size > MAX_BASES)
      throw new Refusal(`A stat block builds on at most ${MAX_BASES} others.`);
    const { keys } = this.complete(found.keys, found.id, passed);
    // A block that only names a creature which nobody wrote down is no stat block.
    return isBlank(keys) ? undefined : { id: found.id, keys };
  }

  /** A block over those that it builds on, and the names of those that were not found. */
  complete(own: Keys, nearId?: number, passed?: Set<Keys>): { keys: Keys; missing: string[] } {
    const missing: string[] = [];
    const bases = basesOf(own).map((name) => {
      const base = this.find(name, nearId, passed);
      if (!base) missing.push(name);
      return base?.keys ?? {};
    });
    return { keys: [...bases, own].reduce(extended, {}), missing };
  }
}
