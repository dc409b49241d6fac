import type { Rank } from '#shared/features/relations/commands.ts';
import { KINDS } from '#shared/model/kinds.ts';
import { MAX_RANKS, RELATIONS } from '#shared/features/relations/model.ts';
import { Refusal } from '#shared/refusal.ts';
import { fold } from '#shared/text/fold.ts';
import { requireRow } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';
import { assertFresh, done, type Handlers } from '#electron/core/handler.ts';
import type { RowOf } from '#electron/core/file/table.ts';
import { relationsTable } from '#electron/core/tables.ts';
import { ranksTable } from './tables.ts';

type RankRow = Omit<RowOf<typeof ranksTable>, 'entry_id'> & { entryId: number; owner: string };

const RANK_ROWS = `SELECT k.id, k.name, position, entry_id AS entryId, e.name AS owner
  FROM ranks k JOIN entries e ON e.id = k.entry_id`;

function ladderOf(store: Store, entryId: number): RankRow[] {
  return store.rows(`${RANK_ROWS} WHERE entry_id = ? ORDER BY position, k.id`, entryId);
}

function requireRank(store: Store, id: number): RankRow {
  const rank = store.row<RankRow>(`${RANK_ROWS} WHERE k.id = ?`, id);
  if (!rank) throw new Refusal('That rank is no longer there.');
  return rank;
}

export function requireRankOf(store: Store, entryId: number, id: number): RankRow {
  const rank = requireRank(store, id);
  if (rank.entryId !== entryId) {
    const { name } = requireRow(store, entryId);
    throw new Refusal(`${rank.name} is a rank of ${rank.owner}, not of ${name}.`);
  }
  return rank;
}

function assertNameFree(others: RankRow[], name: string): void {
  const twin = others.find((rank) => fold(rank.name) === fold(name));
  if (twin) throw new Refusal(`${twin.owner} has a rank named ${twin.name} already.`);
}

export const rankHandlers: Handlers<'rank.'> = {
  'rank.list': ({ store }, { id }): Rank[] =>
    ladderOf(store, requireRow(store, id).id).map((rank) => ({
      id: rank.id,
      name: rank.name,
      members: store.count(
        'relations r JOIN entries e ON e.id = r.entry_id WHERE rank_id = ? AND trashed_at IS NULL',
        rank.id,
      ),
    })),

  'rank.add'({ store }, { entryId, name }) {
    const owner = requireRow(store, entryId);
    if (!RELATIONS.member.to.includes(owner.kind)) {
      throw new Refusal(
        `Only a faction or a group has ranks, not the ${KINDS[owner.kind].noun} ${owner.name}.`,
      );
    }
    const ladder = ladderOf(store, entryId);
    if (ladder.length >= MAX_RANKS)
      throw new Refusal(`${owner.name} can have at most ${MAX_RANKS} ranks.`);
    assertNameFree(ladder, name);
    const id = store.insert(ranksTable, {
      entry_id: entryId,
      name,
      position: (ladder.at(-1)?.position ?? -1) + 1,
    });
    return { value: id, label: `Add the rank ${name} to ${owner.name}` };
  },

  'rank.update'({ store }, { id, set, base }) {
    const rank = requireRank(store, id);
    assertFresh(rank, base);
    assertNameFree(
      ladderOf(store, rank.entryId).filter((other) => other.id !== id),
      set.name,
    );
    store.update(ranksTable, id, set);
    return done(`Rename a rank of ${rank.owner} to ${set.name}`);
  },

  'rank.move'({ store }, { id, way }) {
    const { name, owner, entryId } = requireRank(store, id);
    const ids = ladderOf(store, entryId).map((rank) => rank.id);
    const from = ids.indexOf(id);
    const to = way === 'up' ? from - 1 : from + 1;
    if (to < 0 || to === ids.length)
      throw new Refusal(`${name} is the ${to < 0 ? 'highest' : 'lowest'} rank already.`);
    // Numbering them all afresh also parts two ranks that a revert has left level.
    for (const [position, rankId] of ids.toSpliced(from, 1).toSpliced(to, 0, id).entries())
      store.update(ranksTable, rankId, { position });
    return done(`Move the rank ${name} of ${owner} ${way}`);
  },

  'rank.remove'({ store }, { id, heirId }) {
    const { name, owner, entryId } = requireRank(store, id);
    if (heirId === id) throw new Refusal(`The rank ${name} cannot be merged into itself.`);
    const heir = heirId === undefined ? undefined : requireRankOf(store, entryId, heirId);
    store.update(relationsTable, { rank_id: id }, { rank_id: heir?.id ?? null });
    store.delete(ranksTable, id);
    return done(
      heir
        ? `Merge the rank ${name} of ${owner} into ${heir.name}`
        : `Remove the rank ${name} from ${owner}`,
    );
  },
};
