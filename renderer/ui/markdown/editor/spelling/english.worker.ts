// The browser's own checker would download its dictionaries, and knows no campaign's names.
import nspell from 'nspell';
import { uniq } from 'es-toolkit';
// The packages' own entry points read these files with Node.
import americanAffixes from '../../../../../node_modules/dictionary-en/index.aff?raw';
import americanWords from '../../../../../node_modules/dictionary-en/index.dic?raw';
import britishAffixes from '../../../../../node_modules/dictionary-en-gb/index.aff?raw';
import britishWords from '../../../../../node_modules/dictionary-en-gb/index.dic?raw';
import type { Question } from './english.ts';

const english = nspell([
  { aff: americanAffixes, dic: americanWords },
  { aff: britishAffixes, dic: britishWords },
]);

function answer(question: Question): string[] {
  if ('check' in question)
    return question.check.filter((word) => !english.correct(word.replaceAll('’', "'")));
  const own = nspell(americanAffixes, [question.own.length, ...question.own].join('\n'));
  return uniq([...own.suggest(question.correct), ...english.suggest(question.correct)]);
}

addEventListener('message', ({ data, ports: [port] }: MessageEvent<Question>) =>
  port?.postMessage(answer(data)),
);
