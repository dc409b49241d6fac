import type { ListedRelation, RelationPage } from '#shared/features/relations/commands.ts';
import type { RelationPart } from '#shared/features/relations/model.ts';
import { fold } from '#shared/text/fold.ts';
import { requireRow } from '#electron/core/entries/read.ts';
import type { Handlers } from '#electron/core/handler.ts';
import type { Reader } from '#electron/core/reader/reader.ts';
import { EDGE_COLUMNS, relationsAround, type Stored, withMutual } from './sql.ts';

const MAX_TYPES = 200;
const MAX_HUBS = 8;

export const IN_PART: Record<RelationPart, string> = {
  memberships: "r.type = 'member' AND r.entry_id = @id",
  members: "r.type = 'member' AND r.other_id = @id",
  parents: "r.type = 'parent' AND r.entry_id = @id",
  partners: "r.type = 'partner'",
  children: "r.type = 'parent' AND r.other_id = @id",
  typed: "r.type NOT IN ('member', 'parent', 'partner')",
};

/** A built-in type is not searched, or "em" would match every member. */
const MATCHES = `instr(
  fold(concat_ws(char(10), e.name, k.name, iif(${IN_PART.typed}, r.type, NULL))), @text
)`;

/**
 * One page of an entry's relations, by type, then by rank for its members, then by name.
 * `where` is SQL over the relation `r` and the entry `e` at its other end.
 */
export function pageOfRelations(
  reader: Reader,
  where: string,
  { text = '', ...query }: { id: number; offset: number; limit: number; text?: string },
): RelationPage {
  const { store } = reader;
  const parameters = { ...query, text: fold(text) };
  // The reader's conditions are part of the query, so that neither total nor pages betray a secret.
  const source = `${relationsAround('= +@id')} LEFT JOIN ranks k ON k.id = r.rank_id
    WHERE ${reader.knowsSql('e')} AND ${reader.seesSql('r')} AND (${where}) AND (@text = '' OR ${MATCHES})`;
  const rows = store.rows<Stored<Omit<ListedRelation, 'other'>> & { far: number }>(
    `SELECT ${EDGE_COLUMNS}, r.note, r.rank_id AS rankId, k.name AS rank, r.far FROM ${source}
     ORDER BY r.type COLLATE NOCASE, iif(k.entry_id = @id, k.position, NULL) NULLS LAST,
       sort_key(e.name), e.id, r.entry_id
     LIMIT +@limit OFFSET @offset`,
    parameters,
  );
  const isAll = query.offset === 0 && rows.length !== query.limit;
  return {
    total: isAll ? rows.length : store.count(source, parameters),
    ties: rows.map(({ far, ...row }) => {
      const { id, kind, name, visibility, picture } = requireRow(store, far);
      const face = reader.isGameMaster && picture && { picture };
      return { ...withMutual(row), other: { id, kind, name, visibility, ...face } };
    }),
  };
}

/** An export asks this of every entry, and most have none. */
export function allRelations(reader: Reader, id: number): ListedRelation[] {
  const any = reader.store.value(
    'SELECT 1 FROM relations WHERE entry_id = +? OR other_id = +?',
    id,
    id,
  );
  return any ? pageOfRelations(reader, 'TRUE', { id, offset: 0, limit: -1 }).ties : [];
}

const LIVE = `relations WHERE entry_id NOT IN trash AND other_id NOT IN trash`;
const WITH_TRASH = 'WITH trash AS (SELECT id FROM entries WHERE trashed_at IS NOT NULL)';

export const listHandlers: Handlers<`relation.${'list' | 'types' | 'hubs'}`> = {
  'relation.list'({ store, reader }, { part, ...query }) {
    requireRow(store, query.id);
    return pageOfRelations(reader, IN_PART[part], query);
  },

  'relation.types': ({ store }) =>
    store.values(
      `${WITH_TRASH} SELECT type FROM ${LIVE} GROUP BY type ORDER BY count(*) DESC, type LIMIT ?`,
      MAX_TYPES,
    ),

  'relation.hubs': ({ store }) =>
    store.rows(
      `${WITH_TRASH} SELECT id, kind, name, hubs.relations FROM (
         SELECT id, count(*) AS relations
         FROM (SELECT entry_id AS id FROM ${LIVE} UNION ALL SELECT other_id FROM ${LIVE})
         GROUP BY id ORDER BY 2 DESC, id LIMIT ?
       ) hubs JOIN entries USING (id) ORDER BY hubs.relations DESC, id`,
      MAX_HUBS,
    ),
};
