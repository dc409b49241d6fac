import { attempt } from 'es-toolkit';
import { messageOf, Refusal } from '#shared/refusal.ts';
import { isBuiltIn } from '#shared/rules/loadedSystems.ts';
import { assertSize } from '#shared/values.ts';
import { type Definition, MAX_BYTES, parseDefinition } from './definition.ts';
import { describeMistake, findMistakes } from './mistakes.ts';

/** Laid out for reading, a definition is some times the size of what is stored. */
export const MAX_FILE_BYTES = 4 * MAX_BYTES;

/** Lists and encounters have these ids for things of their own. */
const RESERVED_IDS = ['dice', 'field', 'overridden', 'plain'];

export const isReservedId = (id: string): boolean => isBuiltIn(id) || RESERVED_IDS.includes(id);

/** A definition that can be stored. With `flawless`, the least mistake is refused. */
export function checkedDefinition(given: unknown, { flawless = false } = {}): Definition {
  const definition = parseDefinition(given);
  if (isReservedId(definition.id))
    throw new Refusal(`At id: Arbiter has its own use for "${definition.id}", so choose another.`);
  const mistake = findMistakes(definition).find(({ fatal }) => fatal ?? flawless);
  if (mistake) throw new Refusal(describeMistake(mistake));
  return definition;
}

/** Refuses a file with any mistake, and names the first. */
export function readSystemFile(text: string): Definition {
  assertSize('A rule system file', text.length, MAX_FILE_BYTES);
  const [error, given] = attempt(() => JSON.parse(text.replace(/^\uFEFF/, '')));
  if (error) throw new Refusal(`This is not JSON: ${messageOf(error)}.`);
  return checkedDefinition(given, { flawless: true });
}

/** It leaves out empty lists, and the removed fields, which matter only to this campaign's sheets. */
export function writeSystemFile(definition: Definition): string {
  const isLeftOut = (key: string, value: unknown): boolean =>
    key === 'removed' || (Array.isArray(value) && value.length === 0);
  return `${JSON.stringify(definition, (key, value) => (isLeftOut(key, value) ? undefined : value), 2)}\n`;
}
