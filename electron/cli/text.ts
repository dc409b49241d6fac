import { messageOf, Refusal } from '#shared/refusal.ts';
import { formatNumber, readNumber } from '#shared/text/numbers.ts';

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal(`The input is not JSON: ${messageOf(error)}.`);
  }
}

export function readWhole(label: string, typed: string, min: number, max: number): number {
  const number = readNumber(typed);
  if (typeof number === 'number' && Number.isInteger(number) && number >= min && number <= max)
    return number;
  throw new Refusal(
    `${label} must be a whole number from ${formatNumber(min)} to ${formatNumber(max)}, not "${typed}".`,
  );
}

/** A name must not move the cursor or start a new line of output. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}
