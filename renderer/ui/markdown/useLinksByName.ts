import { uniq } from 'es-toolkit';
import { useMemo } from 'react';
import {
  barAt,
  namedLinks,
  replaceLinks,
  writeLink,
  MAX_NAMES_TO_RESOLVE,
} from '#shared/markdown/links.ts';
import { useRead } from '#renderer/core/reads.ts';

/** Some links stay by name so that players cannot follow them. This resolves them for the game master's eyes. */
export function useLinksByName(text: string): string {
  const links = useMemo(() => namedLinks(text), [text]);
  const names = useMemo(
    () => uniq(links.flatMap(({ name }) => name ?? [])).slice(0, MAX_NAMES_TO_RESOLVE),
    [links],
  );
  const { data } = useRead('link.resolve', { names }, { enabled: names.length > 0 });
  return useMemo(() => {
    const ids = new Map(names.map((name, index) => [name, data?.[index]]));
    return replaceLinks(
      text,
      ({ name = '', label, from, bar = barAt(text, from), embed, anchor }) => {
        const id = ids.get(name);
        return id ? writeLink({ id, label: label ?? name, bar, embed, anchor }) : undefined;
      },
      links,
    );
  }, [text, links, names, data]);
}
