import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { SITE_INDEX, siteSearch } from '#shared/text/siteSearch.ts';
import { SearchIndex } from './searchIndex.ts';

test('a site finds names first, then whole words, then their starts, and forgives a slip', () => {
  const texts = {
    Orchard: 'Beeswax and cider.',
    'Éowyr O’Rourke': 'Keeps bees, bees and a constructor.',
    'The Bees': 'A tavern.',
  };
  let script = '';
  const index = new SearchIndex();
  for (const [name, text] of Object.entries(texts))
    index.add({ name, about: '"\\', href: '' }, text);
  index.write((text) => (script += text));
  index.close();
  const search = siteSearch(JSON.parse(runInNewContext(`${script} ${SITE_INDEX}`)));
  const found = (typed: string) => search(typed).map(({ name }) => name);

  expect(found('bees')).toEqual(['The Bees', 'Éowyr O’Rourke', 'Orchard']);
  expect(found('rourke CONSTR')).toEqual(['Éowyr O’Rourke']);
  expect(found('orchird')).toEqual(['Orchard']);
  expect([found('bees whisky'), found('')]).toEqual([[], []]);
});
