import { expect, test } from 'vitest';
import { SiteIndexer, siteSearch } from './siteSearch.ts';

test('a site finds names first, then whole words, then their starts, and forgives a slip', () => {
  const indexer = new SiteIndexer();
  const texts = {
    Orchard: 'Beeswax and cider.',
    'Éowyr O’Rourke': 'Keeps bees, bees and a constructor.',
    'The Bees': 'A tavern.',
  };
  for (const [name, text] of Object.entries(texts))
    indexer.add({ name, about: '', href: '' }, text);
  const search = siteSearch(JSON.parse(JSON.stringify(indexer)));
  const found = (typed: string) => search(typed).map(({ name }) => name);

  expect(found('bees')).toEqual(['The Bees', 'Éowyr O’Rourke', 'Orchard']);
  expect(found('rourke CONSTR')).toEqual(['Éowyr O’Rourke']);
  expect(found('orchird')).toEqual(['Orchard']);
  expect([found('bees whisky'), found('')]).toEqual([[], []]);
});
