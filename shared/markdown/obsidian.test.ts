import { expect, test } from 'vitest';
import { splitFrontMatter } from './frontMatter.ts';
import { findLinks, typedWords } from './links.ts';
import { findQueries } from './queries.ts';
import { renderMarkdown } from './render.ts';
import { withoutSecrets } from './secrets.ts';
import { withTaskTicked } from './tasks.ts';
import { typeset } from './typeset.ts';

const HASH = 'a'.repeat(64);
const INN = [
  '# Inn\n\nWarm. ^warm',
  '## Old Road\n\nMud.[^1]\n\n### Ditch\n\n- Frogs ^frogs\n- Toads',
  '## Cellar\n\n| a |\n| - |\n| Ale |\n^stock',
  '> [!secret]\n> Bones. ^bones',
  '[^1]: Deep.',
].join('\n\n');
const context = {
  refs: { 1: { name: 'Inn' } },
  embeds: { 1: INN },
  pictures: { [HASH]: 'p.png' },
  pathOf: (id) => `/entry/${id}`,
  typeset,
};
const render = (text, more = {}) => renderMarkdown(text, { ...context, ...more });
const words = (text) =>
  render(text)
    .replace(/<[^>]*>/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();

test.each([
  ['```vid\nhttps://a.example/v\n```', 'Video: <a href="https://a.example/v"'],
  ['Ale\n\n\uFEFF# Inn', />Inn<\/h1>/],
  ['![](https://a.example/long/x.png)', '>A picture on a.example</a>'],
  ['```meta-bind-button\nlabel: Go\n```', /<details.*“meta-bind-button” block.*label: Go/],
  ['<table><tr><td class"level">1st</td></tr></table>', /<td[^>]*>1st<\/td>/],
  [
    '**Bite.**It hurts, ***Claw:***more',
    '<strong>Bite.</strong>It hurts, <em><strong>Claw:</strong></em>more',
  ],
  [
    '**a** and,**b** or *c,**d***',
    '<strong>a</strong> and,<strong>b</strong> or <em>c,<strong>d</strong></em>',
  ],
  ['![[Lost.jpg|right|300]]', '>Lost.jpg</button>'],
  ['==hot==', '<mark>hot</mark>'],
  ['$x^2$', '<msup><mi>x</mi>'],
  ['$$\na\n=\n- b\n$$', '<math display="block"'],
  ['$\\nonsense$', '<code>\\nonsense</code>'],
  [`![Map|300](picture:${HASH})`, 'alt="Map" width="300">'],
  [`<img src="picture:${HASH}" width=20>`, '<img src="p.png" alt="" width="20">'],
  ['> [!read-aloud|wide]- Hush\n> > [!tip]\n> > Deep', /^<details .*<summary.*Hush.*Tip.*Deep/s],
  ['```ad-tip\ntitle: See [[#1]]\ncollapse: open\n2d6\n```', /open="".*data-entry.*data-dice/s],
  ['[[#1#Old Road]]', 'data-spot="old-road">Inn › Old Road</a>'],
  ['a<sup>2</sup> <font color=red>**b**</font>', '<sup>2</sup> <font color="red"><strong>b'],
  ['<table>\n<tr><td>[[#1]]</td></tr>\n</table>', /^<table>\n<tr><td><a /],
  ['> <div>a\n\n</div></div>b', /^<blockquote>\s*<div>a<\/div>\s*<\/blockquote>\s*b$/],
  ['See https://a.example/x_(y).', '>https://a.example/x_(y)</a>.'],
  ['[Ale](https://a.example/good ale)', '"https://a.example/good ale"'],
  ['Stats\n |\n---|---|\nLevel | 3 |', /<table>\s*<tbody>\s*<tr>\s*<td>Level/],
])('%j is drawn', (text, html) => {
  expect(render(text)).toMatch(html);
});

test.each([
  ['$5 and $10, $5/$10, or $5 to 10$', '$5 and $10, $5/$10, or $5 to 10$'],
  ['<the duke> and <a friend>', '&lt;the duke&gt; and &lt;a friend&gt;'],
  ['[^b]: Two\n\nA^[One] B[^b] C[^b]', 'A 1 B 2 C 2 One ↑ Two ↑'],
  ['```ad-a\nOut\n```ad-b\nIn\n```\nOut\n```\nEnd', 'A Out B In Out End'],
  ['```ad-a\ntitle: Open\n\nText', 'Open Text'],
  ['![[#1#old-road]]', 'Inn › old-road Old Road Mud. 1 Ditch Frogs Toads Deep. ↑'],
  ['<style>\na { top: 0 }\n\n    b { top: 0 }\n</style>\nAle', 'Ale'],
  ['<style>\n\nAle', 'Ale'],
  ['> [!column]\n> > [!infobox]\n> > Ale\n>\n> > [!infobox] Wine', 'Ale Wine'],
  ['![[#1#^warm]]', 'Inn Warm.'],
  ['![[#1#^frogs]]', 'Inn Frogs'],
  ['![[#1#^stock]]', 'Inn a Ale'],
  ['![[#1#Attic]]', 'Inn › Attic There is no such heading or block.'],
])('%j reads %j', (text, read) => {
  expect(words(text)).toBe(read);
});

test('an embedded block is shaded if a secret stands around it', () => {
  expect(render('![[#1#^bones]]')).toMatch(/data-secret[^>]*>Bones/);
});

test('on a site, a link leads to the id of its heading', () => {
  expect(render('## Old Road\n[[#1#Old Road]]', { standalone: true })).toMatch(
    /id="old-road".*href="\/entry\/1#old-road"/s,
  );
});

test.each([
  '<b onclick="go()" class="dice" id="a" data-dice="1d6">x</b>',
  '<div style="position:fixed; background:url(https://a.example); font-size:900px">x</div>',
  '<a href="javascript:go()">x</a> <form action="/"><button>x</button></form>',
  '<iframe srcdoc="x"></iframe> <svg onload="go()"></svg> <link rel="stylesheet" href="a.css">',
  '<img src="https://a.example/a.png" onerror="go()"> <style>b { color: red }</style>',
])('%s runs, fetches and covers nothing', (text) => {
  expect(render(text)).not.toMatch(
    /go\(|class=|id=|data-|fixed|url\(|900|<(?:form|button|iframe|svg|link|img|style)/,
  );
});

test.each([
  '<span hidden>CANARY</span>',
  '\uFEFF> [!secret]\n> CANARY',
  '\uFEFF```secret\nCANARY\n```',
  '<style>\nCANARY\n\n    CANARY\n</style>',
  '<div style="DISPLAY : none"><div>CANARY</div>\n\nCANARY</div>',
  '<section class="note secret">CANARY</section>',
  '<i style="opacity:0">CANARY</i>',
  '<script>CANARY</script>',
  '<style>\n.CANARY { top: 0 }',
  '<style> CANARY\n\n<style>\nCANARY\n\nCANARY\n</style>',
  '<style> <div hidden>\n\nCANARY</div>',
  '> [!secret]\n```ad-note\nCANARY\n\nCANARY\n```',
])('%j is hidden from players', (secret) => {
  expect(withoutSecrets(`Before.\n\n${secret}\n\nAfter.`)).toMatch(/^Before\.\s+After\.$/);
});

test('a task is ticked where it stands, and not one that is quoted in code', () => {
  const text = '```\n- [ ] a\n```\n- [x] b\n\n> [!todo]\n> 1. [ ] [[#1]]';
  expect(render(text, { ticks: true }).match(/data-tick="\d"/g)).toHaveLength(2);
  expect(withTaskTicked(text, 1, true)).toBe(text.replace('1. [ ]', '1. [x]'));
  expect(withTaskTicked(text, 0, false)).toBe(text.replace('[x]', '[ ]'));
});

test('a # starts an anchor only between two words', () => {
  const links = findLinks('[[Room #3]] [[C# notes]] [[Inn#Cellar]] [[#Cellar]]');
  expect(links.map(({ name, anchor }) => [name, anchor])).toEqual([
    ['Room #3', undefined],
    ['C# notes', undefined],
    ['Inn', 'Cellar'],
    [undefined, 'Cellar'],
  ]);
});

test('search reads words, and no markup', () => {
  const text = '> [!tip]- ==Hot==\n> - [x] <font color="red">ale</font>[^1] ^id';
  expect(typedWords(text).split(/\s+/).filter(Boolean)).toEqual(['Hot', 'ale']);
});

test('Meta Bind’s boxes and views are read as inline values', () => {
  const text =
    '`INPUT[slider(maxValue(9)):hp]` `VIEW[{hp} / {max-hp}][math]` `INPUT[3]` `VIEW[{Old Inn#beds.free}]` `VIEW[!\\[\\[{art}\\]\\]][text(renderMarkdown)]`';
  expect(findQueries(text).map(({ query }) => query.source)).toEqual([
    'this["hp"]',
    'this["hp"] / this["max-hp"]',
    '[[Old Inn]]["beds"]["free"]',
    '"![[" + this["art"] + "]]"',
  ]);
});

test('a fence in a quote goes on over lines without a mark', () => {
  const text = '> [!infobox]\n> ```dataview\nLIST\nFROM #inn\n\nAle';
  expect(findQueries(text).map(({ query }) => query.source)).toEqual(['LIST\nFROM #inn\n']);
  expect(render(text)).toMatch(/<p>Ale<\/p>\s*$/);
});

test.each([
  ['hp: !!int "07"\nold: !!bool "no"', { hp: '07', old: 'no' }],
  ['type: Armour\nrank:\ntype: Armour\nrank: 2', { type: 'Armour', rank: '2' }],
  ['tags: [a, b]\ntags: c', { tags: ['a', 'b', 'c'] }],
  ['home: [[Inn]]\nhome: Mill', { home: [[['Inn']], 'Mill'] }],
])('the front matter %j is read', (yaml, properties) => {
  expect(splitFrontMatter(`---\n${yaml}\n---\nAle`)).toEqual({ properties, body: 'Ale' });
});

test('a key that is repeated without end is refused', () => {
  const yaml = Array.from({ length: 100_000 }, (_, index) => `a: ${index}\n`).join('');
  expect(splitFrontMatter(`---\n${yaml}---`).problem).toBe('a repeated key has over 100 values');
});

test('a value that lacks its quotes does not spoil the rest of the front matter', () => {
  const text = '---\nmotto: Ours: the sea\nhome: [[Inn]], upstairs\ntags:\n- old\n---\nAle';
  expect(splitFrontMatter(text)).toEqual({
    properties: { motto: 'Ours: the sea', home: '[[Inn]], upstairs', tags: ['old'] },
    body: 'Ale',
  });
});
