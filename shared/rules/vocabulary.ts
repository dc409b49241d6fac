import type { Details } from '#shared/model/entry.ts';
import type { List } from '#shared/model/kinds.ts';
import { holdsIn } from './system.ts';

/** A stretch of levels that means something. Its words follow the name of a realm. */
export interface LevelBand {
  /** Both belong to it, and either may come first. */
  ends: [number, number];
  enters: string;
  /** What follows from entering it, as a sentence. */
  meaning?: string;
  /** Left out where leaving it is entering another. */
  leaves?: string;
}

/** How a level can leave the entries of a list without hope of making a roll. */
export interface Hopeless {
  /** Stands between the names of the realm and the entry. */
  text: string;
  /** The label of the one figure of `levelBound` that counts. Left out, all do. */
  label?: string;
  /** Whether the roll adds the level to its target, or subtracts it. */
  sign: 1 | -1;
  /** A roll with this target or less is hopeless. */
  target: number;
}

/** What a realm's dated level means. The core keeps the ledger, and knows only the number. */
export interface LevelScale {
  /** The id of the rule system that reads it. */
  system: string;
  name: string;
  abbreviation: string;
  /** What the lowest and the highest level are called. */
  low: string;
  high: string;
  /** Tells someone who has no realm yet why to set a level. */
  invitation: string;
  /** In each list, the plural of what moves with the level. */
  affects: Record<'roster' | 'items', string>;
  bands?: LevelBand[];
  hopeless?: Partial<Record<List, Hopeless>>;
}

/**
 * A rule system's words for things that the core stores or shows. Where no system that is on has
 * a word, the thing is left out or named plainly. It is sent to the windows, so it is plain data.
 */
export interface Vocabulary {
  level?: LevelScale;
  /** The label of a realm's `techLevel`. */
  techLevel?: string;
  /** How long a turn of a fight lasts, in seconds. */
  turn?: number;
  dice?: {
    /** Formulas that the dice tray offers first. */
    usual: string[];
    exampleCheck: string;
    /** What is added to the target of a check. */
    difficulty: { name: string; abbreviation: string };
  };
  /** How the columns of its sheet are written in a roster file. */
  rosterHint?: string;
}

/** Where the scale's rule system does not hold, a level that was never set is not missing. */
export function showsLevel(
  scale: LevelScale | undefined,
  realm: { level: number | null; details: Details },
): scale is LevelScale {
  return !!scale && (realm.level !== null || holdsIn(realm.details, scale.system));
}
