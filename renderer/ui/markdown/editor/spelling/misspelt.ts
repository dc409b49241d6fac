import { difference, uniq } from 'es-toolkit';
import { dictionaryForm, MAX_WORDS_TO_CHECK } from '#shared/markdown/spelling.ts';
import { ask } from '#renderer/core/connection.ts';
import { askDictionary } from './english.ts';

/** The words that are neither English, nor in a name, nor added to the dictionary. None if the check is off. */
export async function misspeltAmong(words: string[]): Promise<Set<string>> {
  const { on, words: added } = await ask('spelling.get', {});
  if (!on || words.length === 0) return new Set();
  const own = new Set(added.map(dictionaryForm));
  const check = uniq(words).filter((word) => !own.has(dictionaryForm(word)));
  const unknown = (await askDictionary({ check })).slice(0, MAX_WORDS_TO_CHECK);
  return new Set(difference(unknown, await ask('spelling.names', { words: unknown })));
}
