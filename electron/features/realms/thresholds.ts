// Home shows these, so they come from the vocabulary and the indexes, and need no rule system loaded.
import { memoize, range, sortBy } from 'es-toolkit';
import type { Change, Threshold } from '#shared/features/realms/model.ts';
import type { LevelBand, LevelScale } from '#shared/rules/vocabulary.ts';
import { holdsIn } from '#shared/rules/system.ts';
import { requireRow } from '#electron/core/entries/read.ts';
import type { Store } from '#electron/core/file/store.ts';
import { vocabularyOf } from '#electron/core/settings/systems.ts';

type Crossing = Pick<Threshold, 'text' | 'meaning' | 'concerns'>;

const within = ({ ends }: LevelBand, level: number): boolean =>
  level >= Math.min(...ends) && level <= Math.max(...ends);

function bandsCrossed({ bands = [] }: LevelScale, { before, level }: Change): Crossing[] {
  return bands.flatMap((band) => {
    if (within(band, before) === within(band, level)) return [];
    if (within(band, level)) return { text: band.enters, meaning: band.meaning };
    return band.leaves ? { text: band.leaves } : [];
  });
}

const KEY = '(SELECT id FROM index_keys WHERE list = @list AND key = @key)';
const REALM_KEY = "(SELECT id FROM index_keys WHERE list = @list AND key = 'realm')";
const RESIDENTS = `index_values WHERE key_id = ${REALM_KEY} AND value = +@id`;
const PLAYERS = "SELECT id FROM entries WHERE kind = 'pc'";
/** Up to so many residents are looked up one by one, so that a quiet realm does not pay for a crowded campaign. */
const FEW = 100;

/** It concerns those who stand in the realm, and the players' characters, who may want to go there. */
function hopesLost(store: Store, scale: LevelScale, id: number, change: Change): Crossing[] {
  const { before, level } = change;
  const [key, low, high] =
    level > before ? ['hopelessFrom', before + 1, level] : ['hopelessUpTo', level, before - 1];
  return Object.entries(scale.hopeless ?? {}).flatMap(([list, { text }]) => {
    const isQuiet = store.count(`(SELECT 1 FROM ${RESIDENTS} LIMIT ${FEW})`, { list, id }) < FEW;
    const isConcerned = isQuiet
      ? `entry_id IN (${PLAYERS} UNION ALL SELECT entry_id FROM ${RESIDENTS})`
      : `(+entry_id IN (${PLAYERS}) OR EXISTS (SELECT 1 FROM ${RESIDENTS} AND entry_id = h.entry_id))`;
    const found = store.row<{ first: number | null; count: number }>(
      `SELECT min(entry_id) AS first, count(DISTINCT entry_id) AS count FROM index_values h
       WHERE key_id = ${KEY} AND value IN (SELECT value FROM json_each(@levels)) AND ${isConcerned}`,
      { list, key, levels: JSON.stringify(range(low, high + 1)), id },
    );
    if (!found?.first) return [];
    const entry = { id: found.first, name: requireRow(store, found.first).name };
    return { text, concerns: { entry, others: found.count - 1 } };
  });
}

/** The first thresholds from an instant on that the forecasts of these realms cross. */
export function thresholdsOf(
  store: Store,
  forecasts: [realmId: number, Change[]][],
  from: number,
  limit: number,
): Threshold[] {
  const scale = vocabularyOf(store).level;
  if (!scale) return [];
  const changes = forecasts.flatMap(([id, forecast]) => {
    const { name, details } = requireRow(store, id);
    if (!holdsIn(JSON.parse(details), scale.system)) return [];
    return forecast.filter(({ at }) => at >= from).map((change) => ({ id, name, change }));
  });
  // A level that goes to and fro for years makes the same few changes again and again.
  const crossingsOf = memoize(
    ({ id, change }: { id: number; change: Change }) => [
      ...bandsCrossed(scale, change),
      ...hopesLost(store, scale, id, change),
    ],
    { getCacheKey: ({ id, change }) => `${id} ${change.before} ${change.level}` },
  );
  const thresholds: Threshold[] = [];
  for (const { id, name, change } of sortBy(changes, [(one) => one.change.at])) {
    if (thresholds.length >= limit) break;
    const { at, level } = change;
    for (const crossing of crossingsOf({ id, change }))
      thresholds.push({ ...crossing, at, level, realm: { id, name } });
  }
  return thresholds.slice(0, limit);
}
