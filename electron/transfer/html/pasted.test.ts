import { expect, test } from 'vitest';
import { withoutSecrets } from '#shared/markdown/secrets.ts';
import { pastedMarkdown } from './pasted.ts';

test('a web page keeps its headings, links, lists and tables, and nothing that runs', () => {
  const html = `<h2>Inn</h2><p>A <b>loud</b> <a href="https://a.example/">place</a>, 5*3<script>go()</script></p>
    <ol start="3"><li><p>Ale</p><ul><li>Dark</li></ul></li></ol><table><tr><td>d4</td></tr><tr><td>1</td></tr></table>`;
  expect(pastedMarkdown(html)).toBe(
    '## Inn\n\nA **loud** [place](https://a.example/), 5\\*3\n\n3. Ale\n   \n   - Dark\n\n| d4 |\n| --- |\n| 1 |',
  );
});

test('the paragraphs that Word styles as a list become one', () => {
  const item = (level, marker, words) =>
    `<p class=MsoListParagraph style='mso-list:l0 level${level} lfo1'><![if !supportLists]><span><span style='mso-list:Ignore'>${marker}<span>&nbsp; </span></span></span><![endif]>${words}<o:p></o:p></p>`;
  const html = `<html><head><title>Doc</title><style>p {margin: 0}</style></head><body><p>Pack:</p>${item(1, '1.', 'Rope')}${item(2, '·', '<i>Silk</i>')}${item(1, '2.', 'Oil')}<p>Go.</p></body></html>`;
  expect(pastedMarkdown(html)).toBe('Pack:\n\n1. Rope\n    - *Silk*\n2. Oil\n\nGo.');
});

test('Google Docs is bold only where its styles say so', () => {
  const html = `<b style="font-weight:normal"><p><span style="font-weight:400">A </span><span style="font-weight:700">grim </span><span style="font-style:italic">tale</span></p></b>`;
  expect(pastedMarkdown(html)).toBe('A **grim** *tale*');
});

test('what was hidden where it was copied is hidden from players', () => {
  const html = `<p>Open <span data-secret="">CANARY</span></p><div data-secret=""><p>CANARY</p></div><p hidden style="mso-list:l0 level1">CANARY</p>`;
  const markdown = pastedMarkdown(html);
  expect(markdown.match(/CANARY/g)).toHaveLength(3);
  expect(withoutSecrets(markdown)).toBe('Open');
});

test('the hidden text, comments and tracked deletions of Word become secrets', () => {
  const markdown = pastedMarkdown(
    `<p>Open<span style='mso-hide:all'>CANARY</span><span class=msoDel><del>CANARY</del></span><span class=MsoCommentReference>CANARY</span></p><div style='mso-element:comment-list'><hr><p>CANARY</p></div>`,
  );
  expect(markdown.match(/CANARY/g)).toHaveLength(4);
  expect(withoutSecrets(markdown)).toBe('Open');
});

test.each([
  [`<b>duke</b><b style='mso-bidi-font-weight:normal'>s</b> <i>a</i><i>b</i>`, '**dukes** *ab*'],
  ['<b>注意：</b>本文 <b>Note:</b> a', '**注意**：本文 **Note:** a'],
  ['10<sup>3</sup> gold', '10<sup>3</sup> gold'],
  [`<p style='mso-list:l0 level2'>a</p><p style='mso-list:l0 level3'>b</p>`, '- a\n    - b'],
  ['<img src="file:///C:/clip_image002.png">', '(a picture that was not pasted)'],
  [
    '<table><tr><td rowspan=2>a<td>b<td rowspan=2>c<td>d<tr><td>e<td>f<tr><td>g</table>',
    '| a | b | c | d |\n| --- | --- | --- | --- |\n| | e | | f |\n| g |',
  ],
])('%s reads as it did in Word', (html, markdown) => {
  expect(pastedMarkdown(html)).toBe(markdown);
});

test('a full stop that is bold by itself leaves no stars, nor does bold within bold', () => {
  expect(pastedMarkdown('<p><b>Rope. </b>Long</p>')).toBe('**Rope.** Long');
  expect(pastedMarkdown('<p><b><b>3</b> fire</b></p>')).toBe('**3 fire**');
  expect(pastedMarkdown('<p>Your turn<b>.</b> Go<i>, </i>now.</p>')).toBe('Your turn. Go, now.');
});
