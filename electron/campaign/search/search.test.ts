import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { testCampaign } from '../testing.ts';

function searchOver(...entries) {
  const { call } = testCampaign();
  call('entry.create', {
    entries: entries.map((entry) => ({
      kind: 'npc',
      ...(typeof entry === 'string' ? { name: entry } : entry),
    })),
  });
  return (text, more = {}) => call('search', { text, ...more }).map(({ name }) => name);
}

test.each([
  ['eowyr', 'Éowyr'],
  ['soren', 'Søren'],
  ['STRASSE', 'Lange Straße'],
  ["kael'thar", 'Kael’thar'],
  ['kaelthar', 'Kael’thar'],
  ['rourke', "Tamsin O'Rourke"],
  ['half-elf', 'The Half Elf'],
  ['竜王', '黒い竜王'],
  ['οδυσσευς', 'Οδυσσεύς'],
  ['thack osw', 'Oswin Thackeray'],
])('%s finds %s', (text, name) => {
  expect(searchOver(name, 'Someone Else')(text)).toEqual([name]);
});

test('every prefix finds a name, an alias and words in the text', () => {
  const phrase = 'Île Noire';
  const search = searchOver(
    phrase,
    { name: 'B', aliases: [phrase] },
    { name: 'C', body: `Sail to ${phrase}.` },
  );
  for (let length = 1; length <= phrase.length; length += 1) {
    expect(search(phrase.slice(0, length))).toEqual([phrase, 'B', 'C']);
  }
});

test('exact names come first, then names that begin so, then words of names, then text', () => {
  const search = searchOver(
    { name: 'Note', body: 'ash' },
    'Mount Ashen',
    'Old Ash',
    'Ashford',
    'Ash',
  );
  expect(search('ash')).toEqual(['Ash', 'Ashford', 'Old Ash', 'Mount Ashen', 'Note']);
  expect(search('ash', { limit: 3 })).toEqual(['Ash', 'Ashford', 'Old Ash']);
  expect(search('ash', { kinds: ['realm'] })).toEqual([]);
});

test('no text is search syntax, and any name finds itself', async () => {
  const search = searchOver('NEAR AND', '???');
  expect(search('near and')).toEqual(['NEAR AND']);
  expect(search('???')).toEqual(['???']);
  expect(search('npc')).toEqual([]);
  const syntax = fc.constantFrom('"', '*', '(', ')', ':', '^', '-', ' OR ', '\0', "'", '\uD800');
  await fc.assert(
    fc.property(
      fc.string({ unit: fc.oneof(syntax, fc.string({ unit: 'grapheme', maxLength: 1 })) }),
      (text) => Array.isArray(search(text)),
    ),
    { seed: 7, numRuns: 300 },
  );
});
