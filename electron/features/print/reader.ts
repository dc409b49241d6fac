import type { StaticText } from '#shared/features/players/commands.ts';
import type { Visibility } from '#shared/model/entry.ts';
import type { PrintBlock } from '#shared/rules/print.ts';
import { findLinks, findPictures, linkedIds } from '#shared/markdown/links.ts';
import { type EntryRow, findRow } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';
import type { Context } from '#electron/core/handler.ts';
import { linkHandlers } from '#electron/features/writing/handlers.ts';
import { withLinkNames } from '#electron/core/entries/linkNames.ts';
import { GAME_MASTER, type Sight } from '#electron/features/maps/read.ts';

/** Whose eyes a document is made for. All that it takes from the campaign passes through one of these. */
export interface Reader {
  store: Store;
  /** Aliases, the notes of scenes, the cast, quick notes: what has no visibility and is never revealed. */
  seesSecrets: boolean;
  /** The SQL condition on the row of `entries` that goes by an alias. */
  knows(alias: string): string;
  /** The visibilities of the fields, lines and relations that it sees. */
  sees: Visibility[];
  sight: Sight;
  /** Whether it knows an entry's sheets, age and level. */
  knowsNumbers(entry: Pick<EntryRow, 'id' | 'kind'>): boolean;
  text(stored: string): StaticText;
  /** A text with its links spelled out. */
  plain(stored: string): string;
  /** An entry's name for a block, in a form that `blocks` will not take for Markdown. */
  nameInBlock(name: string): string;
  blocks(blocks: PrintBlock[]): PrintBlock[];
}

export function knownRow({ store, knows }: Reader, id: number | null): EntryRow | undefined {
  const knownId = store.value<number>(
    `SELECT id FROM entries e WHERE id = ? AND ${knows('e')}`,
    id,
  );
  return knownId === undefined ? undefined : findRow(store, knownId);
}

export function gameMasterReader(context: Context): Reader {
  const { store } = context;
  return {
    store,
    seesSecrets: true,
    knows: (alias) => `${alias}.trashed_at IS NULL`,
    sees: ['hidden', 'players'],
    sight: GAME_MASTER,
    knowsNumbers: () => true,
    text(markdown) {
      const links = findLinks(markdown);
      const targets = linkHandlers['link.targets'](context, {
        ids: linkedIds(links),
        embedIds: linkedIds(links.filter(({ embed }) => embed)),
      });
      const pictures = [markdown, ...Object.values(targets.embeds)].flatMap(findPictures);
      return { markdown, ...targets, pictures: pictures.map(({ hash }) => hash) };
    },
    plain: (stored) => withLinkNames(store, stored),
    nameInBlock: (name) => name,
    blocks: (blocks) => blocks,
  };
}
