import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { testCampaign } from '#electron/testing.ts';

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

test('a heading comes before other text, and its hit leads to it', () => {
  const { add, call } = testCampaign();
  add('note', 'Ghost', { body: 'You are badly frightened.' });
  add('note', 'Conditions', { body: 'Frightened? See below.\n\n> ## Badly *frightened*\n> Run.' });
  const snippet = { before: 'Badly ', found: 'frightened', after: '' };
  expect(call('search', { text: 'frightened badly' })).toMatchObject([
    { name: 'Conditions', snippet, spot: 'badly-frightened' },
    { name: 'Ghost', match: 'text' },
  ]);
});

test('no text is search syntax, and any name finds itself', async () => {
  const search = searchOver('NEAR AND', '???');
  expect(search('near and')).toEqual(['NEAR AND']);
  expect(search('???')).toEqual(['???']);
  expect(search('npc')).toEqual([]);
  expect(search('"')).toEqual([]);
  const syntax = fc.constantFrom('"', '*', '(', ')', ':', '^', '-', ' OR ', '\0', "'", '\uD800');
  await fc.assert(
    fc.property(
      fc.string({ unit: fc.oneof(syntax, fc.string({ unit: 'grapheme', maxLength: 1 })) }),
      (text) => Array.isArray(search(text)),
    ),
    { seed: 7, numRuns: 300 },
  );
});

test('a phrase must stand as typed, and the hit shows where', () => {
  const { add, call } = testCampaign();
  add('note', 'Apart', { body: 'The gate to the east.' });
  add('note', 'Together', { body: "Title\nHe holds O'Rourke's East Gate, and resents it." });
  expect(call('search', { text: 'east gate' })).toHaveLength(2);
  expect(call('search', { text: '“o’rourke’s east gate”' })).toMatchObject([
    {
      name: 'Together',
      snippet: { before: 'He holds ', found: "O'Rourke's East Gate", after: ', and resents it.' },
    },
  ]);
});

test('words are found in tags, alone or together with words of the text', () => {
  const { add, call } = testCampaign();
  const search = (text, more = {}) => call('search', { text, ...more }).map(({ name }) => name);
  add('npc', 'Ann', { body: 'A spy, they say.' });
  const bo = add('npc', 'Bo', { body: 'Keeps an inn.', tags: ['Court spy', '1066'] });
  add('place', 'Cove', { tags: ['spyglass'] });
  expect(search('spy')).toEqual(['Bo', 'Ann', 'Cove']);
  expect(search('spy', { kinds: ['place'] })).toEqual(['Cove']);
  for (const text of ['inn cou', 'spy 1066', '"court spy" keeps', 'bo spy'])
    expect(search(text)).toEqual(['Bo']);
  for (const text of ['"spy court"', 'court say']) expect(search(text)).toEqual([]);
  call('entry.tag', { ids: [bo], remove: ['court spy'] });
  expect(search('court')).toEqual([]);
});

test('filters narrow by kind, tag and realm, alone or with words', () => {
  const { add, call } = testCampaign();
  const march = add('realm', 'Hollow March');
  add('npc', 'Ann', { tags: ['Court'], placeId: add('place', 'Annex', { placeId: march }) });
  add('pc', 'Anselm', { tags: ['courtier'] });
  const search = (text) => call('search', { text }).map(({ name }) => name);
  expect(search('an kind:pc')).toEqual(['Anselm']);
  expect(search('tag:court')).toEqual(['Ann']);
  expect(search('tag:cou')).toEqual(['Ann', 'Anselm']);
  expect(search('realm:"hollow march"')).toEqual(['Ann', 'Annex']);
  expect(search('Realm:hol kind:place ann')).toEqual(['Annex']);
  expect(search('tag:none an')).toEqual([]);
});

test.each(['thackerey', 'thakeray', 'thackerray', 'htackeray', 'osvin thackeray', 'борес'])(
  'the slip %s still finds its name',
  (text) => {
    expect(
      searchOver({ name: 'Oswin Thackeray', aliases: ['Борис'] }, 'Someone Else')(text),
    ).toEqual(['Oswin Thackeray']);
  },
);

test('a filter that is cut short inside a number finds the values that it begins', () => {
  const { add, call } = testCampaign();
  for (const tag of ['act12', 'Act13b', 'act21', 'act012']) add('note', tag, { tags: [tag] });
  const found = (text) => call('search', { text }).map(({ name }) => name);
  expect(found('tag:act1')).toEqual(['act12', 'Act13b']);
  expect(found('tag:act0')).toEqual(['act012']);
});

test('a note is found by the present name of what it links to, and shown as it reads', () => {
  const { add, call } = testCampaign();
  const id = add('npc', 'Old woman');
  add('note', 'Plain', { body: `Buy poison from [[#${id}]] at dusk.` });
  add('note', 'Labelled', { body: `Beware [[#${id}|the crone]].` });
  add('note', 'Loose', { body: 'Find [[Brother Osk|the monk]] and [[Sister Ilse]] soon.' });
  call('entry.update', { id, set: { name: 'Widow Tarn' } });
  const found = (text) =>
    call('search', { text })
      .filter(({ snippet }) => snippet)
      .map(({ snippet }) => `${snippet?.before}<${snippet?.found}>${snippet?.after}`);
  const both = ['Buy poison from <Widow Tarn> at dusk.', 'Beware <the crone>.'];
  expect([found('widow tar'), found('"Widow Tarn"')]).toEqual([both, both]);
  expect(found('tarn poison')).toEqual(['Buy poison from Widow <Tarn> at dusk.']);
  expect(found('ilse')).toEqual(['Find the monk and Sister <Ilse> soon.']);
  expect(found('osk')).toEqual(['Find <the monk> and Sister Ilse soon.']);
  expect(found('old woman')).toEqual([]);
});

test('namesakes that stand in no place are told apart by their folders', () => {
  const { add, call } = testCampaign();
  for (const [name, path] of [
    ['Goblin', 'Old/Fey'],
    ['Goblin', 'New'],
    ['Goblin Boss', 'New'],
  ])
    call('folder.move', { ids: [add('creature', name)], path });
  const found = call('search', { text: 'goblin' }).map(({ where }) => where);
  expect(found).toEqual(['Old/Fey', 'New', null]);
});
