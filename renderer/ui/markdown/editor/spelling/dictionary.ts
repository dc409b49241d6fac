// The browser's own checker would download its dictionaries, and knows no campaign's names.
import nspell from 'nspell';
import { uniq } from 'es-toolkit';
// The packages' own entry points read these files with Node.
import americanAffixes from '../../../../../node_modules/dictionary-en/index.aff?raw';
import americanWords from '../../../../../node_modules/dictionary-en/index.dic?raw';
import britishWords from '../../../../../node_modules/dictionary-en-gb/index.dic?raw';
import type { Question } from './english.ts';

// The two lists share their affixes. Given them one after the other, nspell would accept every word.
const english = nspell(americanAffixes, americanWords + britishWords);

export function answer(question: Question): string[] {
  if ('check' in question)
    return question.check.filter((word) => !english.correct(word.replaceAll('’', "'")));
  const own = nspell('SET UTF-8', [question.own.length, ...question.own].join('\n'));
  return uniq([...own.suggest(question.correct), ...english.suggest(question.correct)]);
}
