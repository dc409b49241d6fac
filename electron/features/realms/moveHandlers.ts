import type { Parsed } from '#shared/contract/index.ts';
import type { Move } from '#shared/features/realms/model.ts';
import { formatLevel } from '#shared/model/levelScale.ts';
import { Refusal } from '#shared/refusal.ts';
import { requireLive, requireRealm } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';
import type { RowOf } from '#electron/core/file/table.ts';
import { assertFresh, done, type Handlers } from '#electron/core/handler.ts';
import { ledgerOf } from '#electron/core/settings/ledger.ts';
import { questHead, requireLine } from '#electron/features/plots/index.ts';
import { book } from './booking.ts';
import { readMoves, requireMove } from './moves.ts';
import { levelMovesTable } from './tables.ts';

const MAX_MOVES = 500;

const describe = ({ amount, realm, title }: Move): string =>
  `${formatLevel(amount)} in ${realm.name} for “${title}”`;

const unset = (name: string): Refusal =>
  new Refusal(`${name} has no level to move. Set one on its page first.`);

function cellsOf(
  store: Store,
  cause: Parsed<'move.add'>['cause'],
): Partial<RowOf<typeof levelMovesTable>> {
  if ('questId' in cause)
    return { entry_id: questHead(store, cause.questId).id, quest_end: cause.end };
  if ('lineId' in cause)
    return {
      entry_id: questHead(store, requireLine(store, cause.lineId).entryId).id,
      line_id: cause.lineId,
    };
  if (store.count('events WHERE id = ?', cause.eventId) === 0)
    throw new Refusal('That event is no longer there.');
  return { event_id: cause.eventId };
}

export const moveHandlers: Handlers<'move.'> = {
  'move.list': ({ store }, { realmId = null, questId = null, eventId = null }) =>
    readMoves(
      store,
      '(m.realm_id = ? OR m.entry_id = ? OR m.event_id = ?)',
      realmId,
      questId,
      eventId,
    ),

  'move.add'({ store }, { cause, realmId, amount }) {
    const { name } = requireRealm(store, requireLive(store, realmId).id);
    if (ledgerOf(store, realmId).length === 0) throw unset(name);
    if (store.count('level_moves WHERE realm_id = ?', realmId) >= MAX_MOVES)
      throw new Refusal(`At most ${MAX_MOVES} things can move ${name}.`);
    const cells = cellsOf(store, cause);
    if (cells.entry_id) requireLive(store, cells.entry_id);
    const id = store.insert(levelMovesTable, { ...cells, realm_id: realmId, amount });
    return { value: id, label: `Add ${describe(requireMove(store, id))}` };
  },

  'move.update'({ store }, { id, set, base }) {
    const move = requireMove(store, id);
    assertFresh(move, base);
    if (move.state === 'booked')
      throw new Refusal(`It is booked, so change its line in the ledger of ${move.realm.name}.`);
    store.update(levelMovesTable, id, set);
    return done(`Change to ${describe({ ...move, ...set })}`);
  },

  'move.book'({ store }, { id }) {
    const move = requireMove(store, id);
    if (move.state === 'booked') throw new Refusal(`${describe(move)} is booked already.`);
    if (!book(store, move)) throw unset(move.realm.name);
    return done(`Book ${describe(move)}`);
  },

  'move.remove'({ store }, { id }) {
    const move = requireMove(store, id);
    store.delete(levelMovesTable, id);
    return done(`Remove ${describe(move)}`);
  },
};
