import { formatNumber } from '#shared/text/numbers.ts';
import { probabilityAtOrUnder } from '#shared/rules/dice/infinite.ts';
import { type Figure, figure, listTerms } from '#shared/rules/figure.ts';
import type { Tick } from '#shared/rules/world/clock.ts';
import type { Roller } from '#shared/rules/world/roller.ts';
import { D10_MEAN } from '../formulas/checks.ts';
import { chaosTerm } from '../formulas/occult.ts';
import type { Actor } from '../play/actor.ts';
import { earnIncrease, spendPow } from '../play/body.ts';
import type { Routine } from '../sheets/playFields.ts';
import { hasRoom, memoryOf, nextInMemory, relativeLevel, type Spell, spellOf } from './caster.ts';
import { componentsOf } from '../sheets/spell.ts';

/** A margin this far past the chance is rarer than one in a billion of those that count. */
const FARTHEST = 700;
const NEVER = 1e12;

/** The mean number of rolls against `chance` until their margins add up to `level`. */
export function expectedRolls(chance: number, level: number): number {
  const progress = probabilityAtOrUnder(chance - 1);
  const odds = Array.from(
    { length: Math.min(level, Math.max(0, chance) + FARTHEST) },
    (_, margin) =>
      probabilityAtOrUnder(chance - margin) - probabilityAtOrUnder(chance - margin - 1),
  );
  const expected = [0];
  for (let left = 1; left <= level; left++) {
    let sum = 1;
    for (let margin = 1; margin < Math.min(left, odds.length); margin++)
      sum += (odds[margin] ?? 0) * (expected[left - margin] ?? 0);
    expected.push(Math.min(NEVER, sum / progress));
  }
  return expected.at(-1) ?? 0;
}

export function learningFigures(chance: number, level: number): Record<'turns' | 'pow', Figure> {
  const rolls = expectedRolls(chance, level);
  const formula = 'The mean number of rolls, one a CT, until their margins add up to the level';
  const turns = figure('Expected CT', Math.round(rolls), formula, {
    Chance: chance,
    'Level left': level,
  });
  const pow = figure('Expected POW', Math.round(D10_MEAN * rolls), '1d10 for each CT', {
    CT: turns.value,
  });
  return { turns: { ...turns, section: '8.0913' }, pow: { ...pow, section: '8.0913' } };
}

/** One character's work on one spell. */
export class Study {
  readonly chance: Figure;
  /** The relative level that is still to come off. */
  left: number;
  readonly #actor: Actor;
  readonly #spell: Spell;
  readonly #taught: boolean;

  constructor(actor: Actor, spell: Spell, taught: boolean) {
    const level = relativeLevel(actor, spell.design, taught);
    const terms = level.terms.map(({ label, value }) => ({ label, value: -value })).reverse();
    const chaos = listTerms(chaosTerm(actor.level));
    this.chance = {
      ...actor.chanceFrom('Learning chance', [...terms, ...chaos]),
      section: '8.0913',
    };
    this.left = Math.max(
      0,
      Math.min(level.value, actor.sheet.spells?.[spell.id]?.toLearn ?? Infinity),
    );
    this.#actor = actor;
    this.#spell = spell;
    this.#taught = taught;
  }

  /** Goes on until it is learned, the turns are up, or another d10 might overdraw the POW. */
  pursue(dice: Roller, mostTurns: number, mostPow: number): { turns: number; pow: number } {
    let [turns, pow] = [0, 0];
    for (; this.left > 0 && turns < mostTurns && pow + 10 <= mostPow; turns++) {
      pow += dice.roll('POW', 10);
      this.left -= Math.min(this.left, Math.max(0, this.chance.value - dice.infinite('Learning')));
    }
    if (turns > 0)
      for (const skill of componentsOf(this.#spell.design)) earnIncrease(this.#actor.sheet, skill);
    return { turns, pow };
  }

  book(): void {
    const [actor, { id, name }] = [this.#actor, this.#spell];
    const fits = this.left > 0 || hasRoom(actor);
    const known =
      this.left > 0
        ? { toLearn: this.left, taught: this.#taught }
        : { order: nextInMemory(actor.sheet) };
    actor.sheet.spells = { ...actor.sheet.spells, [id]: known };
    if (this.left > 0) return;
    if (actor.sheet.routine?.spellId === id) actor.sheet.routine.spellId = undefined;
    if (fits) return actor.tell(`Has learned ${name}.`);
    const most = formatNumber(memoryOf(actor.sheet));
    actor.askRuling(
      `Has learned ${name}, but can remember only ${most} spells. Write one down or forget one.`,
    );
  }
}

/** Eight hours of turns. */
const TURNS_IN_A_DAY = 1440;

export function studyADay(actor: Actor, routine: Routine, pow: number, { dice }: Tick): void {
  const entry = actor.world.find(routine.spellId);
  const known = entry && actor.sheet.spells?.[entry.id];
  if (!entry || !known?.toLearn) {
    routine.spellId = undefined;
    return;
  }
  const study = new Study(actor, spellOf(actor.world, entry), known.taught ?? false);
  spendPow(actor.character, study.pursue(dice('study'), TURNS_IN_A_DAY, pow).pow);
  study.book();
  if (study.left === 0)
    actor.askRuling('Has nothing more to study. Choose their next work.', () => ({
      routine: { spellId: null, itemId: null },
    }));
}
