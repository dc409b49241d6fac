// How a rule system makes up characters. The same seed and setting always give the same ones.
import type { Details, EntryDraft } from '#shared/model/entry.ts';
import type { Patch } from '#shared/model/patch.ts';
import type { Charts } from './chart.ts';

/** Where the characters live. */
export interface Setting {
  charts: Charts;
  realm?: Details;
  level?: number | null;
  /** The sheets of those of the generator's spells that the campaign has already, by name. */
  spellbook?: Record<string, unknown>;
}

export interface Trained {
  sheet: Patch;
  /** Names to learn. They reach the sheet once each has an entry. */
  spells: string[];
}

export interface Person extends Trained {
  name: string;
  age: number;
}

/** A place in a band, as the system is to fill it. */
export interface Role {
  trade: 'leader' | 'soldier' | 'scout' | 'priest' | 'mage' | 'commoner';
  standing: 'low' | 'middle' | 'high';
  youngest: number;
  oldest: number;
  /** All who are kin share a species and a family name. */
  kin?: boolean;
}

export interface Generator {
  /** An adult of no particular trade. */
  person(seed: number, setting: Setting): Person;
  /** One for each role, in order. */
  people(seed: number, setting: Setting, roles: Role[]): Person[];
  /** The species and creatures that `fighter` can make. */
  species(charts: Charts): readonly string[];
  /** The sheet of one who is ready to fight, and needs no other entry. */
  fighter(seed: number, setting: Setting, species: string): Patch;
  /** Keeps every value that the sheet has. */
  fillIn(seed: number, setting: Setting, sheet: unknown, age?: number): Trained;
  /** A sheet of its own making, in a few words. */
  describe(sheet: Patch): string;
  /** Every spell that it may teach. */
  spells: string[];
  spellDraft(name: string, charts: Charts): EntryDraft;
  /** The patch that puts these entries into a character's memory. */
  learn(spellIds: number[]): Patch;
}

/** Within this many points of 0, a realm leaves no mark on names and wants. */
const MILD = 15;

export type Leaning = 'low' | 'mild' | 'high';

export function leaningOf({ level }: Pick<Setting, 'level'>): Leaning {
  if (Math.abs(level ?? 0) <= MILD) return 'mild';
  return (level ?? 0) < 0 ? 'low' : 'high';
}
