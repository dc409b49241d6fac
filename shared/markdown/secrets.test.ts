import { difference } from 'es-toolkit';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { renderMarkdown } from './render.ts';
import { withoutSecrets } from './secrets.ts';
import { markedNote, scrambledNote, wordsIn } from './testing.ts';

test.each([
  '> [!secret]\n> CANARY\n>\n> CANARY',
  '>[!Secret|wide]- CANARY\r\n>CANARY',
  '> [!note]\n> > [!secret]\n> > CANARY',
  '[!secret] CANARY, with no quotation mark',
  '> [! secrets]\nCANARY',
  '> %%[!secret]%%\n> CANARY',
  '> [!secret] %%\n\nCANARY %% CANARY',
  '%% CANARY\n\nCANARY %%',
  '<!-- CANARY -->',
  'CANARY `a` [!gm]\n> CANARY',
  '> [!%%a%%secret]\n> CANARY',
  '<!--\nCANARY `-->`\n\nCANARY\n-->',
  ...['gm', 'DM', 'private', 'spoilers', 'gm-only', 'DMnote', 'hidden', 'note|gm'].flatMap(
    (name) => [`> [!${name}]- CANARY\n> CANARY`, `- > [!${name}]\n  > CANARY`],
  ),
  '```ad-gm\ntitle: CANARY\n\nCANARY\n```',
  '```ad-secret\n```js\nCANARY\n```\n\nCANARY\n```',
  '> [!secret]\n```\nCANARY\n\nCANARY\n```',
  '> [!secret]\n%%a%%\n> CANARY',
  '%%[^1]%%\n\n[^1]: CANARY [^2]\nCANARY\n\n    CANARY\n\n[^2]: CANARY [^1]',
  '> [!secret] [x][r]\n\n[R]: https://a.example/CANARY\n  "CANARY"',
  '[//]: # (CANARY)',
])('%j hides all of itself and nothing around it', (secret) => {
  expect(
    withoutSecrets(`Before.\n\n${secret}\n\nAfter.`).replace(/^>.*$/gm, (line) =>
      line.includes('CANARY') ? line : '',
    ),
  ).toMatch(/^Before\.\s+After\.$/);
});

test('a stray mark does not turn the comments after it inside out', () => {
  expect(withoutSecrets('Taxes are 50%%.\n\nThe inn is cosy. %%CANARY%%')).toBe('Taxes are 50');
});

test.each([
  ['Write `%%` first. %%Mira did it%% Then `%%`.', 'Write `%%` first.  Then `%%`.'],
  ['%% Write `%%` here. %% Open.', 'Open.'],
  ['It`s %%Mira`s doing%% now.', 'It`s  now.'],
  ['`a %%Mira%% b`', '`a  b`'],
  ['```\n%%\n```\n%%Mira%%\n```\n%%\n```', '```\n\n```'],
  ['Open. <!-- Mira\n\ndid it', 'Open.'],
  ['````ad-note\nOpen\n```ad-gm\nMira\n```\n````', '````ad-note\nOpen\n\n````'],
  ['Open %%[x][r]%%\n[r]: /Mira', 'Open'],
])('players get %j as %j', (text, open) => {
  expect(withoutSecrets(text)).toBe(open);
});

test.each([
  'Write `<!--` or `> [!gm]`.\n\n```html\n<!-- an example -->\n```',
  '> [!dmg] 2d6\n\n> [!note] Private rooms',
  'See [^1] and [x][r].\n\n[^1]: And [^2].\n[^2]: More.\n\n[r]: https://a.example',
])('%j holds no secret', (text) => {
  expect(withoutSecrets(text)).toBe(text);
});

test('in any nesting, players get all the open words and none of the others', () => {
  const property = fc.property(markedNote, (text) => {
    expect(wordsIn(withoutSecrets(text))).toEqual(wordsIn(text, 'OPEN'));
  });
  return fc.assert(property, { seed: 1, numRuns: 500 });
});

/** What version 0.1.0 showed to players. */
function openInFirstVersion(text) {
  const isSecret = (part) => /\[!\s*secret/i.test(part);
  const comments = text.split('%%').length % 2 === 1 ? /%%[^]*?%%/g : /%%[^]*/g;
  return text
    .replace(comments, (comment) => (isSecret(comment) ? '\n[!secret]' : ''))
    .replace(/\r\n?/g, '\n')
    .replace(/^.*\[![^\S\n]*secret.*(?:\n.*[^ \t\n].*)*/gim, '');
}

test('what the first version hid stays hidden, unless a %% is quoted in a code span', () => {
  const quoted = /(?<!\w)(`+)[^\r\n]*%%[^\r\n]*\1(?!\w)/;
  const property = fc.property(scrambledNote, (text) => {
    fc.pre(!quoted.test(text));
    expect(difference(wordsIn(withoutSecrets(text)), wordsIn(openInFirstVersion(text)))).toEqual(
      [],
    );
  });
  return fc.assert(property, { seed: 1, numRuns: 5000 });
});

test('no open word is marked as hidden for the game master', () => {
  const context = { refs: {}, embeds: {}, pictures: {}, pathOf: String };
  const property = fc.property(markedNote, (text) => {
    const marked = renderMarkdown(text, context).match(/<span class="comment".*?<\/span>/gs) ?? [];
    expect(wordsIn(marked.join(), 'OPEN')).toEqual([]);
  });
  return fc.assert(property, { seed: 1, numRuns: 200 });
});
