import { formatNumber } from '#shared/text/numbers.ts';
import { detached } from './detached.ts';

const MAX_LISTED = 50;
const MAX_EXAMPLES = 12;
const MAX_ITEM_LENGTH = 200;

export function firstOf(messages: string[]): string[] {
  const rest = messages.length - MAX_LISTED;
  return rest > 0
    ? [...messages.slice(0, MAX_LISTED), `And ${formatNumber(rest)} more like these.`]
    : messages;
}

/** A fault that repeats is one sentence with a list. */
class Remarks {
  readonly #sentences = new Set<string>();
  readonly #lists = new Map<string, Set<string>>();

  say(sentence: string): void {
    this.#sentences.add(sentence);
  }

  list(topic: string, item: string): void {
    const items = this.#lists.get(topic) ?? new Set<string>();
    if (!items.has(item)) this.#lists.set(topic, items.add(detached(item)));
  }

  /** `most` items of each list are named. */
  warnings(most = MAX_LISTED): string[] {
    const lists = [...this.#lists].map(([topic, items]) => {
      const named = [...items].slice(0, most).map((item) => item.slice(0, MAX_ITEM_LENGTH));
      const rest = items.size - named.length;
      return `${topic}: ${named.join(', ')}${rest > 0 ? ` and ${formatNumber(rest)} more` : ''}.`;
    });
    return [...lists, ...firstOf([...this.#sentences])];
  }
}

/** What the user should know about an import. */
export class Report extends Remarks {
  /** What bears on the campaign as it is, and so must not be lost among remarks on the source. */
  readonly first = new Remarks();

  override warnings(): string[] {
    return [...this.first.warnings(), ...super.warnings(MAX_EXAMPLES)];
  }
}
