import { messageOf, Refusal } from '#shared/refusal.ts';

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal(`The input is not JSON: ${messageOf(error)}.`);
  }
}

/** A name must not move the cursor or start a new line of output. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}
