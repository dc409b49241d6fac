import { existsSync, globSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { fileOf, linksOf, pageHtml, parsePage } from './markdown.ts';
import { pages } from './pages.ts';

test('the manual starts at its contents, which list each of its pages once', () => {
  const files = pages.map(({ file }) => file);
  expect(files[0]).toBe('README.md');
  expect(files.toSorted()).toEqual(readdirSync('docs/manual').toSorted());
  expect(pages.find(({ file }) => file === 'sicarius.md')).toMatchObject({
    title: 'Sicarius',
    part: 'Rules',
  });
});

test('every link in the docs leads to a heading or a file that exists', () => {
  const docs = globSync(['*.md', 'docs/**/*.md']).map((file) =>
    parsePage(file, readFileSync(file, 'utf8')),
  );
  const headings = docs.flatMap(({ sections }) => sections.map(({ place }) => place));
  const broken = docs.flatMap((page) =>
    linksOf(page)
      .map(({ place }) => place)
      .filter((place) => !URL.canParse(place))
      .map((place) => (fileOf(place) === page.file ? place : join(dirname(page.file), place)))
      .filter((place) => !(place.includes('#') ? headings.includes(place) : existsSync(place)))
      .map((place) => `${page.file}: ${place}`),
  );
  expect(broken).toEqual([]);
});

test('headings get GitHub’s anchors, and only links within the manual stay links', () => {
  const page = parsePage('a.md', '# C/O & `odds`\n\n[up](#co--odds) [b](b.md) [code](../x.ts) <i>');
  expect(page.sections).toEqual([
    { heading: 'C/O & odds', place: 'a.md#co--odds', text: 'up b code <i> ' },
  ]);
  const html = pageHtml(page, ['a.md', 'b.md']);
  expect(html).toContain('data-place="a.md#co--odds"');
  expect(html).toContain('data-place="b.md"');
  expect(html).toContain('<a>code</a> &lt;i&gt;');
  expect(pageHtml(page, ['a.md', 'b.md'])).toBe(html);
});
