import { expect, test } from 'vitest';
import { SOUND, testCampaign } from '#electron/testing.ts';
import { withLinkNames } from '#electron/core/entries/linkNames.ts';
import { Store } from '#electron/core/file/store.ts';

function campaign() {
  const tools = testCampaign();
  const reads = (id) =>
    tools.withDatabase((database) => withLinkNames(new Store(database), tools.get(id).body));
  return { ...tools, reads };
}

test('a rename reaches every link, also inside the renamed entry, and rewrites no text', () => {
  const { add, call, get, reads } = campaign();
  add('place', 'Ashford');
  const id = add('npc', 'Ash', { body: '[[Ash]] [[Ash|him]] [[Ashford]] [[Nobody]] `[[Ash]]`' });
  const stored = get(id).body;
  expect(stored).toBe('[[#2]] [[#2|him]] [[#1]] [[Nobody]] `[[Ash]]`');
  call('entry.update', { id, set: { name: 'Ember' } });
  expect(get(id).body).toBe(stored);
  expect(reads(id)).toMatch(/^Ember him Ashford Nobody/);
});

test('a link stays with its own namesake through a move, and a shared name is never guessed', () => {
  const { add, call, get } = campaign();
  const [north, south] = [add('realm', 'North'), add('realm', 'South')];
  const first = add('npc', 'Captain Vale', { placeId: north });
  const note = add('note', 'Orders', { body: 'Ask [[Captain Vale]].' });
  const second = add('npc', 'Captain Vale', { placeId: south });
  call('entry.move', { ids: [first], placeId: south });
  expect([first, second].map((id) => call('link.backlinks', { id }).total)).toEqual([1, 0]);
  call('entry.update', { id: note, set: { body: 'Ask [[Captain Vale]].' } });
  expect(get(note).body).toBe('Ask [[Captain Vale]].');
});

test('backlinks come with their context, by the page, and follow the trash and undo', () => {
  const { add, call } = campaign();
  const [hub, inn] = [add('place', 'Hub'), add('place', 'Inn')];
  const ids = call('entry.create', {
    entries: Array.from({ length: 30 }, (_, index) => ({
      kind: 'note',
      name: `Note ${index}`,
      body: 'First line.\nFrom the [[Inn]], go **east** to [[Hub]] at dawn.',
    })),
  });
  const { total, entries } = call('link.backlinks', { id: hub, offset: 25, limit: 10 });
  expect([total, entries.length]).toEqual([30, 5]);
  expect(entries[0].excerpt).toEqual({
    before: 'From the Inn, go east to ',
    found: 'Hub',
    after: ' at dawn.',
  });
  call('trash.add', { ids });
  expect(call('link.backlinks', { id: inn }).total).toBe(0);
  call('history.undo', {});
  expect(call('link.backlinks', { id: inn }).total).toBe(30);
  expect(call('campaign.check', {})).toEqual(SOUND);
});

test('unlinked mentions are found by name, alias and possessive, and can be linked', () => {
  const { add, call, get } = campaign();
  const id = add('npc', 'Éowyr Vane', { aliases: ['the Hawk'], body: 'Éowyr Vane herself.' });
  const plain = add('note', 'Plain', { body: 'We met Éowyr Vane today.' });
  const owned = add('note', 'Owned', { body: '| eowyr vane’s bow |' });
  add('note', 'Alias', { body: 'Beware The Hawk.' });
  add('note', 'Neither', { body: 'Éowyr Vanessa, and `the Hawk` in code.\n\n~~~\nthe Hawk\n~~~' });
  expect(call('link.mentions', { id }).entries.map(({ name }) => name)).toEqual([
    'Plain',
    'Owned',
    'Alias',
  ]);
  for (const inId of [plain, owned]) call('link.mention', { id, inId });
  expect([get(plain).body, get(owned).body]).toEqual([
    'We met [[#1]] today.',
    '| [[#1\\|eowyr vane]]’s bow |',
  ]);
  expect(call('link.mentions', { id }).entries).toHaveLength(1);
});

test('text that changes hands is indexed under its new owner', () => {
  const { add, call } = campaign();
  const [inn, ann, bob] = [add('place', 'Inn'), add('npc', 'Ann'), add('npc', 'Bob')];
  const [id] = call('event.create', { events: [{ name: 'Brawl', notes: `At the [[#${inn}]].` }] });
  for (const entryId of [ann, bob]) call('event.update', { id, set: { entryId } });
  expect(call('link.backlinks', { id: inn }).entries).toMatchObject([{ name: 'Bob' }]);
  call('history.undo', {});
  expect(call('link.backlinks', { id: inn }).entries).toMatchObject([{ name: 'Ann' }]);
  expect(call('campaign.check', {})).toEqual(SOUND);
});

test('lists and the labels of steps show a link by the present name of its entry', () => {
  const { add, call } = campaign();
  const id = add('npc', 'Ash');
  add('note', 'Debt', { fields: [{ name: 'Owed', value: 'to [[Ash]]' }] });
  const line = call('plotLine.add', {
    entryId: add('quest', 'Hunt'),
    type: 'step',
    text: 'Find [[Ash]]',
  });
  call('entry.update', { id, set: { name: 'Ember' } });
  const { rows } = call('table.page', { query: { list: 'notes' }, columns: ['field.Owed'] });
  expect(rows[0].cells).toEqual({ 'field.Owed': 'to Ember' });
  call('plotLine.update', { id: line, set: { done: true } });
  expect(call('history.undo', {})).toBe('Tick the step “Find Ember” of Hunt');
  expect(call('campaign.check', {})).toEqual(SOUND);
});

test('a link far down a table is quoted without the bars of its row', () => {
  const { add, call } = campaign();
  const id = add('item', 'Lamp');
  const rows = '| 1 | Rope | Fifty feet |\n'.repeat(200);
  add('note', 'Loot', { body: `| a | b | c |\n|-|-|-|\n${rows}| 2 | [[#${id}]] | Brass |` });
  const { before, found, after } = call('link.backlinks', { id }).entries[0].excerpt;
  expect((before + found + after).trim()).toBe('2 Lamp Brass');
});
