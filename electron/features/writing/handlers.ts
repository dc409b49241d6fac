import { sumBy } from 'es-toolkit';
import type { Mention } from '#shared/features/writing/commands.ts';
import { Refusal } from '#shared/refusal.ts';
import { findWords, type Span } from '#shared/text/excerpt.ts';
import { queryWords } from '#shared/text/fold.ts';
import { barAt, writeLink } from '#shared/markdown/links.ts';
import { proseOnly } from '#shared/markdown/prose.ts';
import { writeBody } from '#electron/core/entries/create.ts';
import { storePicture } from '#electron/core/entries/pictures.ts';
import { bodyOf, type EntryRow, requireRef, requireRow } from '#electron/core/entries/read.ts';
import { done, type Handlers } from '#electron/core/handler.ts';
import { excerptAt, excerptOfLink } from './excerpts.ts';
import { entryNamed, firstNamed } from '#electron/core/entries/linkNames.ts';
import { LINKING_HERE } from '#electron/core/indexes/namedLinks.ts';

const MAX_MENTIONS = 20;
/** How many texts are read in search of them. */
const MAX_CANDIDATES = 200;

const NO_EXCERPT = { before: '', found: '', after: '' };

function namesOf(row: EntryRow): string[][] {
  return [row.name, ...(JSON.parse(row.aliases) as string[])]
    .map(queryWords)
    .filter((words) => words.length > 0);
}

/** Where a text first has one of the names outside any link or code. */
function plainMention(text: string, names: string[][]): Span | undefined {
  const prose = proseOnly(text);
  return names
    .map((words) => findWords(prose, words, false).next().value as Span | undefined)
    .find(Boolean);
}

export const linkHandlers: Handlers<'link.' | 'attachment.'> = {
  'attachment.add': ({ store }, { base64 }) => ({
    value: storePicture(store, Buffer.from(base64, 'base64')),
    label: 'Add a picture',
  }),
  'link.targets': ({ reader }, { ids, embedIds }) => reader.linkTargets(ids, embedIds),

  'link.resolve': ({ store }, { names, kind }) =>
    names.map((name) => (kind ? firstNamed(store, name, kind) : entryNamed(store, name)) ?? null),

  'link.backlinks': ({ store }, { id, offset, limit }) => ({
    total: sumBy(LINKING_HERE, (select) => store.count(`(${select})`, { id })),
    entries: store
      .values<number>(
        `${LINKING_HERE.join(' UNION ALL ')} ORDER BY 1 DESC LIMIT +@limit OFFSET +@offset`,
        {
          id,
          limit,
          offset,
        },
      )
      .map((sourceId) => ({
        ...requireRef(store, sourceId),
        excerpt:
          excerptOfLink(
            store,
            sourceId,
            (link) => (link.id ?? entryNamed(store, link.name ?? '')) === id,
          ) ?? NO_EXCERPT,
      })),
  }),

  'link.mentions'({ store }, { id }) {
    const names = namesOf(requireRow(store, id));
    if (names.length === 0) return { entries: [], more: false };
    const phrases = names.flatMap((words) => [`"${words.join(' ')}"`, `"${words.join(' ')}s"`]);
    const candidates = store.values<number>(
      `SELECT s.rowid FROM search_text(?) s WHERE s.rowid != ?
       AND NOT EXISTS (SELECT 1 FROM index_links WHERE target_id = ? AND source_id = s.rowid) LIMIT ?`,
      `words: (${phrases.join(' OR ')})`,
      id,
      id,
      MAX_CANDIDATES,
    );
    const entries: Mention[] = [];
    for (const sourceId of candidates) {
      if (entries.length === MAX_MENTIONS) return { entries, more: true };
      const text = bodyOf(store, sourceId);
      const span = plainMention(text, names);
      if (span)
        entries.push({ ...requireRef(store, sourceId), excerpt: excerptAt(store, text, span) });
    }
    return { entries, more: candidates.length === MAX_CANDIDATES };
  },

  'link.mention'({ store }, { id, inId }) {
    const [target, source] = [requireRow(store, id), requireRow(store, inId)];
    const text = bodyOf(store, inId);
    const [from, to] = plainMention(text, namesOf(target)) ?? [];
    if (from === undefined)
      throw new Refusal(`The notes of ${source.name} do not mention ${target.name}.`);
    const typed = text.slice(from, to);
    const bar = barAt(text, from);
    writeBody(
      store,
      inId,
      text.slice(0, from) +
        writeLink({ id, bar, label: typed === target.name ? undefined : typed }) +
        text.slice(to),
    );
    return done(`Link to ${target.name} from ${source.name}`);
  },
};
