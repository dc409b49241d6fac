import { sumBy } from 'es-toolkit';
import { Refusal } from '#shared/refusal.ts';
import { appendRow, inOrder } from '#shared/rules/rows.ts';
import { LONGEST_NAME } from '../inputs.ts';
import type { CharacterSheet } from './sheet.ts';

type Stock = CharacterSheet['stock'];
export type Lot = Omit<Stock[string], 'order'>;
type Sort = Pick<Lot, 'level' | 'soul'>;

const lotsOf = (stock: Stock, { level, soul }: Sort): [string, Lot][] =>
  inOrder(stock).filter(([, lot]) => lot.level === level && lot.soul === soul);

export const inStock = (stock: Stock, sort: Sort): number =>
  sumBy(lotsOf(stock, sort), ([, lot]) => lot.pp);

/** Like materials share a lot; each soul keeps its own tube. */
export function store(stock: Stock, found: Lot): void {
  const lot = { ...found, name: found.name.slice(0, LONGEST_NAME).trim() };
  const like = lot.soul ? undefined : lotsOf(stock, lot).find(([, { name }]) => name === lot.name);
  if (like) like[1].pp += lot.pp;
  else appendRow(stock, lot);
}

export function takeFrom(stock: Stock, id: string, pp: number): void {
  const lot = stock[id];
  if (lot && lot.pp > pp) lot.pp -= pp;
  else delete stock[id];
}

export function requireStock(stock: Stock, owner: string, wanted: Sort & { pp: number }): void {
  const held = inStock(stock, wanted);
  if (held >= wanted.pp) return;
  const sort = `level ${wanted.level} ${wanted.soul ? 'souls' : 'materials'}`;
  throw new Refusal(`It takes ${wanted.pp} PP of ${sort}, and ${owner} has ${held}.`);
}

/** The oldest lots go first. */
export function spend(stock: Stock, wanted: Sort & { pp: number }): void {
  let owed = wanted.pp;
  for (const [id, lot] of lotsOf(stock, wanted)) {
    if (owed === 0) return;
    const taken = Math.min(owed, lot.pp);
    takeFrom(stock, id, taken);
    owed -= taken;
  }
}

export const freeTubes = (sheet: CharacterSheet): number =>
  sheet.soulTubes - Object.values(sheet.stock).filter(({ soul }) => soul).length;
