import { type Figures, medianOf } from '../measure.ts';

/** One program at the four tasks. Each gives the milliseconds that it took. */
export interface Contender {
  /** From nothing running but the browser, to a screen that can be used. */
  open(): Promise<number>;
  search(word: string): Promise<number>;
  /** The count and the first ten. */
  backlinks(): Promise<number>;
  save(text: string): Promise<number>;
  close(): Promise<unknown>;
}

export const TASKS = {
  open: 'Start and open to a usable screen',
  search: 'Full-text search, asked from the page',
  backlinks: 'The hub’s backlinks, first time',
  backlinksAgain: 'The hub’s backlinks, asked again',
  save: 'Save one edit',
};
export const SEARCH_PAGE = 20;
export const BACKLINK_PAGE = 10;
const STARTS = 9;

export async function contest(
  contender: Contender,
  words: string[],
  text: string,
): Promise<Figures> {
  const firsts = [];
  const open = await medianOf(STARTS, async () => {
    await contender.close();
    const ms = await contender.open();
    firsts.push(await contender.backlinks());
    return ms;
  });
  const figures = {
    open,
    search: await medianOf(words.length, (run) => contender.search(words[run])),
    backlinks: await medianOf(STARTS, (run) => firsts[run]),
    backlinksAgain: await medianOf(15, () => contender.backlinks()),
    save: await medianOf(9, (run) => contender.save(`${text} ${words[run]}`)),
  };
  await contender.close();
  return figures;
}

export function expectCount(what: string, found: number, atLeast: number) {
  if (!(found >= atLeast)) throw new Error(`${what}: found ${found}, expected ${atLeast}.`);
}
