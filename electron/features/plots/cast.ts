import { MAX_CAST } from '#shared/features/plots/model.ts';
import { Refusal } from '#shared/refusal.ts';
import {
  describeAll,
  requireKind,
  requireLive,
  requireRow,
  requireRows,
} from '#electron/core/entries/read.ts';
import { LISTED } from '#electron/core/file/store.ts';
import { done, type Handlers } from '#electron/core/handler.ts';
import { requireLine, SESSION_HEAD, sessionHead, SESSIONS, toLine } from './read.ts';

const CASTING = `${SESSIONS} JOIN cast_members c ON c.entry_id = e.id
  WHERE c.member_id = ? AND +e.kind = 'session' AND e.trashed_at IS NULL`;
const CLUES_ABOUT = `plot_lines l JOIN entries e ON e.id = l.entry_id
  WHERE l.about_id = ? AND +e.kind = 'session' AND e.trashed_at IS NULL`;

/** The two ways in which a game session names other entries: in its cast, and in its clues. */
export const castHandlers: Handlers<'cast.' | 'clue.'> = {
  'cast.add'({ store }, { id, memberIds }) {
    const { name } = requireKind(store, id, 'session');
    if (memberIds.includes(id)) throw new Refusal(`${name} cannot be in its own cast.`);
    const members = [...new Set(memberIds)].map((memberId) => requireLive(store, memberId));
    for (const member of members) {
      store.run(
        `INSERT INTO cast_members
         SELECT @id, @memberId, coalesce(max(position) + 1, 0) FROM cast_members WHERE entry_id = @id
         ON CONFLICT DO NOTHING`,
        { id, memberId: member.id },
      );
    }
    if (store.count('cast_members WHERE entry_id = ?', id) > MAX_CAST)
      throw new Refusal(`The cast of ${name} can hold at most ${MAX_CAST} entries.`);
    return done(`Cast ${describeAll(members)} in ${name}`);
  },

  'cast.remove'({ store }, { id, memberIds }) {
    const { name } = requireKind(store, id, 'session');
    store.run(
      `DELETE FROM cast_members WHERE entry_id = ? AND member_id IN ${LISTED}`,
      id,
      JSON.stringify(memberIds),
    );
    return done(`Take ${describeAll(requireRows(store, memberIds))} out of the cast of ${name}`);
  },

  'cast.sessions': ({ store }, { id, offset, limit }) => ({
    total: store.count(CASTING, requireRow(store, id).id),
    sessions: store.rows(
      `SELECT ${SESSION_HEAD} FROM ${CASTING}
       ORDER BY s.date DESC NULLS FIRST, e.id DESC LIMIT ? OFFSET ?`,
      id,
      limit,
      offset,
    ),
  }),

  'clue.about': ({ store }, { id, offset, limit }) => ({
    total: store.count(CLUES_ABOUT, requireRow(store, id).id),
    clues: store
      .values<number>(
        `SELECT l.id FROM ${CLUES_ABOUT} ORDER BY l.id DESC LIMIT ? OFFSET ?`,
        id,
        limit,
        offset,
      )
      .map((lineId) => requireLine(store, lineId))
      .map((row) => ({ ...toLine(store, row), session: sessionHead(store, row.entryId) })),
  }),
};
