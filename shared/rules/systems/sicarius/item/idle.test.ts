import { expect, test } from 'vitest';
import { Charts } from '#shared/rules/chart.ts';
import { itemBlocks } from '../statBlock/item.ts';
import { idleState } from './forge.ts';
import { itemSheetType } from '../sheetTypes/item.ts';
import { itemSheet } from '../sheets/item.ts';

const here = { charts: new Charts(), level: 10, entry: () => undefined };

test.each([
  [{ state: 'lost' }, undefined, 'Lost'],
  [{ state: 'designed' }, undefined, 'Only designed'],
  [{ making: {} }, undefined, 'Being made'],
  [{ chargesSpent: 1 }, undefined, 'Used up'],
  [{ type: 'multi' }, { state: 'lost' }, 'Lost'],
  [{ type: 'multi' }, undefined, 'No Multi-Web'],
  [{ type: 'multi' }, {}, undefined],
  [{ source: 'cell', chargesSpent: 1 }, undefined, undefined],
  [{}, undefined, undefined],
])('a Web of %j in the Multi-Web %j shows %s in place of a chance', (web, multi, state) => {
  const sheet = itemSheet.parse({ multi, webs: { a: { name: 'Glow', HSR: 60, ...web } } });
  const chance = state ? undefined : 70;
  expect(idleState(sheet.webs.a, sheet, here.charts)).toBe(state);
  expect(itemSheetType.figures(sheet, here)['a.chance']?.value).toBe(chance);
  expect(itemSheetType.levelBound(sheet, here)[0]?.value).toBe(chance);
  expect(itemBlocks(sheet, here).find(({ title }) => title === 'Glow').text).toBe(state);
});
