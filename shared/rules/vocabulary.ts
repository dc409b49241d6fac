import type { Details } from '#shared/model/entry.ts';
import { holdsIn } from './system.ts';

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
}

/**
 * A rule system's words for things that the core stores or shows. Where no system that is on has
 * a word, the thing is left out or named plainly.
 */
export interface Vocabulary {
  level?: LevelScale;
  /** The label of a realm's `techLevel`. */
  techLevel?: string;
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
