// A realm has a level, which its ledger records by date. The rule system says what it means.
import { z } from 'zod';
import { wholeNumber } from '#shared/values.ts';
import { MAX_LEVEL } from './levelScale.ts';

/** A realm's level, under the name that a refusal should give it. */
export const levelNamed = (label: string): z.ZodNumber => wholeNumber(label, -MAX_LEVEL, MAX_LEVEL);
export const level = levelNamed('The level');

export const driftDays = wholeNumber('The days between steps of a drift', 1, 100_000);

/** A realm's level moves one point at a time toward another. */
export const drift = z.looseObject({ toward: level.optional(), days: driftDays.optional() });

export const USUAL_DRIFT_DAYS = 30;

export interface LedgerLine {
  id: number;
  at: number;
  level: number;
  reason: string;
}

/** Takes the lines in date order. The first also holds for all earlier time. */
export function lineInForce(ledger: LedgerLine[], at: number): LedgerLine | undefined {
  return ledger.findLast((line) => line.at <= at) ?? ledger[0];
}

export function levelAt(ledger: LedgerLine[], at: number): number | null {
  return lineInForce(ledger, at)?.level ?? null;
}
