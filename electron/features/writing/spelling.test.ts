import { expect, test } from 'vitest';
import { testCampaign } from '#electron/testing.ts';

test('the words of names and aliases are known, with their plurals and possessives', () => {
  const { add, call } = testCampaign();
  add('npc', "Kael'thar Éowyr", { aliases: ['Grukk'], body: 'Zorblat' });
  const known = ["Kael'thar", 'Éowyr’s', 'grukks'];
  const words = [...known, 'Zorblat', 'Eow', 'npc', '"', ''];
  expect(call('spelling.names', { words })).toEqual(known);
});

test('adding a word and switching the check off can be undone', () => {
  const { call } = testCampaign();
  call('spelling.add', { word: 'owlbear' });
  call('spelling.switch', { on: false });
  expect(call('spelling.get', {})).toEqual({ on: false, words: ['owlbear'] });
  call('history.undo', {});
  call('history.undo', {});
  expect(call('spelling.get', {})).toEqual({ on: true, words: [] });
});
