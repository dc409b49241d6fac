import { book, type Chart, chartRows, type ShippedRow } from '#shared/rules/chart.ts';
import { FAITHS } from './faiths.ts';
import { type Gift, GODS } from './gods.ts';

export const GRANTED = 'Granted in order';
const BOUGHT = 'Bought';

const GIFTS = [
  ...Object.entries(GODS),
  ...Object.entries(FAITHS).map(
    ([faith, names]) =>
      [faith, names.map((name, index): Gift => [name, 10, 10 * (index + 1)])] as const,
  ),
];

export const patronChart: Chart = {
  id: 'anima.patrons',
  title: 'Elan patrons',
  about:
    'The gifts of a god are bought with Elan. A faith grants each of its own as Elan reaches it.',
  rowTitle: 'Patron',
  columns: ['Gifts'],
  types: { Gifts: { type: 'choice', options: [BOUGHT, GRANTED] } },
  min: 0,
  max: 0,
  open: true,
  namedAt: [{ subject: 'character', path: ['elan', '*', 'patron'] }],
  rows: chartRows(GIFTS.map(([patron]) => [patron, book(patron in GODS ? BOUGHT : GRANTED)])),
};

export const giftChart: Chart = {
  id: 'anima.gifts',
  title: 'Elan gifts',
  about:
    'What each gift costs, the least Elan for it, and the gift that must come first ("A or B" for a choice).',
  rowTitle: 'Gift',
  columns: ['Patron', 'Cost', 'Elan', 'Needs'],
  types: { Patron: { type: 'row', of: patronChart }, Needs: { type: 'text' } },
  min: 0,
  max: 100,
  open: true,
  namedAt: [{ subject: 'character', path: ['gifts', '*', 'name'] }],
  rows: chartRows(
    GIFTS.flatMap(([patron, gifts]) =>
      gifts.map(([name, cost, elan, needs = '']): ShippedRow => [
        name,
        book(patron),
        book(cost),
        book(elan),
        book(needs),
      ]),
    ),
  ),
};
