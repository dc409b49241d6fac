import type { Named } from '#shared/model/entry.ts';

/** The ends of a quest that can move a level. */
export const QUEST_ENDS = ['done', 'failed', 'abandoned'] as const;
export type QuestEnd = (typeof QUEST_ENDS)[number];

/** A change of a realm's level that is still to come. */
export interface Change {
  at: number;
  before: number;
  level: number;
  reason: string;
  source: 'ledger' | 'drift' | 'move';
  moveId?: number;
}

/** So many points in a realm, when something happens in the story. */
export interface Move {
  id: number;
  realm: Named;
  amount: number;
  when: QuestEnd | 'step' | 'clock' | 'event';
  /** The name of the quest or the event, or the words of the step or the clock. */
  title: string;
  quest: Named | null;
  lineId: number | null;
  eventId: number | null;
  /** How far it has come, as in "5 of 8", or how its event repeats. */
  progress?: string;
  /** `missed` happened without being booked, as when the move was added afterwards. */
  state: 'waiting' | 'booked' | 'missed';
  /** When its event next begins. */
  due?: number;
  /** The lines of the ledger that it has booked, oldest first. */
  booked: { id: number; at: number }[];
}

/** A day on which a realm's level comes to mean something else. */
export interface Threshold {
  at: number;
  realm: Named;
  level: number;
  /** Follows the realm's name, as in "crosses into Chaos". */
  text: string;
  /** What follows from it. */
  meaning?: string;
  /** The first of those for whom something becomes hopeless, and how many others there are. */
  concerns?: { entry: Named; others: number };
}
