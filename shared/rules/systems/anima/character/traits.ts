import { compact } from 'es-toolkit';
import type { Charts } from '#shared/rules/chart.ts';
import { type Figure, sumOf } from '#shared/rules/figure.ts';
import { inOrder } from '#shared/rules/rows.ts';
import { giftChart, GRANTED, patronChart } from '../charts/elan.ts';
import { traitCharts } from '../charts/traits.ts';
import { keysOf } from '#shared/values.ts';
import type { CharacterSheet } from './sheet.ts';

export type Devotion = CharacterSheet['elan'][string];

export function hasAdvantage(sheet: CharacterSheet, name: string, charts: Charts): boolean {
  return Object.values(sheet.advantages).some(
    (held) => charts.baseOf(traitCharts.advantages, held.name) === name,
  );
}

export function pointsLeft(sheet: CharacterSheet): Figure {
  return sumOf('CP left', 'Creation Points + disadvantages − advantages', [
    { label: 'Creation Points', value: sheet.creationPoints },
    ...inOrder(sheet.disadvantages).map(([, { name, cp }]) => ({ label: name, value: cp })),
    ...inOrder(sheet.advantages).map(([, { name, cp }]) => ({ label: name, value: -cp })),
  ]);
}

export function traitWarnings(sheet: CharacterSheet, charts: Charts): string[] {
  const mispriced = keysOf(traitCharts).flatMap((list) =>
    Object.values(sheet[list]).flatMap(({ name, cp }) => {
      const price = (column: string): number => charts.cell(traitCharts[list], name, column).value;
      const [least, most] = [price('Least CP'), price('Most CP')];
      const range = least === most ? least : `${least} to ${most}`;
      return cp < least || cp > most ? `${name} is worth ${range} CP, not ${cp}.` : [];
    }),
  );
  const left = pointsLeft(sheet).value;
  return left < 0 ? [...mispriced, `Advantages cost ${-left} CP too many.`] : mispriced;
}

export const isFaith = (patron: string, charts: Charts): boolean =>
  charts.text(patronChart, patron) === GRANTED;

export const giftsOffered = (patron: string, charts: Charts): string[] =>
  charts.rows(giftChart).filter((gift) => charts.text(giftChart, gift, 'Patron') === patron);

export const giftNumber = (gift: string, column: 'Cost' | 'Elan', charts: Charts): number =>
  charts.cell(giftChart, gift, column).value;

export function giftsHeld(
  sheet: CharacterSheet,
  { patron, score }: Devotion,
  charts: Charts,
): string[] {
  if (isFaith(patron, charts))
    return giftsOffered(patron, charts).filter((gift) => giftNumber(gift, 'Elan', charts) <= score);
  return inOrder(sheet.gifts)
    .map(([, { name }]) => name)
    .filter((gift) => charts.text(giftChart, gift, 'Patron') === patron);
}

export function elanSpent(sheet: CharacterSheet, devotion: Devotion, charts: Charts): Figure {
  const terms = giftsHeld(sheet, devotion, charts).map((gift) =>
    charts.term(gift, giftChart, gift, 'Cost'),
  );
  return sumOf(`Elan spent with ${devotion.patron}`, 'The cost of each gift', terms);
}

export function elanWarnings(sheet: CharacterSheet, charts: Charts): string[] {
  const devotions = Object.values(sheet.elan);
  const bought = Object.values(sheet.gifts).map(({ name }) => name);
  const overspent = devotions.flatMap((devotion) => {
    const { value } = elanSpent(sheet, devotion, charts);
    return value > devotion.score
      ? `The gifts of ${devotion.patron} cost ${value}, with Elan ${devotion.score}.`
      : [];
  });
  const early = bought.flatMap((gift) => {
    const patron = charts.text(giftChart, gift, 'Patron');
    const needs = charts.text(giftChart, gift, 'Needs');
    const least = giftNumber(gift, 'Elan', charts);
    const score = devotions.find((devotion) => devotion.patron === patron)?.score ?? 0;
    const has = (name: string): boolean =>
      bought.includes(charts.find(giftChart, name)?.row ?? name);
    return compact([
      score < least && `${gift} needs Elan ${least} with ${patron}.`,
      needs !== '' && !needs.split(' or ').some(has) && `${gift} needs ${needs}.`,
    ]);
  });
  return [...overspent, ...early];
}
