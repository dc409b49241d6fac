import { formatSigned } from '#shared/text/numbers.ts';

export const MAX_LEVEL = 50;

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

export function formatLevel(value: number | null): string {
  return value === null ? 'unset' : formatSigned(value);
}
