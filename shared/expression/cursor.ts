import { Refusal } from '#shared/refusal.ts';

const MAX_LENGTH = 10_000;
const MAX_NESTING = 50;

const SPACE = /(?:\s|\/\/.*)*/y;
const QUOTED = /"(?:[^"\\]|\\[^])*"|'(?:[^'\\]|\\[^])*'/y;
const NEXT_WORD = /[\p{L}\p{N}_#-]{1,60}|[^]/uy;

/** A place in a source text, for parsers to move along. It skips spaces and `//` comments. */
export class Cursor {
  readonly source: string;
  position = 0;
  #nesting = 0;

  constructor(source: string) {
    if (source.length > MAX_LENGTH)
      throw new Refusal('A query or formula holds at most 10,000 characters.');
    this.source = source;
  }

  #next(): number {
    SPACE.lastIndex = this.position;
    SPACE.test(this.source);
    return SPACE.lastIndex;
  }

  /** What comes next, if it is this text or matches this sticky pattern. */
  peek(wanted: string | RegExp): string | undefined {
    if (typeof wanted === 'string')
      return this.source.startsWith(wanted, this.#next()) ? wanted : undefined;
    wanted.lastIndex = this.#next();
    return wanted.exec(this.source)?.[0];
  }

  take(wanted: string | RegExp): string | undefined {
    const found = this.peek(wanted);
    if (found !== undefined) this.position = this.#next() + found.length;
    return found;
  }

  expect(wanted: string | RegExp, description = `"${String(wanted)}"`): string {
    return this.take(wanted) ?? this.fail(description);
  }

  /** Only a quotation mark and a backslash are escaped, so a pattern's `\d` stays as it is. */
  takeQuoted(): string | undefined {
    return this.take(QUOTED)
      ?.slice(1, -1)
      .replace(/\\(["'\\])/g, '$1');
  }

  get atEnd(): boolean {
    return this.#next() === this.source.length;
  }

  fail(expected: string): never {
    const word = this.peek(NEXT_WORD);
    throw new Refusal(`Expected ${expected}, but found ${word ? `"${word}"` : 'the end'}.`);
  }

  nested<Result>(read: () => Result): Result {
    if (this.#nesting >= MAX_NESTING)
      throw new Refusal(`Brackets may be nested at most ${MAX_NESTING} deep.`);
    this.#nesting += 1;
    const result = read();
    this.#nesting -= 1;
    return result;
  }

  /** Items with commas between them, up to a closing bracket. */
  listUntil<Item>(closing: string, read: () => Item): Item[] {
    const items = [];
    while (!this.take(closing)) {
      items.push(read());
      if (!this.peek(closing)) this.expect(',', `"," or "${closing}"`);
    }
    return items;
  }
}
