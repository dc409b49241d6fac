// Random notes for tests. Each word is OPEN or CANARY, and a number.
import * as fc from 'fast-check';

const indent = (text, first, rest = first) => first + text.replaceAll('\n', `\n${rest}`);

/** A form is a function of the word that it is filled with. */
const nest = (inner, ...wrappers) =>
  fc.tuple(inner, fc.constantFrom(...wrappers)).map(
    ([form, wrap]) =>
      (word) =>
        wrap(form, word),
  );
const series = (part, separator) =>
  fc
    .array(part, { minLength: 1, maxLength: 3 })
    .map((forms) => (word) => forms.map((form) => form(word)).join(separator));

const leaf = fc.constantFrom(
  (word) => word,
  (word) => `\`${word}\``,
  (word) => `#${word}`,
  (word) => `[[#1]] 2d6 ${word}`,
  (word) => `[${word}](https://a.example/${word})`,
  (word) => `<b class="x">${word}</b>`,
  (word) => `${word} $x^2$ ^[${word}] [[#1#Part]]`,
  (word) => `${word} <span style="display: none"><span>CANARY</span> CANARY</span>`,
  (word) => `${word} \\* &amp; 5%`,
);

const { note } = fc.letrec((resolve) => ({
  inline: fc.oneof(
    { maxDepth: 2 },
    leaf,
    nest(
      resolve('inline'),
      (form, word) => `**${form(word)}**`,
      (form, word) => `==${word} ${form(word)} ${word}==`,
      (form, word) => `_${form(word)}_`,
      (form, word) => `~~${word} ${form(word)} ${word}~~`,
    ),
    nest(
      leaf,
      (form, word) => `${word} %%${form('CANARY')} %% ${word}`,
      (form, word) => `${word} <!-- ${form('CANARY')} --> ${word}`,
    ),
  ),
  line: series(resolve('inline'), ' '),
  block: fc.oneof(
    { maxDepth: 3 },
    series(resolve('line'), '\n'),
    nest(
      resolve('line'),
      (form, word) => `## ${form(word)}`,
      (form, word) => `- [x] ${form(word)} ^id`,
      (form, word) => `$$\n\\text{${word}}\n$$\n${form(word)}\n^id`,
      (form, word) => `<table>\n<tr><td>${form(word)}</td></tr>\n</table>`,
      (form, word) => `${form(word)}\n===`,
      (form, word) => `| ${word} | a \\| b |\n| - | - |\n| [[#1|her]] | ${form(word)} |`,
      (form, word) =>
        `${word} [^LABEL] [x][LABEL]\n\n[^LABEL]: ${form(word)}\n\n[LABEL]: https://a.example/${word}`,
      (_form, word) => `\`\`\`js\n${word}\n\n${word}\n\`\`\``,
      (_form, word) => `${word}\n\n    ${word}`,
      (_form, word) => `![[#1]]\n\n***\n\n${word}`,
      (_form, word) => `${word} %%[^LABEL] [x][LABEL]%%\n\n[^LABEL]: CANARY\n\n[LABEL]: /CANARY`,
      (_form, word) => `${word} %%CANARY\n\n# CANARY\n\n\`\`\`\nCANARY\n\`\`\`\nCANARY%% ${word}`,
    ),
    nest(
      resolve('note'),
      (form, word) => indent(`${word}\n\n${form(word)}`, '- ', '  '),
      (form, word) => indent(`${word}\n\n${form(word)}`, '1. ', '   '),
      // A secret would run on to the end of the quote, so only a secret's quote is sure to hold others.
      (form, word) => indent(`[!note] ${word}\n${word === 'CANARY' ? form(word) : word}`, '> '),
      (form, word) => indent(`${word}\n\n${form('CANARY').replace(/^/, '[!secret]\n')}`, '> '),
      (form) => indent(`[!secret] CANARY\n${form('CANARY')}`, '> '),
      (form) => indent(`[!GM]-\n${form('CANARY')}`, '> '),
      (form, word) => `~~~~ad-tip\ntitle: ${word}\ncollapse: open\n\n${form(word)}\n~~~~`,
      (form) => `<div hidden>\n\n${form('CANARY')}\n\n</div>`,
      (form) => `~~~~ad-private\n${form('CANARY')}\n~~~~`,
    ),
  ),
  note: series(resolve('block'), '\n\n'),
}));

function numbered(text) {
  let [words, labels] = [0, 0];
  return text
    .replace(/OPEN|CANARY/g, (word) => `${word}${(words += 1)}z`)
    .replace(/LABEL/g, () => `r${Math.floor(labels++ / 4)}`);
}

/** Well-formed nestings of every form, of which players must get each OPEN word and no CANARY. */
export const markedNote = note.map((form) => numbered(form('OPEN')));

const SCRAPS = [
  '%%,%%,%,`,``,```,~~~,<!--,-->,[!secret],[!gm],[!note],[!,ad-dm',
  '```ad-tip\n,title: ,<div>,</div>,<i hidden>,</i>,$,$$,^[,],^a,==,[ ] ',
  '[[,]],[[#1]],[^1],[^1]:,[r],[r]:,](x),|,-,\\,*,#,a',
  '\n,\n,\n\n,\r\n,\r,> ,- ,    ,\t, ,\0,\n|-|-|\n',
  'OPEN,OPEN, OPEN , OPEN , OPEN ',
].flatMap((scraps) => scraps.split(','));

/** Marks in any order at all, between numbered words. */
export const scrambledNote = fc
  .array(fc.constantFrom(...SCRAPS), { maxLength: 30, size: 'max' })
  .map((scraps) => numbered(scraps.join('')));

export const wordsIn = (text, kind = 'OPEN|CANARY') =>
  text.match(new RegExp(`(?:${kind})\\d+z`, 'g')) ?? [];
