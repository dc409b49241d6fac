// The rolls that a sheet offers in a fight, with their limits.
import { attempt } from 'es-toolkit';
import { messageOf } from '#shared/refusal.ts';
import type { Reach } from '#shared/rules/encounter/aim.ts';
import { SHAPES } from '#shared/rules/encounter/areas.ts';
import { fold, queryWords } from '#shared/text/fold.ts';
import { canRoll, rowsFor } from './attempt.ts';
import type { FightDefinition, RollDefinition, SheetDefinition } from './definition.ts';
import { PERIODS } from './play.ts';
import { keyIn, type Reading, type Row } from './reading.ts';
import { hasUsed } from './sheetData.ts';

const RECHARGE = /^\D*([1-6])(?:\s*[-–]\s*6)?\W*$/;

type Used = Record<string, number>;
type Rest = SheetDefinition['rests'][number];

/** A roll that a fight offers, for one row of its list if it has one. */
export interface Action {
  id: string;
  name: string;
  roll: RollDefinition;
  row?: Row;
  /** Without dice, using it only counts a use or starts concentration. */
  rolls: boolean;
  /** 0 for no limit. */
  uses: number;
  /** The least face of a d6 that brings it back. */
  recharge?: number;
  /** The rests that bring it back, and the seconds after which the clock does. Without this, each fight starts it full. */
  returns?: { rests: Rest[]; period?: number };
  /** The key under which its uses are counted. Actions that shoot the same ammunition share it. */
  counter: string;
  multiattack: number;
  targets: number;
  concentration: boolean;
  extra: boolean;
  reach: Reach;
  /** The cell of its row from which its uses are taken as the fight ends, and what it then holds. */
  ammunition?: { column: string; key: string; shots: number; after(used: number): string | number };
  /** Why its numbers cannot be worked out. */
  problem?: string;
}

export const actionId = (roll: string, row?: string): string =>
  row === undefined ? `roll.${roll}` : `roll.${roll}.${row}`;

/** "30 ft., fly 60 ft." gives 30. */
export function firstNumber(value: unknown): number | undefined {
  const digits = /\d+/.exec(String(value))?.[0];
  return digits === undefined ? undefined : Number(digits);
}

function returnsOf({ layout }: Reading, recharge: string): Action['returns'] {
  const words = queryWords(recharge);
  if (words.length === 0) return undefined;
  const isNamed = (name: string): boolean => queryWords(name).every((word) => words.includes(word));
  const rests = layout.rests.filter(({ label }) => isNamed(label));
  const period = Object.entries(PERIODS).find(([name]) => isNamed(name))?.[1];
  return rests.length > 0 || period ? { rests, period } : undefined;
}

/** A cell that was never filled in holds what its column starts as. */
function ammunitionOf(column: string | undefined, row: Row | undefined): Action['ammunition'] {
  const field = row?.list.columns.find(({ id }) => id === column);
  if (!row || !field) return undefined;
  const cell = row.cells[field.id] ?? ('initial' in field ? field.initial : undefined);
  const shots = firstNumber(cell);
  if (shots === undefined) return undefined;
  const after = (used: number): string | number => {
    const left = Math.max(0, shots - used);
    return typeof cell === 'string' ? cell.replace(/\d+/, `${left}`) : left;
  };
  return { column: field.id, key: keyIn(field, row), shots, after };
}

function actionOf(
  reading: Reading,
  written: FightDefinition['actions'][number],
  roll: RollDefinition,
  row?: Row,
): Action {
  const extras = reading.withRow(row);
  const count = (formula = '0'): number =>
    Math.max(0, Math.floor(reading.calculate(roll.label, formula, extras).value));
  const name = row ? reading.rowName(row) : roll.label;
  const [id, ammunition] = [actionId(roll.id, row?.id), ammunitionOf(written.ammunition, row)];
  const shots = ammunition?.shots;
  const [error, numbers] = attempt(() => {
    const [shape, feet] = [SHAPES[fold(reading.words(written.shape, extras))], count(written.area)];
    const recharge = reading.words(written.recharge, extras).trim().replace(/^0$/, '');
    return {
      reach: {
        name,
        feet: count(written.range) || Infinity,
        area: shape && feet > 0 ? { shape, feet } : undefined,
      },
      uses: shots || count(written.uses) || Number(recharge !== ''),
      recharge: Number(RECHARGE.exec(recharge)?.[1]) || undefined,
      returns: ammunition ? undefined : returnsOf(reading, recharge),
      multiattack: Math.min(count(written.multiattack), 20),
      targets: count(written.targets),
      concentration: count(written.concentration) > 0,
    };
  });
  return {
    id,
    name,
    counter: ammunition?.key ?? id,
    ammunition,
    roll,
    row,
    rolls: canRoll(reading, roll, row),
    extra: written.extra ?? false,
    ...(numbers ?? {
      reach: { name, feet: Infinity },
      uses: 0,
      multiattack: 0,
      targets: 0,
      concentration: false,
    }),
    problem: shots === 0 ? 'No ammunition left' : numbers ? undefined : messageOf(error),
  };
}

export function actionsOf(reading: Reading): Action[] {
  const { fight, rolls } = reading.layout;
  return (fight?.actions ?? []).flatMap((written) => {
    const roll = rolls.find(({ id }) => id === written.roll);
    if (!roll) return [];
    const rows = roll.list ? rowsFor(reading, roll) : [undefined];
    return rows.map((row) => actionOf(reading, written, roll, row));
  });
}

/** The action that a roll is, if its uses are counted on the sheet. */
export function lastingAction(
  reading: Reading,
  roll: RollDefinition,
  row?: Row,
): Action | undefined {
  const written = reading.layout.fight?.actions.find((one) => one.roll === roll.id);
  const action = written && actionOf(reading, written, roll, row);
  return action?.returns && action;
}

/** Those that wait for a rest or for the clock. */
export function usedActions(reading: Reading): Action[] {
  const { data } = reading;
  if (!hasUsed(data)) return [];
  return actionsOf(reading).filter(({ counter, returns }) => returns && data.used?.[counter]);
}

/** A rest also does for any shorter one. */
export function returnsAfter(rest: Rest, reading: Reading, { returns }: Action): boolean {
  const length = ({ seconds }: Rest): number => reading.calculate('Seconds', seconds).value;
  return returns?.rests.some((named) => length(named) <= length(rest)) ?? false;
}

export const usesLeft = ({ counter, uses }: Action, used: Used = {}): number =>
  Math.max(0, uses - (used[counter] ?? 0));

export function countUse({ counter }: Action, holder: { used?: Used }): void {
  holder.used = { ...holder.used, [counter]: (holder.used?.[counter] ?? 0) + 1 };
}
