import { memoize, startCase } from 'es-toolkit';
import { matchKey } from '#shared/text/fold.ts';
import { writeLink, writeNamedLink } from '#shared/markdown/links.ts';
import { HtmlReader } from '../html/reader.ts';
import { escapeMarkdown, withoutSecretMarks } from '../markdown.ts';
import type { BatchBuilder } from '../batch/builder.ts';
import type { ImportTask } from '../reading.ts';
import { writeCommand } from './dnd5e.ts';
import { constant, labelled, simplify, writeDice } from '../formulas.ts';
import { hidesDifficulty, writeMark } from './pf2e.ts';
import { fillIn, listAt, type Scope, textAt } from './rollData.ts';

const INSIDE = String.raw`((?:[^[\]]|\[[^[\]]{0,100}\]){1,500})`;
const LABEL = String.raw`(?:\{([^{}]{0,500})\})?`;
/** `@UUID[…]{label}` and its kin, and `[[/r 1d6]]{label}`, which is a roll and no wikilink. */
const ENRICHER = new RegExp(
  String.raw`(?:(?:@|&amp;|&)([A-Z]\w{0,30}|reference|embed)\[${INSIDE}\]|\[\[${INSIDE}\]\])${LABEL}`,
  'g',
);
const LINKS = new Set([
  'UUID',
  'Compendium',
  'JournalEntry',
  'Actor',
  'Item',
  'RollTable',
  'Scene',
]);
const ROLL =
  /^(?:\/(?:r|roll|gmr|gmroll|br|blindroll|sr|selfroll|pr|publicroll)(?![a-z])\s*)?([^#]*)/;
const ID = /^\w{16}$/;

/** "Prone", of `condition=Prone apply=false`. */
const nameIn = (reference: string): string => reference.replace(/^\w+=| +\w+=.*|"/g, '');

export const sourceOf = (foundryId: string): string => `foundry:${foundryId}`;

/** A page stands for its journal, and lends a link its own name. */
export interface Target {
  id: number;
  page?: string;
  /** Where the page begins in its journal's note. */
  heading?: string;
}

/** Reads Foundry's HTML, with its links resolved to the documents of this import or of an earlier one. */
export class FoundryText {
  readonly html: HtmlReader;
  /** By Foundry's id, and by that id after the name of its pack. */
  readonly targets = new Map<string, Target>();
  /** Pages, by the `matchKey` of their names. */
  readonly rules = new Map<string, Target>();
  /** Of the documents of this import, by the ids of their entries. */
  readonly names = new Map<number, string>();
  readonly #task: ImportTask;
  readonly #builder: BatchBuilder;
  #scope: Scope = {};

  constructor(task: ImportTask, builder: BatchBuilder) {
    [this.#task, this.#builder] = [task, builder];
    this.html = new HtmlReader(task, builder, {
      pattern: ENRICHER,
      isSecret: ([, , inside = '']) => hidesDifficulty(inside),
      write: ([, type, inside, roll, marked], bar) => {
        const text = this.html.words(inside ?? roll) ?? '';
        const label = this.#plain(this.html.words(marked));
        return type ? this.#mark(type, text, label, bar) : this.#roll(text.trim(), label);
      },
    });
  }

  /** For a text that takes its numbers from an actor or an item. */
  markdownOf(scope: Scope, html: string): string {
    this.#scope = scope;
    try {
      return this.html.markdown(html);
    } finally {
      this.#scope = {};
    }
  }

  readonly #importedBefore = memoize((foundryId: string): Target | undefined => {
    const source = sourceOf(foundryId);
    const id = this.#task.store.value<number>('SELECT id FROM entries WHERE source = ?', source);
    return id ? { id: this.#builder.outsider({ id, name: foundryId }) } : undefined;
  });

  /** The last id of an address is the most exact: a page within a journal, an item of an actor. */
  find(address: string): Target | undefined {
    const parts = address.replace(/#.*/, '').split('.');
    const pack = parts[0] === 'Compendium' ? parts[2] : parts[1];
    for (const id of parts.filter((part) => ID.test(part)).toReversed()) {
      const target =
        this.targets.get(`${pack}.${id}`) ?? this.targets.get(id) ?? this.#importedBefore(id);
      if (target) return target;
    }
    return undefined;
  }

  link(address: string, label: string | undefined, bar?: string): string {
    const target = this.find(address);
    if (target) return this.#write(target, label ?? target.page, bar);
    const last = address.replace(/#.*/, '').split('.').at(-1) ?? '';
    // An old link may go by a name, which the loader looks for.
    if (!ID.test(last)) return writeNamedLink({ name: last, label, bar });
    const own = listAt(this.#scope.actor, 'items').find((item) => textAt(item, '_id') === last);
    if (own) return escapeMarkdown(label ?? textAt(own, 'name'));
    return writeNamedLink({ name: label ?? `Foundry document ${last}` });
  }

  /** A label may hold a lookup or a reference of its own. */
  #plain(label: string | undefined): string | undefined {
    return label?.replace(ENRICHER, (_, type: string | undefined, inside: string, roll: string) =>
      type ? nameIn(inside) : this.#roll(roll, undefined).replace(/\\(.)/g, '$1'),
    );
  }

  #write({ id, heading }: Target, label: string | undefined, bar?: string): string {
    return writeLink({ id, anchor: heading, label: withoutSecretMarks(label ?? ''), bar });
  }

  /** A page without a heading cannot be shown apart from its journal, so it is linked to. */
  #embed(text: string, label: string | undefined, bar: string): string {
    const address = /\buuid="?([^\s"]+)/.exec(text)?.[1] ?? text.split(' ')[0] ?? '';
    const target = this.find(address);
    if (!target) {
      this.#task.report.list('Embedded documents that the source lacks', address);
      return label ? escapeMarkdown(label) : '*(A text that was not imported.)*';
    }
    if (target.page && !target.heading) return this.link(address, label, bar);
    return writeLink({ id: target.id, anchor: target.heading, embed: true });
  }

  /** A game system's link to a rule goes by the name of the page that states it. */
  #reference(text: string, label: string | undefined, bar: string): string {
    const name = nameIn(text);
    const target = this.rules.get(matchKey(name));
    if (!target) return writeNamedLink({ name, label, bar });
    const isSpelledOut = name.toLowerCase() === target.page?.toLowerCase();
    return this.#write(target, label ?? (isSpelledOut ? name : target.page), bar);
  }

  readonly #onUnknown = (path: string): void =>
    this.#task.report.list('Values that the source does not hold are written as words', path);

  readonly #fillIn = (formula: string): string => fillIn(this.#scope, formula, this.#onUnknown);

  #mark(type: string, text: string, label: string | undefined, bar: string): string {
    if (LINKS.has(type)) return this.link(text, label, bar);
    if (/^embed$/i.test(type)) return this.#embed(text, label, bar);
    if (/^reference$/i.test(type)) return this.#reference(text, label, bar);
    const written = writeMark(type, text, { label, fillIn: this.#fillIn });
    if (written !== undefined) return written;
    this.#task.report.list('Marks of a game system are kept as text', `@${type}`);
    // The key of a sentence in the system's own files.
    if (type === 'Localize')
      return escapeMarkdown(label ?? startCase(text.split('.').at(-1) ?? ''));
    return escapeMarkdown(label ?? `${type}: ${text}`);
  }

  #roll(command: string, label: string | undefined): string {
    const written = writeCommand(command, {
      scope: this.#scope,
      label,
      onUnknown: this.#onUnknown,
    });
    if (written !== undefined) return written;
    const formula = simplify(this.#fillIn(ROLL.exec(command)?.[1] ?? ''));
    const dice = writeDice(formula);
    if (dice) return labelled(label, dice);
    if (constant(formula) === undefined)
      this.#task.report.list('Rolls that Arbiter cannot make are kept as text', command);
    return escapeMarkdown(label ?? formula.replace(/^\/(?:act )?/, ''));
  }
}
