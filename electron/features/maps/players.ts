import { pinName } from '#shared/features/maps/model.ts';
import type { HandlersOf } from '#electron/core/handler.ts';
import { withLinkNames } from '#electron/core/entries/linkNames.ts';
import { mapsPinning, readMap, type Sight } from './read.ts';
import {
  isKnown,
  knownMarkdown,
  knownRef,
  knownText,
  requireKnown,
} from '#electron/features/players/known.ts';

/** A pin to a hidden entry is left out whole, because its label and its place give the entry away. */
export const PLAYERS: Sight = {
  pin: `p.visibility = 'players' AND (p.target_id IS NULL
        OR EXISTS (SELECT 1 FROM entries t WHERE t.id = p.target_id AND ${isKnown('t')}))`,
  // A label stands in for the name: "A stranger" must not lead to who that is.
  target: `(p.shows_target OR fold(p.label) IN ('', (SELECT fold(name) FROM entries WHERE id = p.target_id)))`,
  map: isKnown('m'),
};

export const playerMapHandlers: HandlersOf<Record<'players.map' | 'players.pinning', unknown>> = {
  'players.map'({ store }, input) {
    const { picture, scale, pins, trail } = readMap(
      store,
      requireKnown(store, input.id).id,
      PLAYERS,
    );
    return {
      picture,
      scale,
      trail,
      pins: pins.map(({ id, x, y, label, note, targetId }) => {
        const target = knownRef(store, targetId) ?? null;
        const name = pinName(withLinkNames(store, knownMarkdown(store, label)), target);
        return { id, x, y, name, note: knownText(store, note), target };
      }),
    };
  },

  'players.pinning': ({ store }, { id }) => mapsPinning(store, requireKnown(store, id).id, PLAYERS),
};
