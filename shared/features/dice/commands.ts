import { z } from 'zod';
import { rowId, seed, text, wholeNumber } from '#shared/values.ts';
import type { Verdict } from '#shared/rules/dice/check.ts';
import type { Figure } from '#shared/rules/figure.ts';
import { byId, nothing, reads, writes } from '#shared/contract/command.ts';
import { page } from '#shared/contract/entries.ts';

export const MAX_ROLLERS = 200;

export interface LoggedRoll {
  id: number;
  /** Game time. */
  at: number;
  formula: string;
  hidden: boolean;
  results: {
    who?: string;
    total: number;
    working: string;
    verdict?: Verdict;
    cards?: string[];
  }[];
}

export const difficulty = wholeNumber('The difficulty', -100_000, 100_000);
/** A faction or group stands for its members. */
const rollers = z.array(rowId).max(MAX_ROLLERS).default([]);

export const diceCommands = {
  /** What each `@name` stands for. For a group they are the values of its `first` member. */
  'dice.values': reads<{ first?: string; values: Record<string, Figure> }>()(byId),
  /** The tray's Hidden switch, which holds for dice in notes too. */
  'dice.hiding': reads<boolean>()(nothing),
  'dice.hide': writes()(() => z.strictObject({ hidden: z.boolean() })),
  'dice.roll': writes<LoggedRoll>()(() =>
    z.strictObject({
      formula: text('A dice formula', 10_000),
      ids: rollers,
      difficulty: difficulty.default(0),
      cards: z.boolean().default(false),
      /** Left out, the tray's Hidden switch decides. */
      hidden: z.boolean().optional(),
      seed: seed.optional(),
    }),
  ),
  /** Latest first. */
  'dice.log': reads<{ total: number; rolls: LoggedRoll[] }>()(() => z.strictObject(page)),
  'dice.update': writes()(() =>
    z.strictObject({ id: rowId, set: z.strictObject({ hidden: z.boolean() }) }),
  ),
  'dice.clear': writes()(nothing),
};

declare module '#shared/contract/index.ts' {
  interface CommandSets {
    dice: typeof diceCommands;
  }
}
