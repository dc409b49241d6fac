import { Refusal } from '#shared/refusal.ts';

const LARGEST = 100_000;

/** By an amount, which is negative for a loss, or to one. */
export type PoolChange = { by: number } | { to: number };

/** Reads `-12`, `+5` or `40`. `=-3` sets a number below zero. */
export function readPoolChange(typed: string): PoolChange {
  const [, sets, sign, digits] =
    /^(=?)([-+]?)(\d+)$/.exec(typed.replace(/\s/g, '').replace(/[−–]/, '-')) ?? [];
  if (!digits || Number(digits) > LARGEST)
    throw new Refusal('Type -12 to take 12 off, +5 to give 5 back, or 40 to set it to 40.');
  const amount = Number(`${sign}${digits}`) + 0;
  return sign && !sets ? { by: amount } : { to: amount };
}

/** A gain stops when the pool is full, and a loss at `least`. A number that is set is taken as it is. */
export function leftAfter(change: PoolChange, left: number, full: number, least = 0): number {
  if ('to' in change) return change.to;
  if (change.by < 0) return Math.max(left + change.by, Math.min(left, least));
  return Math.min(left + change.by, Math.max(left, full));
}
