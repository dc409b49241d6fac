import type { z } from 'zod';
import type { Kind, Subject } from '#shared/model/kinds.ts';
import type { Charts } from '../chart.ts';
import type { Figure } from '../figure.ts';
import type { Roll, Section } from '../statBlock.ts';
import type { NewId } from '../system.ts';
import type { Roller } from '../world/roller.ts';
import type { Answers } from '../form/answers.ts';
import type { Field } from '../form/field.ts';
import type { Conduct, Policy } from './conduct.ts';
import type { Aim } from './aim.ts';
import type { Ground } from './ground.ts';
import type { Sign } from './signs.ts';
import type { Battlefield } from './walls.ts';

export interface Combatant<Sheet = unknown, Own = unknown> {
  id: number;
  name: string;
  side: string;
  role: 'player' | 'named' | 'copy';
  /** The character, or the template of a copy. */
  source: { id: number; kind?: Kind } | null;
  /** The fields of its entry, and for a copy what its sheet says, for a mode that `readsFields`. */
  fields?: { name: string; value: string }[];
  /** What a mode changes here is written to a named character's real sheet after each move. */
  sheet: Sheet;
  /** What the mode keeps about the combatant for this encounter alone. */
  own: Own;
  /** What the combatant holds, and what `EncounterMode.consults` names. Changes are kept too. */
  belongings: Belonging[];
}

/** An entry with its sheet for the mode's system. */
export interface Belonging {
  id: number;
  kind: Kind;
  name: string;
  sheet: unknown;
}

/** Everything that a mode reads, and changes in place. */
export interface Situation<State = unknown, Sheet = unknown, Own = unknown> {
  state: State;
  combatants: Combatant<Sheet, Own>[];
  /** The tactics and morale of those sides for which they were chosen. */
  sides?: Conduct[];
  /** The level of the realm where the encounter stands; null outside any realm or in an unset one. */
  level: number | null;
  /** That realm's sheet in the mode's system, if it has one. */
  realmSheet?: unknown;
  /** The game time at the start; until then, now. */
  began: number;
  /** The seconds in a day there. */
  localDay: number;
  map?: Battlefield;
}

export interface Table {
  charts: Charts;
  /** Each die is asked for by name, so that real dice can be typed in. */
  dice: Roller;
  /** Adds a line to the log; the figures open their breakdowns. Absent while nobody listens. */
  say?(text: string, ...figures: Figure[]): void;
}

export type Fate = 'up' | 'down' | 'dead';

/** One row of the tracker. */
export interface Standing {
  fate: Fate;
  /** Drawn as bars. The first is the one that fells. */
  pools: { label: string; left: number; full: number }[];
  figures: Figure[];
  conditions: string[];
  /** What players can see of those. */
  signs?: Sign[];
  /** When the combatant acts: "17", or "CP 8". */
  turn: string;
}

/** Something that a combatant does, or that is done to one. The tracker makes its form. */
export interface Move {
  id: string;
  label: string;
  fields: Field[];
  /** Its targets have to be ticked, so a click in a stat block only chooses it. */
  several?: boolean;
  /** Why it cannot be made now. It is listed with this reason, and cannot be chosen. */
  obstacle?: string;
  /** Shown while the form is filled in. It changes nothing and rolls nothing. */
  odds?(answers: Answers): Figure[];
  /** On a map: where it lands and whom it catches. */
  aim?(answers: Answers): Aim;
  /** A move that ends a turn passes it on itself. Throws a Refusal when it cannot be made. */
  make(answers: Answers): void;
}

/** What it costs a combatant to cover some feet of a map. */
export interface Walk {
  /** "−12 to skills". */
  cost?: string;
  obstacle?: string;
  /** Called once the combatant is there. */
  book(): void;
}

/** A value that is typed in for a combatant, before or during the encounter. */
export type Setting = Field & { path: ['sheet' | 'own', ...string[]] };

/** A mode at work on one situation. It is opened again for each command, so it keeps nothing itself. */
export interface Fight {
  readonly ground: Ground;
  /** Called for everyone at the start, and for each who comes late. */
  enter(id: number): void;
  /** Finds whose turn it is, after the start and after a combatant was added, edited or removed. */
  settle(): void;
  /** Called as the encounter ends. */
  end?(): void;
  /** "Round 3". */
  when(): string;
  /** Game time since the start, by which the clock advances at the end. */
  seconds(): number;
  acting(): number | undefined;
  /** Every combatant, as the tracker lists them. */
  order(): number[];
  /** Also asked before the start. */
  standing(id: number): Standing;
  settings(id: number): Setting[];
  /** The dice of a combatant's initiative, where that is a roll of which the highest goes first. */
  initiativeDice?(id: number): string;
  /** The first move of whoever is acting is the one that Enter makes. */
  moves(id: number): Move[];
  /** Undefined for a combatant who has no move to make now, and is merely put somewhere else. */
  walk?(id: number, feet: number): Walk | undefined;
  /** The stat block of a combatant as it stands in this fight. */
  block?(id: number): Section[];
  /** The id of the move that a roll in a combatant's stat block stands for. */
  moveFor?(id: number, roll: Roll): string | undefined;
}

export type Ending = Fate | 'fled';

/** Plays a situation to its end with no one at the table. */
export interface Autopilot {
  /** What it assumes whatever the tactics, in plain words. */
  assumptions: string[];
  /** Starts from the situation as it was given, each time. `fates` follows the situation's combatants. */
  play(): { seconds: number; fates: Ending[] };
  /** What each combatant lost or used up in the fight just played, by the name of the thing. */
  spent(index: number): [what: string, amount: number][];
}

/** A way to run encounters. A rule system lists its own in `encounterModes`. */
export interface EncounterMode<State = unknown, Sheet = unknown, Own = unknown> {
  id: string;
  title: string;
  /** One sentence for the user who is choosing a mode. */
  about: string;
  /** Whose character sheets it uses. */
  system: string;
  /** Whose entries can take part. Left out, only characters. */
  subjects?: Subject[];
  readsFields?: boolean;
  /** Copies can share a roll for initiative, when its state says `grouped`. */
  groups?: boolean;
  /** Each makes a blank from `{}`. */
  schemas: { state: z.ZodType<State>; sheet: z.ZodType<Sheet>; own: z.ZodType<Own> };
  /** Makes a copy's sheet from its template's, without the template's wounds. */
  rested?(sheet: Sheet): Sheet;
  /** Entries that a sheet points at, such as spells, which the mode needs among `belongings`. */
  consults?(sheet: Sheet): number[];
  /** Gives the entry ids in `own` their new values, for an import. */
  renumber?(own: Own, newId: NewId): void;
  open(situation: Situation<State, Sheet, Own>, table: Table): Fight;
  /** What a side can be told to do in a simulated fight, by id. */
  tactics?: Record<string, Policy>;
  /** A mode that has one can answer "How deadly is this?". */
  autopilot?(situation: Situation<State, Sheet, Own>, table: Table, started: boolean): Autopilot;
}

export function combatantIn<Member extends { id: number }>(all: Member[], id: number): Member {
  const found = all.find((combatant) => combatant.id === id);
  if (!found) throw new Error(`Combatant ${id} is not in this encounter.`);
  return found;
}
