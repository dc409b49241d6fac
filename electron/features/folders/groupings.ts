import type { TreeBy, TreeRow } from '#shared/features/folders/commands.ts';
import { kindHeading, kindOfHeading } from '#shared/features/folders/kinds.ts';
import { KIND_IDS } from '#shared/model/kinds.ts';
import { sortedByName } from '#shared/text/fold.ts';
import type { Store } from '#electron/core/file/store.ts';
import { TOP } from './order.ts';

export type Heading = Pick<TreeRow, 'id' | 'name' | 'visibility'>;

/** One way to arrange the entries as a tree. */
export interface Grouping {
  /** The column of `index_tree_order` that says what an entry stands under. */
  column: string;
  /** What that column holds for the entries under a line, or at the top. */
  valueUnder(parentId: number | null): number | string;
  order: string;
  /** The lines that are no entries. They come first among their siblings. */
  headings(store: Store, parentId: number | null): Heading[];
}

const idOrTop = (parentId: number | null): number => parentId ?? TOP;

export const GROUPINGS: Record<TreeBy, Grouping> = {
  folder: {
    column: 'folder_id',
    valueUnder: idOrTop,
    order: 'key, entry_id',
    headings: (store, parentId) =>
      sortedByName(
        store.rows<Heading>(
          'SELECT id, name, visibility FROM folders WHERE parent_id IS +?',
          parentId,
        ),
      ),
  },
  place: {
    column: 'place_id',
    valueUnder: idOrTop,
    order: 'tier, key, entry_id',
    headings: () => [],
  },
  kind: {
    column: 'kind',
    valueUnder: (parentId) => kindOfHeading(parentId) ?? '',
    order: 'key, entry_id',
    headings: (store, parentId) =>
      (parentId === null ? KIND_IDS : [])
        .filter((kind) =>
          store.value('SELECT 1 FROM index_tree_order WHERE kind = ? LIMIT 1', kind),
        )
        .map((kind) => ({ ...kindHeading(kind), visibility: 'hidden' })),
  },
};
