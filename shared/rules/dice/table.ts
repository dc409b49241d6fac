import { Refusal } from '#shared/refusal.ts';
import { parseDice, rollDice } from './expression.ts';
import { rangesByWeight, type Table, totalWeight } from './odds.ts';
import { type Dice, faceShown } from './random.ts';
import { covers } from './ranges.ts';
import { piecesOf } from '#shared/markdown/pieces.ts';

const MAX_NESTING = 20;
const MAX_ROLLS_IN_A_RESULT = 500;

export interface NamedTable extends Table {
  id: number;
  name: string;
  trashed: boolean;
}

/** Undefined for an entry that is no table: a link to it stays a link. */
export type FindTable = (id: number) => NamedTable | undefined;

export interface RollStep {
  /** How many tables deep it was rolled. */
  depth: number;
  /** The table's name, or null for dice in a result. */
  table: string | null;
  formula: string;
  working: string;
  total: number;
}

export interface TableResult {
  /** Markdown. */
  text: string;
  steps: RollStep[];
}

export function describeLoop(loop: NamedTable[]): string {
  const names = loop.map(({ name }) => name);
  return `${names[0]} calls itself (${[...names, names[0]].join(' → ')})`;
}

/** Only on a single die does 0 stand for the top face: on `1d100-1` it is a total like any other. */
function ownRoll(given: number, formula: string): number {
  const dice = parseDice(formula);
  const single = dice.type === 'dice' && dice.count === 1;
  return single && dice.sides !== 'infinite' ? faceShown(given, dice.sides) : given;
}

function pickRow(table: NamedTable, dice: Dice, given?: number): [string, Omit<RollStep, 'depth'>] {
  const { name, formula, rows } = table;
  if (rows.length === 0) throw new Refusal(`${name} has no rows to roll on.`);
  const weight = totalWeight(rows);
  if (formula === null && weight === 0) throw new Refusal(`Every weight in ${name} is 0.`);
  const roll = (): { total: number; working: string } => {
    if (given !== undefined) {
      const total = formula === null ? faceShown(given, weight) : ownRoll(given, formula);
      return { total, working: 'your roll' };
    }
    if (formula !== null) return rollDice(parseDice(formula), dice);
    const total = dice.roll(weight);
    return { total, working: `[${total}]` };
  };
  const { total, working } = roll();
  const ranges = formula === null ? rangesByWeight(rows) : rows.map(({ range }) => range);
  const row = rows[ranges.findIndex((range) => covers(range, total))];
  if (!row) throw new Refusal(`The roll was ${total}, and no row of ${name} covers it.`);
  return [row.text, { table: name, formula: formula ?? `1d${weight}`, working, total }];
}

/** `given` stands in for the first table's own roll. */
export function rollTable(
  first: NamedTable,
  find: FindTable,
  dice: Dice,
  given?: number,
): TableResult {
  const steps: RollStep[] = [];

  function note(step: RollStep): void {
    if (steps.push(step) <= MAX_ROLLS_IN_A_RESULT) return;
    throw new Refusal(
      `One result of ${first.name} needs more than ${MAX_ROLLS_IN_A_RESULT} rolls, so it was stopped.`,
    );
  }

  function rollOn(table: NamedTable, callers: NamedTable[]): string {
    const depth = callers.length;
    const again = callers.findIndex(({ id }) => id === table.id);
    if (again >= 0) {
      throw new Refusal(`${describeLoop(callers.slice(again))}, so the roll was stopped.`);
    }
    if (depth >= MAX_NESTING) {
      throw new Refusal(`Tables can be at most ${MAX_NESTING} deep, and ${table.name} is deeper.`);
    }
    if (depth > 0 && table.trashed) {
      throw new Refusal(`${callers.at(-1)?.name} calls ${table.name}, which is in the trash.`);
    }
    const [text, step] = pickRow(table, dice, depth === 0 ? given : undefined);
    note({ ...step, depth });
    const filled = piecesOf(text).map((piece) => {
      if (piece.type === 'dice') {
        const roll = rollDice(parseDice(piece.formula), dice);
        note({ ...roll, formula: piece.formula, table: null, depth: depth + 1 });
        return String(roll.total);
      }
      const inner = piece.type === 'link' ? find(piece.id) : undefined;
      return inner ? rollOn(inner, [...callers, table]) : piece.source;
    });
    return filled.join('');
  }

  return { text: rollOn(first, []), steps };
}

export function tablesCalledBy({ rows }: Table, find: FindTable): NamedTable[] {
  const pieces = rows.flatMap(({ text }) => (text.includes('[[') ? piecesOf(text) : []));
  const ids = new Set(pieces.flatMap((piece) => (piece.type === 'link' ? piece.id : [])));
  return [...ids].flatMap((id) => find(id) ?? []);
}

/** The first circle of calls that a roll on this table could run into. */
export function findCallLoop(first: NamedTable, find: FindTable): NamedTable[] | undefined {
  const visited = new Set<number>();
  function visit(table: NamedTable, callers: NamedTable[]): NamedTable[] | undefined {
    const again = callers.findIndex(({ id }) => id === table.id);
    if (again >= 0) return callers.slice(again);
    if (visited.has(table.id) || callers.length >= MAX_NESTING) return undefined;
    visited.add(table.id);
    for (const inner of tablesCalledBy(table, find)) {
      const loop = visit(inner, [...callers, table]);
      if (loop) return loop;
    }
    return undefined;
  }
  return visit(first, []);
}
