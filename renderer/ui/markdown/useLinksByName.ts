import { uniq } from 'es-toolkit';
import { useCallback, useMemo } from 'react';
import {
  barAt,
  namedLinks,
  replaceLinks,
  writeLink,
  MAX_NAMES_TO_RESOLVE,
} from '#shared/markdown/links.ts';
import { useRead } from '#renderer/core/reads.ts';
import { useSame } from '../useSame.ts';

/**
 * Some links stay by name so that players cannot follow them. This gives a function that resolves
 * those of a text for the game master's eyes, and leaves every line where it is.
 */
export function useLinksByName(stored: string): (text: string) => string {
  const found = useMemo(
    () => uniq(namedLinks(stored).flatMap(({ name }) => name ?? [])).slice(0, MAX_NAMES_TO_RESOLVE),
    [stored],
  );
  const names = useSame(found);
  const { data } = useRead('link.resolve', { names }, { enabled: names.length > 0 });
  return useCallback(
    (text) => {
      if (!data?.some(Boolean)) return text;
      const ids = new Map(names.map((name, index) => [name, data[index]]));
      return replaceLinks(
        text,
        ({ name = '', label, from, bar = barAt(text, from), embed, anchor }) => {
          const id = ids.get(name);
          return id ? writeLink({ id, label: label ?? name, bar, embed, anchor }) : undefined;
        },
        namedLinks(text),
      );
    },
    [names, data],
  );
}
