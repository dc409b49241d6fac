import { sortBy } from 'es-toolkit';
import type {
  PlayerFighter,
  PlayerToken,
  PlayerTurns,
} from '#shared/features/playerScreen/commands.ts';
import { inTheOpen } from '#electron/features/maps/index.ts';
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
  return source && [name, name.replace(/ \d+$/, '')].includes(source.name)
    ? reader.shownPicture(source.picture)
    : null;
}

interface KnownFight {
  id: number;
  /** For the game master alone: what players call those whose names they do not know, by number. */
  strangers: Record<number, string>;
  turns: PlayerTurns;
  mapId?: number;
  tokens: PlayerToken[];
}

/**
 * The fight that was last played. Sides are left out, since they would unmask a traitor. Whoever is
 * under fog has no token, and unless it is a player's character, no turn either.
 */
export function knownFight(reader: Reader): KnownFight | undefined {
  const { store } = reader;
  const [encounter] = runningEncounters(store);
  const order = encounter && turnOrder(store, encounter.id);
  if (!order) return undefined;
  const { when, mapId } = order;
  const revealed = reader.ref(encounter.id) !== undefined;
  const isOpen = mapId === undefined ? undefined : inTheOpen(reader, mapId);
  const isCovered = ({ token }: Fighter): boolean => token !== undefined && !isOpen?.(token);
  const fighters = order.fighters.filter(
    (fighter) => !fighter.concealed && (fighter.role === 'player' || !isCovered(fighter)),
  );
  const names = new Map(fighters.map((fighter) => [fighter, knownName(reader, fighter, revealed)]));
  // Numbered apart from the order of acting, so that each keeps its number from turn to turn.
  const unknown = fighters
    .filter((fighter) => !names.get(fighter))
    .sort((a, b) => a.number - b.number);
  const known = (fighter: Fighter): PlayerFighter => ({
    name: names.get(fighter) ?? `Unknown ${unknown.indexOf(fighter) + 1}`,
    kind: fighter.role === 'player' ? 'pc' : 'npc',
    picture: knownPicture(reader, fighter, names.get(fighter)),
    acting: fighter.acting,
    out: fighter.out,
    signs: fighter.signs,
  });
  const tokens = sortBy(fighters, ['number']).flatMap((fighter) =>
    fighter.token && !isCovered(fighter) ? { ...known(fighter), ...fighter.token } : [],
  );
  const strangers = Object.fromEntries(unknown.map((one) => [one.number, known(one).name]));
  const turns = { when, fighters: fighters.map(known) };
  return { id: encounter.id, strangers, turns, mapId, tokens };
}
