import type { Kind } from '#shared/model/kinds.ts';
import { Refusal } from '#shared/refusal.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import type { WorldEntry, WorldAtHand } from '#shared/rules/world/world.ts';
import { characterSheet } from '../sheets/character.ts';
import { itemSheet, type ItemSheet } from '../sheets/item.ts';
import { placeSheet, type PlaceSheet } from '../sheets/place.ts';
import { type Caster, SICARIUS } from './actor.ts';
import type { PowSource } from '../sheets/playFields.ts';
import type { Bearer } from './lastingEffects.ts';

export const SOURCE_KINDS: Kind[] = ['item', 'place'];

function itemOrPlaceSheet(
  world: WorldAtHand,
  { id, kind }: WorldEntry,
): ItemSheet | PlaceSheet | undefined {
  if (kind === 'item') return world.sheet(id, SICARIUS, itemSheet);
  return kind === 'place' ? world.sheet(id, SICARIUS, placeSheet) : undefined;
}

/** The sheet of a character, item or place, on which a spell can last. */
export function bearerOf(world: WorldAtHand, entry: WorldEntry): Bearer {
  return itemOrPlaceSheet(world, entry) ?? world.sheet(entry.id, SICARIUS, characterSheet);
}

export function sourceOf(world: WorldAtHand, entry: WorldEntry | undefined): PowSource | undefined {
  return entry && itemOrPlaceSheet(world, entry)?.source;
}

export const powIn = (source: PowSource | undefined): number =>
  source ? Math.max(0, source.size - source.spent) : 0;

/** Gives what it could draw. */
export function draw(source: PowSource | undefined, wanted: number): number {
  const drawn = Math.min(wanted, powIn(source));
  if (source) source.spent += drawn;
  return drawn;
}

export const refills = (source: PowSource | undefined): boolean =>
  !!source?.spent && source.perDay > 0;

export function refill(source: PowSource | undefined): void {
  if (source) source.spent = Math.max(0, source.spent - source.perDay);
}

/** A caster's POW together with a source's, which is drawn on first. */
export class Purse {
  readonly #actor: Caster;
  readonly #entry?: WorldEntry;
  readonly #source?: PowSource;

  constructor(actor: Caster, entry: WorldEntry | undefined) {
    this.#actor = actor;
    this.#entry = entry;
    this.#source = sourceOf(actor.world, entry);
    if (entry && !this.#source) throw new Refusal(`${entry.name} is not a POW source.`);
  }

  require(pow: number): void {
    this.#actor.ready(undefined, Math.max(0, pow - powIn(this.#source)));
  }

  pay(pow: number): void {
    const drawn = draw(this.#source, pow);
    if (drawn > 0)
      this.#actor.world.tell({ about: this.#entry?.id, text: `Gives ${formatNumber(drawn)} POW.` });
    this.#actor.spend(pow - drawn);
  }
}
