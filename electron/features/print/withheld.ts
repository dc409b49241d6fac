import { partition } from 'es-toolkit';
import type { Withheld } from '#shared/features/print/commands.ts';
import { CHARACTERS } from '#shared/model/kinds.ts';
import { type EntryRow, toRef } from '#electron/core/entries/read.ts';
import { namedOnSheets } from './profile.ts';
import { Reader } from '#electron/core/reader/reader.ts';

/** What the game master's copy of an entry's sheets takes from other entries, and the players' does not. */
export function withheldFromPlayers(gameMaster: Reader, row: EntryRow): Withheld {
  const players = new Reader(gameMaster.store, 'players');
  const named = namedOnSheets(gameMaster, row);
  const [known, hidden] = partition(named, ({ id }) => players.ref(id) !== undefined);
  // Of a person, such as an item's maker, a sheet takes only the name.
  const thin = known.filter((one) => !CHARACTERS.includes(one.kind) && !players.knowsNumbers(one));
  return { entries: hidden.map(toRef), numbers: thin.map(toRef) };
}
