import { CHARACTERS } from '#shared/model/kinds.ts';
import { Refusal } from '#shared/refusal.ts';
import { type Figure, listTerms, sumOf } from '#shared/rules/figure.ts';
import { holderOf } from '#shared/rules/world/holding.ts';
import { askEntry, askNumber, type Question, type Scene } from '#shared/rules/world/questions.ts';
import type { Roller } from '#shared/rules/world/roller.ts';
import type { WorldEntry, World } from '#shared/rules/world/world.ts';
import { skillOf } from '../character/scores.ts';
import type { CharacterSheet } from '../character/sheet.ts';
import { chanceFigure, rollTotal } from '../dice.ts';
import type { ItemSheet } from '../item/sheet.ts';
import { characterOf, itemOf } from '../item/inWorld.ts';

export const modifier = askNumber('Other modifiers', -1000, 1000, 0);
export const hours = askNumber('Hours it takes', 0, 100_000, 0);

export const ownSheet = ({ world, actor }: Scene): CharacterSheet => characterOf(world, actor);

/** Asks for a character, and suggests whoever holds the item. */
export const askWorker = (label: string): Question<WorldEntry> =>
  askEntry(label, CHARACTERS, holderOf);

export function requireHolder(scene: Scene): WorldEntry {
  const holder = holderOf(scene);
  if (!holder) throw new Refusal(`Give ${scene.actor.name} to a character first.`);
  return holder;
}

const PART_NAMES = {
  artifact: 'an artifact',
  forging: 'to be forged',
  demonic: 'demonic',
  exo: 'Exo-Equip',
  mecha: 'a mecha',
};
type Part = keyof typeof PART_NAMES;

export const hasPart =
  (part: Part) =>
  ({ world, actor }: Scene): boolean =>
    itemOf(world, actor)[part] !== undefined;

export function requirePart<Key extends Part>(
  { world, actor }: Scene,
  part: Key,
): NonNullable<ItemSheet[Key]> {
  const found = itemOf(world, actor)[part];
  if (!found) throw new Refusal(`${actor.name} is not ${PART_NAMES[part]}.`);
  return found;
}

/** An open roll that someone makes with a skill. */
export class Check {
  readonly bonus: Figure;
  readonly #world: World;
  readonly #who: WorldEntry;
  readonly #skill: string;

  constructor(
    world: World,
    who: WorldEntry,
    skill: string,
    modifiers: Record<string, number> = {},
  ) {
    const sheet = characterOf(world, who);
    if ((sheet.wakesAt ?? world.now) > world.now) throw new Refusal(`${who.name} lies senseless.`);
    this.#world = world;
    this.#who = who;
    this.#skill = skill;
    this.bonus = sumOf(skill, 'The skill and its modifiers', [
      ...skillOf(sheet, skill, world.charts).terms,
      ...listTerms(modifiers).filter(({ value }) => value !== 0),
    ]);
  }

  chance = (dc: number, label?: string): Figure => chanceFigure(this.bonus, dc, label);

  passes = (dice: Roller, dc: number): boolean => this.roll(dice, dc) >= dc;

  /** Reports the total in the deed's notes, and returns it. */
  roll(dice: Roller, dc?: number): number {
    const total = rollTotal(dice, this.#skill, this.bonus);
    const against = dc === undefined ? '' : ` against DC ${dc}`;
    this.#world.tell({
      about: this.#who.id,
      text: `${this.#skill} ${total.value}${against}.`,
      figure: total,
    });
    return total.value;
  }
}
