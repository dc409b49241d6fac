import { z } from 'zod';
import { entryName, type Ref } from '#shared/model/entry.ts';
import { keysOf, patch, requiredText, rowId, seed, wholeNumber } from '#shared/values.ts';
import { typedAnswers } from '#shared/rules/form/answers.ts';
import { MORALES } from '#shared/rules/encounter/conduct.ts';
import type { Belonging, Combatant, Situation } from '#shared/rules/encounter/mode.ts';
import { type Grid, spot } from '#shared/features/maps/model.ts';
import type { Placed } from '#shared/rules/encounter/ground.ts';
import type { Battlefield } from '#shared/rules/encounter/walls.ts';
import type { Figure } from '#shared/rules/figure.ts';
import { byId, nothing, reads, writes } from '#shared/contract/command.ts';
import { page } from '#shared/contract/entries.ts';

export const MAX_COMBATANTS = 200;

/** Where player characters start, and where everyone else does. */
export const USUAL_SIDES = ['Party', 'Foes'] as const;

export type EncounterStatus = 'prepared' | 'running' | 'over';

export interface BattleMap extends Battlefield {
  id: number;
  name: string;
  grid: Grid | null;
}

export interface Participant extends Combatant<unknown, Placed['own']> {
  source: (Ref & { picture: string | null }) | null;
  /** Left out of the turn order that players see. */
  concealed: boolean;
}

export interface Encounter extends Situation {
  id: number;
  name: string;
  mode: string;
  status: EncounterStatus;
  /** Its own, or if it stands in none, the one where the combatants stand. */
  realm: Ref | null;
  combatants: Participant[];
  map?: BattleMap;
}

export interface LogLine {
  id: number;
  when: string;
  text: string;
  figures: Figure[];
}

export const side = requiredText('A side', 60);
export const tactics = requiredText('The tactics', 60);
export const morale = z.enum(keysOf(MORALES));
export const copies = wholeNumber('The number of copies', 1, MAX_COMBATANTS);

const id = rowId;
const base = patch.optional();
/** Numbered within their encounter. */
const combatant = rowId;

export const encounterCommands = {
  'encounter.get': reads<Encounter>()(byId),
  /** The last played comes first. */
  'encounter.running': reads<Ref[]>()(nothing),
  /** Latest first. */
  'encounter.log': reads<{ total: number; lines: LogLine[] }>()(() =>
    z.strictObject({ id, ...page }),
  ),
  /** The seed decides the dice from here on, so a move that is undone and made again rolls the same. */
  'encounter.update': writes()(() =>
    z.strictObject({
      id,
      set: z
        .strictObject({ mode: z.string(), seed, grouped: z.boolean(), mapId: rowId.nullable() })
        .partial(),
      base,
    }),
  ),
  /** How a side behaves in simulated fights. */
  'encounter.conduct': writes()(() =>
    z.strictObject({ id, side, set: z.strictObject({ tactics, morale }).partial() }),
  ),
  'encounter.start': writes()(byId),
  /** `dice` are what real dice showed, in the order in which the move asks. The rest are rolled. */
  'encounter.move': writes()(() =>
    z.strictObject({
      id,
      combatant,
      move: z.string(),
      answers: typedAnswers.default({}),
      dice: z.array(z.number().int()).max(1000).default([]),
    }),
  ),
  /** Advances the clock to where the fight ended. */
  'encounter.end': writes()(byId),
  /** Back to how it was prepared. Named characters keep their wounds. */
  'encounter.reset': writes()(byId),

  /** A character, the members of a group, `copies` of a character, or blank foes under a `name`. */
  'combatant.add': writes()(() =>
    z.strictObject({
      id,
      entryId: rowId.optional(),
      name: entryName.optional(),
      copies: copies.optional(),
      /** What each copy's sheet starts with. */
      sheets: z.array(patch).max(MAX_COMBATANTS).optional(),
      side: side.optional(),
      concealed: z.boolean().default(false),
    }),
  ),
  'combatant.update': writes()(() =>
    z.strictObject({
      id,
      combatant,
      set: z
        .strictObject({ name: entryName, side, concealed: z.boolean(), sheet: patch, own: patch })
        .partial(),
      base,
    }),
  ),
  /** Before the start, removes the last copies of a combatant's kind or adds twins of it, to leave so many. */
  'combatant.setCount': writes()(() => z.strictObject({ id, combatant, copies })),
  /** What a character would bring to a fight. */
  'combatant.belongings': reads<Belonging[]>()(() =>
    z.strictObject({ entryId: rowId, system: z.string() }),
  ),
  'combatant.remove': writes()(() => z.strictObject({ id, combatant })),
  /** For whoever is acting it is booked as the game's move, unless it is `free`. */
  'token.move': writes()(() =>
    z.strictObject({ id, combatant, to: spot, free: z.boolean().default(false) }),
  ),
  /** What a character keeps between encounters of plain initiative. `id` is the character's. */
  'plainSheet.update': writes()(() => z.strictObject({ id, set: patch, base })),
};

declare module '#shared/contract/index.ts' {
  interface CommandSets {
    encounters: typeof encounterCommands;
  }
}
