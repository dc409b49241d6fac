import { round } from 'es-toolkit';
import { type Figure, figure, type Terms } from '#shared/rules/figure.ts';
import type { Roller } from '#shared/rules/world/roller.ts';
import type { Route } from './route.ts';

export interface Traveller {
  rank: number;
  /** What they are willing to spend. */
  pow: number;
  twisted: boolean;
  /** The percent chance that the rune answers at all, which is rolled before `travel`. */
  mastery: number;
}

/** What is known of a way before setting out. Expectations suppose that the POW lasts. */
export type Forecast = Record<'chance' | 'pow' | 'turns' | 'hazard' | 'arrival', Figure>;

export interface Trip {
  /** Steps. */
  taken: number;
  /** The C/O level where it ends. */
  level: number;
  tries: number;
  pow: number;
  turns: number;
  /** For each mishap, the steps taken by then. */
  mishaps: number[];
  /** How many of its failures backfired. */
  backfired?: number;
  /** Why it ended short, unless a mishap ended it. */
  halt?: 'pow' | 'tries' | 'trail';
}

/** Shift, Breach, Anark or a trail, as numbers alone: the calculator and the deed both use it. */
export interface Way {
  forecast(route: Route, traveller: Traveller): Forecast;
  /** With `pressOn`, a mishap is noted and the journey goes on. */
  travel(route: Route, traveller: Traveller, dice: Roller, pressOn: boolean): Trip;
}

/** Keeps an expectation finite where a roll is all but hopeless. */
const WORST_ODDS = 1e-6;

export const triesExpected = (probability: number): number => 1 / Math.max(probability, WORST_ODDS);

export const tenths = (value: number): number => round(value, 1);

export const percent = (probability: number): number => tenths(probability * 100);

export function expectedPow(
  plain: number,
  twisted: boolean,
  formula: string,
  terms: Terms,
): Figure {
  return twisted
    ? figure('Expected POW', tenths(plain * 1.5), `(${formula}) × 1.5 for a twisted rune`, terms)
    : figure('Expected POW', tenths(plain), formula, terms);
}

export const expectedTurns = (turns: number, formula: string, terms: Terms): Figure =>
  figure('Expected CT', tenths(turns), formula, terms);

export const hazardFigure = (probability: number, formula: string, terms: Terms = []): Figure =>
  figure('Mishap, %', percent(probability), formula, terms);

export const arrivalFigure = (probability: number, formula: string, terms: Terms): Figure =>
  figure('Arrives, %', percent(probability), formula, terms);
