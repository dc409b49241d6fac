// A link names its heading in words, so that it can be exported. It is rewritten when the heading is.
import { diffArrays } from 'diff';
import { findLinks, replaceLinks, spellLink, type TextLink } from '#shared/markdown/links.ts';
import { sharedTokens } from '#shared/markdown/parser.ts';
import { anchorKey, headingsOf, type Part } from '#shared/markdown/parts.ts';
import { mayHoldMarkup } from '#shared/markdown/plain.ts';
import { writeBody } from '../entries/create.ts';
import { bodyOf, findRow } from '../entries/read.ts';
import type { Store } from '../file/store.ts';
import { rewriteTexts } from './resolveLinks.ts';

/** Notes are saved as they are typed, so a heading may have no words on the way to its new ones. */
const named = (heading: Part): Part =>
  heading.anchor ? heading : { ...heading, anchor: 'Untitled', key: 'untitled' };

/** The new words, by the old key, of each heading that took the very place of one that is gone. */
function renames(before: Part[], after: Part[]): Map<string, string> {
  const [oldKeys, newKeys] = [before.map(({ key }) => key), after.map(({ key }) => key)];
  const wordsOf = new Map(after.map(({ key, anchor }) => [key, anchor.replace(/[#^]/g, ' ')]));
  const known = new Set(oldKeys);
  const runs = diffArrays(oldKeys, newKeys, { maxEditLength: 200 }) ?? [];
  const renamed = new Map<string, string>();
  for (const [index, { removed, value }] of runs.entries()) {
    const next = runs[index + 1];
    if (!removed || !next?.added || next.count !== value.length) continue;
    for (const [at, key] of value.entries()) {
      const words = wordsOf.get(next.value[at] ?? '') ?? '';
      if (!wordsOf.has(key) && !known.has(anchorKey(words))) renamed.set(key, words);
    }
  }
  return renamed;
}

function followIn(store: Store, id: number, old: string): number[] {
  const text = bodyOf(store, id);
  const headings = (body: string): Part[] =>
    headingsOf(sharedTokens(body), (linked) => findRow(store, linked)?.name).map(named);
  const after = mayHoldMarkup(text) ? headings(text) : [];
  if (after.length === 0) return [];
  const renamed = renames(headings(old), after);
  const leadsHere = (link: TextLink): boolean => (link.id ? link.id === id : !link.name);
  const respell = (link: TextLink, anchor: string | undefined): string | undefined =>
    anchor && spellLink(link.id ? `#${id}` : '', { ...link, anchor });
  const follow = (anchor = ''): string | undefined => renamed.get(anchorKey(anchor));

  // The editor goes on sending the text's own links as they were before the first keystroke.
  const [own, stored] = [findLinks(text).filter(leadsHere), findLinks(old).filter(leadsHere)];
  const keys = new Set(after.map(({ key }) => key));
  const mended = replaceLinks(
    text,
    (link) => {
      if (!link.anchor || keys.has(anchorKey(link.anchor))) return undefined;
      const last = own.length === stored.length ? stored[own.indexOf(link)] : undefined;
      return respell(link, follow(link.anchor) ?? follow(last?.anchor));
    },
    renamed.size > 0 ? own : [],
  );
  if (mended !== text) writeBody(store, id, mended);
  if (renamed.size === 0) return [];

  const change = (linking: string): string =>
    replaceLinks(linking, (link) =>
      link.id === id ? respell(link, follow(link.anchor)) : undefined,
    );
  const sources = store.values<number>('SELECT source_id FROM index_links WHERE target_id = ?', id);
  rewriteTexts(store, null, change);
  return [id, ...sources.filter((source) => rewriteTexts(store, source, change))];
}

/** Lets links follow the headings that the present write has renamed. Gives the entries whose text may have changed. */
export function followHeadings(store: Store): number[] {
  const edited = store.rows<{ id: number; old: string }>(
    `SELECT entry_id AS id, image ->> 'text' AS old FROM touched
     WHERE table_name = 'bodies' AND image IS NOT NULL AND entry_id IS NOT NULL`,
  );
  return edited
    .filter(
      ({ id, old }) =>
        old.includes('[[#') || store.value('SELECT 1 FROM index_links WHERE target_id = ?', id),
    )
    .flatMap(({ id, old }) => followIn(store, id, old));
}
