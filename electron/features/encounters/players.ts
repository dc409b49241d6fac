import type { PlayerTurns } from '#shared/features/playerScreen/commands.ts';
import { runningEncounters } from './read.ts';
import { type TurnOrder, turnOrder } from './turnOrder.ts';
import type { Reader } from '#electron/core/reader/reader.ts';

type Fighter = TurnOrder['fighters'][number];

/**
 * Players know the names of their own characters, even while those pages are hidden. A name that
 * was typed into the encounter is known only once the encounter is.
 */
function knownName(
  reader: Reader,
  { entryId, name, role }: Fighter,
  revealed: boolean,
): string | undefined {
  if (role === 'player') return name;
  if (entryId === null) return revealed ? name : undefined;
  const source = reader.ref(entryId);
  if (!source) return undefined;
  return revealed || name.replace(/ \d+$/, '') === source.name ? name : source.name;
}

/** Only under its entry's own name, since a known face would unmask a combatant who goes by another. */
function knownPicture(reader: Reader, { entryId }: Fighter, name = ''): string | null {
  const source = reader.row(entryId);
  return source && [name, name.replace(/ \d+$/, '')].includes(source.name) ? source.picture : null;
}

/** Of the fight that was last played. Sides are left out, since they would unmask a traitor. */
export function knownTurns(reader: Reader): PlayerTurns | null {
  const { store } = reader;
  const [encounter] = runningEncounters(store);
  const order = encounter && turnOrder(store, encounter.id);
  if (!order) return null;
  const revealed = reader.ref(encounter.id) !== undefined;
  const fighters = order.fighters.filter(({ concealed }) => !concealed);
  const names = new Map(fighters.map((fighter) => [fighter, knownName(reader, fighter, revealed)]));
  // Numbered apart from the order of acting, so that each keeps its number from turn to turn.
  const unknown = fighters
    .filter((fighter) => !names.get(fighter))
    .sort((a, b) => a.number - b.number);
  return {
    when: order.when,
    fighters: fighters.map((fighter) => ({
      name: names.get(fighter) ?? `Unknown ${unknown.indexOf(fighter) + 1}`,
      kind: fighter.role === 'player' ? 'pc' : 'npc',
      picture: knownPicture(reader, fighter, names.get(fighter)),
      acting: fighter.acting,
      out: fighter.out,
    })),
  };
}
