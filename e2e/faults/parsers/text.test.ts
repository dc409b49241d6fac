// Whatever is typed gives an answer or a refusal, and never a fault or a hang.
import { attempt } from 'es-toolkit';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fillSample } from '#electron/sample/fill.ts';
import { testCampaign } from '#electron/testing.ts';
import { formatDate, parseDate } from '#shared/rules/calendar/date.ts';
import { oddsOfFormula, rollFormula } from '#shared/rules/dice/check.ts';
import { parseFormula } from '#shared/rules/dice/expression.ts';
import { readList } from '#shared/features/randomTables/paste.ts';
import { Dice } from '#shared/rules/dice/random.ts';
import { formatRange, parseRange } from '#shared/rules/dice/ranges.ts';
import { piecesOf } from '#shared/markdown/pieces.ts';
import { findLinks } from '#shared/markdown/links.ts';
import { renderMarkdown } from '#shared/markdown/render.ts';
import { withoutSecrets } from '#shared/markdown/secrets.ts';

import { fuzz, MARKDOWN, textOf } from './fuzz.ts';

test('a dice formula rolls a whole number, and its odds are chances', async () => {
  const formula = textOf(
    [
      'd',
      '1d6',
      '2d4',
      'd%',
      'dF',
      'kh',
      'kl',
      'dh',
      'dl',
      '!',
      'r',
      '>',
      '<=',
      '=',
      '*',
      '/',
      '(',
      ')',
      '@MI',
      '@',
    ],
    6,
  );
  const reached = fuzz(formula, 3000, (text) => {
    const parsed = parseFormula(text);
    expect(Number.isSafeInteger(rollFormula(parsed, new Dice(1), { MI: 0 }).total)).toBe(true);
    expect(
      JSON.stringify(oddsOfFormula(parsed, { MI: 0 }), (_, part) =>
        Number.isNaN(part) ? 'NaN' : part,
      ),
    ).not.toContain('NaN');
  });
  expect(await reached).toBe(true);
});

test.each([
  [
    'date',
    ['3 March ', 'March', ' 970', '970-03-03', '3rd', ',', '.', '/', ' ', 'year'],
    parseDate,
    formatDate,
  ],
  ['range', ['–', '..', ' to ', '5', ' '], parseRange, formatRange],
])('a %s reads back as it is shown', async (_, tokens, parse, format) => {
  const reached = fuzz(textOf(tokens, 4), 3000, (text) => {
    const shown = format(parse(text));
    expect(attempt(() => format(parse(shown)))).toEqual([null, shown]);
  });
  expect(await reached).toBe(true);
});

test('a pasted table has rows whose pieces make up their text', async () => {
  const list = textOf(
    [
      '\n',
      '\n',
      '|',
      '---',
      '\t',
      '. ',
      ') ',
      'x ',
      'd20',
      'rats',
      '1-5 ',
      '{',
      '}',
      '[[',
      ']]',
      '1d4',
    ],
    20,
  );
  const reached = fuzz(list, 2000, (text) => {
    for (const row of readList(text).rows)
      expect(
        piecesOf(row.text)
          .map(({ source }) => source)
          .join(''),
      ).toBe(row.text);
  });
  expect(await reached).toBe(true);
});

test('a note has links that do not overlap, and makes no markup of its own', async () => {
  const context = {
    refs: { 1: { name: '<img>', kind: 'npc' } },
    embeds: {},
    pictures: {},
    pathOf: (id) => `/entry/${id}`,
  };
  const reached = fuzz(textOf(MARKDOWN, 20), 3000, (text) => {
    const bounds = findLinks(text).flatMap(({ from, to }) => [from, to]);
    expect(bounds).toEqual(bounds.toSorted((a, b) => a - b));
    expect(renderMarkdown(text, context)).not.toMatch(/<script|<img|href="javascript:/i);
  });
  expect(await reached).toBe(true);
});

test('a secret stays hidden whatever stands before and after it', async () => {
  const around = textOf(MARKDOWN, 8);
  const secret = fc.constantFrom('\n> [!secret]\n> CANARY\n', '\n> [!secret] CANARY\n');
  const reached = fuzz(fc.tuple(around, secret, around), 3000, (parts) =>
    expect(withoutSecrets(parts.join(''))).not.toContain('CANARY'),
  );
  expect(await reached).toBe(true);
});

test('a search, by the game master or a player, is never syntax', async () => {
  const { call } = testCampaign(fillSample);
  const query = textOf(
    ['tag:', 'kind:', 'realm:', 'npc', 'Vael', 'salt', '"', '*', ' ', 'NEAR(', 'OR', '^', ':', '%'],
    6,
  );
  const reached = fuzz(query, 500, (text) => {
    call('players.search', { text });
    call('table.page', { query: { list: 'roster', text } });
    call('search', { text });
  });
  expect(await reached).toBe(true);
});
