import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fileOf, linksOf, pageHtml, parsePage } from './markdown.ts';
import { pages } from './pages.ts';

test('the manual starts at its first page and leaves out those for developers', () => {
  expect(pages[0].file).toBe('manual.md');
  expect(pages.map(({ file }) => file)).not.toContain('architecture.md');
});

test('every link leads to a heading or a file that exists', () => {
  const places = pages.flatMap(({ file, sections }) => [file, ...sections.map((s) => s.place)]);
  const inRepository = (place) => existsSync(new URL(`../../docs/${place}`, import.meta.url));
  const broken = pages
    .flatMap(linksOf)
    .map(({ place }) => place)
    .filter((place) => !URL.canParse(place))
    .filter((place) =>
      places.includes(fileOf(place)) ? !places.includes(place) : !inRepository(place),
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
