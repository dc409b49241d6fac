import { memoize } from 'es-toolkit';
import { parseDice } from '#shared/rules/dice/expression.ts';
import { matchKey } from '#shared/text/fold.ts';
import { writeLink, writeNamedLink } from '#shared/markdown/links.ts';
import { HtmlReader } from '../html/reader.ts';
import { escapeMarkdown, withoutSecretMarks } from '../markdown.ts';
import type { BatchBuilder } from '../batch/builder.ts';
import { type ImportTask, tried } from '../reading.ts';

const LABEL = String.raw`(?:\{([^{}]{0,500})\})?`;
/** `@UUID[…]{label}` and its kin, and `[[/r 1d6]]{label}`, which is a roll and no wikilink. */
const ENRICHER = new RegExp(
  String.raw`(?:(?:@|&amp;|&)([A-Z]\w{0,30})\[([^[\]]{1,500})\]|\[\[((?:[^[\]]|\[[^[\]]{0,100}\]){1,300})\]\])${LABEL}`,
  'g',
);
const LINKS = new Set([
  'UUID',
  'Embed',
  'Compendium',
  'JournalEntry',
  'Actor',
  'Item',
  'RollTable',
  'Scene',
]);
const ROLL = /^(?:\/(?:r|roll|gmr|gmroll|br|blindroll|sr|selfroll|pr|publicroll|damage) +)?([^#]*)/;
const ID = /^\w{16}$/;

export const sourceOf = (foundryId: string): string => `foundry:${foundryId}`;

/** Reads Foundry's HTML, with its links resolved to the documents of this import or of an earlier one. */
export class FoundryText {
  readonly html: HtmlReader;
  /** By Foundry's id. A page stands for its journal, and lends a link its own name. */
  readonly targets = new Map<string, { id: number; page?: string }>();
  readonly journalsByPage = new Map<string, number>();
  readonly #task: ImportTask;
  readonly #builder: BatchBuilder;

  constructor(task: ImportTask, builder: BatchBuilder) {
    [this.#task, this.#builder] = [task, builder];
    this.html = new HtmlReader(task, builder, {
      pattern: ENRICHER,
      write: ([, type, target = '', roll, marked], bar) => {
        const label = this.html.words(marked);
        if (roll !== undefined) return this.#roll(this.html.words(roll) ?? '', label);
        if (LINKS.has(type ?? '')) return this.link(target, label, bar);
        if (type === 'Reference')
          return this.#reference(target.replace(/^\w+=| +\w+=.*/g, ''), label, bar);
        task.report.list('Marks of a game system are kept as text', `@${type}`);
        return escapeMarkdown(label ?? `${type}: ${target}`);
      },
    });
  }

  readonly #importedBefore = memoize((foundryId: string): number | undefined => {
    const source = sourceOf(foundryId);
    const id = this.#task.store.value<number>('SELECT id FROM entries WHERE source = ?', source);
    return id && this.#builder.outsider({ id, name: foundryId });
  });

  link(address: string, label: string | undefined, bar?: string): string {
    const parts = address.replace(/^uuid=|#.*/g, '').split('.');
    const ids = parts.map((part) => part.split(' ')[0] ?? '').filter((part) => ID.test(part));
    // The last id is the most exact: a page within a journal, an item of an actor.
    for (const foundryId of ids.toReversed()) {
      const { id = this.#importedBefore(foundryId), page } = this.targets.get(foundryId) ?? {};
      if (id) return writeLink({ id, label: withoutSecretMarks(label ?? page ?? ''), bar });
    }
    // An old link may go by a name, which the loader looks for.
    if (ids.length === 0) return writeNamedLink({ name: parts.at(-1), label, bar });
    return writeNamedLink({ name: label ?? `Foundry document ${ids.at(-1)}` });
  }

  /** A game system's link to a rule goes by the name of the page that states it. */
  #reference(name: string, label: string | undefined, bar: string): string {
    const id = this.journalsByPage.get(matchKey(name));
    return id ? writeLink({ id, label: label ?? name, bar }) : writeNamedLink({ name, label, bar });
  }

  #roll(command: string, label: string | undefined): string {
    const formula =
      ROLL.exec(command)?.[1]
        ?.replace(/\[[^\]]*\]/g, '')
        .trim() ?? '';
    const [dice] = /^[\dd%+*() -]*d\d[\dd%+*() -]*?(?= [a-z]{2}|$)/i.exec(formula) ?? [];
    const rolled = dice && !tried(() => parseDice(dice))[0] ? dice : undefined;
    if (!rolled) {
      this.#task.report.list('Rolls that Arbiter cannot make are kept as text', command);
      return escapeMarkdown(label ?? command.replace(/^\//, ''));
    }
    // Braces make dice of whatever a bare formula would not, and `×` is no Markdown.
    const bare = /^\d*d\d+$/.test(rolled) ? rolled : `{${rolled.replaceAll('*', '×')}}`;
    const written = bare + escapeMarkdown(formula.slice(rolled.length));
    return label && !/\dd\d|^d\d/.test(label) ? `${escapeMarkdown(label)} (${written})` : written;
  }
}
