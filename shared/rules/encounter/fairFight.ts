// Fights with other numbers of one kind of foe, and the search for a number that suits a risk.
import { type Combatant, combatantIn, type Situation } from './mode.ts';

/** The most of one kind that is tried. */
export const MOST_FOES = 60;

/** "Wolf" for "Wolf 3". */
export const nameOfKind = ({ name, role }: Combatant): string =>
  role === 'copy' ? name.replace(/ \d+$/, '') : name;

/** The same for fellow copies, and for nobody else. */
export const kinKey = (one: Combatant): string =>
  JSON.stringify(one.role === 'copy' ? [one.side, one.source?.id, nameOfKind(one)] : one.id);

/** A combatant together with its fellow copies. */
export function kinOf<Member extends Combatant>(all: Member[], id: number): Member[] {
  const key = kinKey(combatantIn(all, id));
  return all.filter((other) => kinKey(other) === key);
}

/** The last of a combatant's kind leave, or twins of it join, as it is now. */
export function withCount<Given extends Situation>(
  situation: Given,
  id: number,
  count: number,
): Given {
  const { combatants } = situation;
  const kin = kinOf(combatants, id);
  const leaving = kin.slice(count);
  const lastId = Math.max(...combatants.map((other) => other.id));
  const twins = Array.from({ length: count - kin.length }, (_, index) => ({
    ...structuredClone(combatantIn(combatants, id)),
    id: lastId + index + 1,
  }));
  return {
    ...situation,
    combatants: [...combatants.filter((one) => !leaving.includes(one)), ...twins],
  };
}

/**
 * The most foes at which the risk stays within a limit, or 0 if even one is too many. It takes more
 * foes to be riskier, and has tried both that number and the next by the time it returns.
 */
export function mostFoesWithin(
  limit: number,
  start: number,
  riskAt: (count: number) => number,
): number {
  let [safe, unsafe] = [0, Infinity];
  let count = Math.min(start, MOST_FOES);
  while (safe < MOST_FOES && unsafe - safe > 1) {
    if (riskAt(count) <= limit) safe = count;
    else unsafe = count;
    count = unsafe === Infinity ? Math.min(2 * safe, MOST_FOES) : Math.floor((safe + unsafe) / 2);
  }
  return safe;
}
