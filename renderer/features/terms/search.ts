import { IconVocabulary } from '@tabler/icons-react';
import { navigate } from 'wouter/use-hash-location';
import { sourceOf, termsOf, titleOf } from '#shared/features/terms/find.ts';
import type { Action } from '#renderer/core/feature.ts';
import { useSystems } from '#renderer/core/systems.ts';
import { bestMatches } from '#renderer/ui/bestMatches.ts';
import { calculatorPath } from '#renderer/features/calculators/index.ts';

export const TERMS_PATH = '/terms';

const MOST_FOUND = 5;

export function useTermSearch(text: string): Action[] {
  const systems = useSystems() ?? [];
  const typed = text.trim();
  if (typed.length < 2) return [];
  return bestMatches(typed, termsOf(systems), ({ name, short = name }) => [name, short])
    .slice(0, MOST_FOUND)
    .map((term) => {
      const { name, short, meaning, game, calculator } = term;
      return {
        // The palette puts first a label that is just what was typed.
        label: short === typed ? short : titleOf(term),
        about: short === typed ? `${name}. ${meaning}` : meaning,
        detail: `${game}, ${sourceOf(term)}${calculator ? ' · Calculator' : ''}`,
        icon: IconVocabulary,
        run: () =>
          navigate(
            calculator ? calculatorPath(calculator) : `${TERMS_PATH}/${encodeURIComponent(name)}`,
          ),
      };
    });
}
