import { sortBy } from 'es-toolkit';
import { fold, startingWords } from '#shared/text/fold.ts';

/**
 * The choices whose names hold the typed text, best first, since Enter takes the first: the very
 * name, then names that begin with it, then those with a word that does. Equals keep their order.
 */
export function bestMatches<Choice>(
  typed: string,
  choices: Choice[],
  namesOf: (choice: Choice) => string[],
): Choice[] {
  const wanted = fold(typed);
  if (wanted === '') return choices;
  const tests: ((name: string) => boolean)[] = [
    (name) => name === wanted,
    (name) => name.startsWith(wanted),
    (name) => name.includes(wanted) && startingWords(wanted)(name),
    (name) => name.includes(wanted),
  ];
  const ranked = choices.map((choice) => {
    const names = namesOf(choice).map(fold);
    return { choice, rank: tests.findIndex((test) => names.some(test)) };
  });
  return sortBy(
    ranked.filter(({ rank }) => rank >= 0),
    ['rank'],
  ).map(({ choice }) => choice);
}
