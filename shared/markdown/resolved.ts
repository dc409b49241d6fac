// A link is resolved once it holds the id of its entry in place of a name.
import { zip } from 'es-toolkit';
import { nameKey } from '#shared/text/fold.ts';
import { findLinks, namedLinks, replaceLinks, writeLink, writeNamedLink } from './links.ts';

/** Whether both are texts, and differ at most in that links of the first are resolved in the second, or have followed a heading or a name. */
export function sameOnceResolved(typed: unknown, stored: unknown): boolean {
  if (typeof typed !== 'string' || typeof stored !== 'string') return false;
  const storedLinks = findLinks(stored).values();
  const resolved = replaceLinks(typed, ({ id, name, anchor, label }) => {
    const link = storedLinks.next().value;
    const followed = !name && anchor && link?.anchor && link.id === id && link.label === label;
    const renamed = name && label && link?.label === label;
    return link && (followed || renamed || (name && link.id))
      ? stored.slice(link.from, link.to)
      : undefined;
  });
  return resolved === stored;
}

/** Gives a later text the links of `typed` back, where `stored` is the same once resolved. */
export function withLinksAsTyped(later: string, typed: string, stored: string): string {
  const sources = (text: string): string[] =>
    findLinks(text).map(({ from, to }) => text.slice(from, to));
  const asTyped = new Map(
    zip(sources(stored), sources(typed)).filter(([now, then]) => now !== then),
  );
  return replaceLinks(later, ({ from, to }) => asTyped.get(later.slice(from, to)));
}

interface Spelling {
  /** The stored text, with names in place of ids. */
  typed: string;
  /** Gives those links their ids again, in the text as it has been edited. */
  store(typed: string): string;
}

/** For a plain text box. A link keeps its id where its name would not tell it from another in the text. */
export function spelledWithNames(stored: string, refs: Record<number, { name: string }>): Spelling {
  const links = findLinks(stored);
  const byKey = Map.groupBy(links, ({ id = 0, name }) => nameKey(name ?? refs[id]?.name ?? ''));
  const ids = new Map<string, number>();
  const typed = replaceLinks(stored, (link) => {
    const name = link.id && refs[link.id]?.name;
    if (!link.id || !name || link.label === name) return undefined;
    if (byKey.get(nameKey(name))?.some(({ id }) => id !== link.id)) return undefined;
    const spelled = writeNamedLink({ ...link, name });
    ids.set(findLinks(spelled)[0]?.name ?? '', link.id);
    return spelled;
  });
  return {
    typed,
    store: (edited) =>
      replaceLinks(
        edited,
        (link) => {
          const id = ids.get(link.name ?? '');
          return id ? writeLink({ ...link, id }) : undefined;
        },
        namedLinks(edited),
      ),
  };
}
