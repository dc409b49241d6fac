import { type Span, spansMatching } from './spans.ts';

/** How many words one call of `spelling.names` takes. */
export const MAX_WORDS_TO_CHECK = 5000;
const MAX_WORD = 40;

/** An address or a file's name is taken whole, so that it is passed over whole. */
const RUN = /[\p{L}\p{M}\p{N}_#@]+(?:(?:['’.\\]|:?\/\/|:)[\p{L}\p{M}\p{N}_/]+)*/gu;
const WORD = /^\p{sc=Latin}(?:(?=\p{Ll})\p{sc=Latin}|['’\p{M}])+$/u;

/** The words that an English dictionary could judge: no abbreviation, dice, tag, address or other script. */
export const wordsToCheck = (text: string): Span[] =>
  spansMatching(text, RUN).filter(
    ({ from, to }) => to - from <= MAX_WORD && WORD.test(text.slice(from, to)),
  );

/** How a word is kept in the campaign's dictionary. */
export const dictionaryForm = (word: string): string =>
  word.replaceAll('’', "'").replace(/'s$/, '').toLowerCase();
