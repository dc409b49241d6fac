import { expect, test } from 'vitest';
import { answer } from './dictionary.ts';

test('British and American spellings pass, and others do not', () => {
  const check = ['colour', 'color', 'Travellers', 'sister’s', 'teh', 'owlbear', 'mispelled'];
  expect(answer({ check })).toEqual(['teh', 'owlbear', 'mispelled']);
});

test('the campaign’s own words are offered before English ones', () => {
  expect(answer({ correct: 'Thackaray', own: ['Oswin', 'Thackeray'] })[0]).toBe('Thackeray');
  expect(answer({ correct: 'Isolda', own: ['Ysolda'] })[0]).toBe('Ysolda');
  expect(answer({ correct: 'mispelled', own: [] })).toContain('misspelled');
});
