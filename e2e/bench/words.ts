import type { Dice } from '#shared/rules/dice/random.ts';

const SYLLABLES = 'ba ce di fo gu ha je ki lo mu na pe qui ro su ta ve wi xo yu za an el or'.split(
  ' ',
);

/** Draws words of a made-up language. Some are far more common than others, as in real text. */
export function wordsOf(dice: Dice) {
  const vocabulary = Array.from({ length: 20_000 }, () =>
    Array.from({ length: dice.between(1, 4) }, () => dice.pick(SYLLABLES)).join(''),
  );
  return () => vocabulary[dice.between(0, dice.between(0, dice.between(0, vocabulary.length - 1)))];
}
