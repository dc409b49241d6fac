import { CHARACTERS, type Kind } from '#shared/model/kinds.ts';
import { formatNumber, formatSigned } from '#shared/text/numbers.ts';
import { formatSpan } from '#shared/text/spans.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Charts } from '#shared/rules/chart.ts';
import type { Figure, Term } from '#shared/rules/figure.ts';
import type { Roller } from '#shared/rules/world/roller.ts';
import type { WorldEntry, WorldAtHand } from '#shared/rules/world/world.ts';
import { MAX_INSTANT } from '#shared/model/timeLimits.ts';
import { durationChart } from '../charts/dimensions.ts';
import { CT } from '../charts/play.ts';
import { Actor, type Caster } from '../play/actor.ts';
import { heal } from '../play/body.ts';
import type { LastingEffect } from '../sheets/playFields.ts';
import { hindrances, addEffect } from '../play/lastingEffects.ts';
import { bearerOf } from '../play/powSources.ts';
import { type Design, isForOne, isPermanent, type Use } from '../sheets/spell.ts';
import { bonusOf, inWords, resultOf } from './meaning.ts';
import { effectOf } from '../formulas/spells.ts';
import { resistance } from '../formulas/occultEffects.ts';

export const TARGET_KINDS: Kind[] = [...CHARACTERS, 'item', 'place'];

export const gives = (design: Design, ...uses: Use[]): boolean => uses.includes(resultOf(design));

export const isHarmful = (design: Design): boolean => gives(design, 'damage', 'burn', 'drain');

/** A target would resist it. */
export const isHostile = (design: Design): boolean => isHarmful(design) || gives(design, 'hinder');

/** One would turn it on oneself. */
export const isHelpful = (design: Design): boolean =>
  gives(design, 'healing', 'shielding', 'weapon', 'bonus', 'haste');

export const needsTarget = (design: Design): boolean =>
  !gives(design, 'story', 'travel', 'gateway');

export function requireTargets(design: Design, targets: WorldEntry[], charts: Charts): void {
  if (targets.length === 0 && needsTarget(design)) throw new Refusal('Choose a target.');
  if (targets.length > 1 && isForOne(design, charts))
    throw new Refusal(`An area of “${design.area}” takes one target, not ${targets.length}.`);
}

/** The strongest rune image among the targets stands against the whole spell. */
export function guardsOf(world: WorldAtHand, targets: WorldEntry[], caster?: WorldEntry): Term[] {
  const guards = targets.flatMap((target) =>
    target.id === caster?.id ? [] : hindrances(bearerOf(world, target), 'guard'),
  );
  return guards.sort((one, other) => one.value - other.value).slice(0, 1);
}

export interface CastSpell {
  name: string;
  design: Design;
  margin: number;
  /** Whether beings roll to resist it. */
  resisted: boolean;
  /** Who or what bears a lasting spell that has no target. */
  bearer?: WorldEntry;
}

/** Undefined for a being who cannot resist. */
function resistanceOf(target: Caster): { SP: number; modifier: number } | undefined {
  const { SP } = target.character.stats;
  if (SP === undefined || target.state !== 'conscious') return undefined;
  return { SP, modifier: target.chanceFrom('', [], 'SP').value };
}

export function chanceToResist(target: Caster): Figure | undefined {
  const given = resistanceOf(target);
  return given && resistance.run({ ...given, roll: 100 }).chance;
}

/** The percent of the effect that gets through. */
function afterResisting(target: Caster, dice: Roller): number {
  const given = resistanceOf(target);
  if (!given) return 100;
  const roll = dice.infinite(`${target.name} resists`);
  const { chance, cut } = resistance.run({ ...given, roll });
  target.tell(
    cut.value > 0 ? `Resists, which cuts the effect by ${cut.value}%.` : 'Fails to resist.',
    chance,
  );
  return 100 - cut.value;
}

/** An instant spell that has to last in order to matter lasts one CT. */
function endOf(world: WorldAtHand, design: Design): number | undefined {
  if (isPermanent(design, world.charts)) return undefined;
  const seconds = world.charts.cell(durationChart, design.duration, 'Seconds').value;
  return world.now + world.passed + (seconds || CT);
}

function lastingEffectOf({ name, design }: CastSpell, percent: number): LastingEffect | undefined {
  const EM = design.multiplier;
  const scaled = (amount: number): number => Math.floor((amount * percent) / 100);
  const use = resultOf(design);
  switch (use) {
    case 'weapon':
      return { name: `${name} (DM +${EM})`, DM: EM };
    case 'bonus': {
      const bonus = bonusOf(design);
      return {
        name: `${name} (+${bonus}${design.skill ? ` to ${design.skill}` : ''})`,
        bonus,
        skill: design.skill,
      };
    }
    case 'haste':
    case 'hinder': {
      const speed = (use === 'haste' ? 1 : -1) * scaled(10 * EM);
      return { name: `${name} (speed ${formatSigned(speed)}%)`, speed };
    }
    case 'time':
      return { name: `${name} (time × ${formatNumber(EM ** 2)})` };
    default:
      return undefined;
  }
}

/** Gives false for a use that is not a number of points on a being. */
function applyPoints(target: Caster, { design, margin }: CastSpell, percent: number): boolean {
  const [use, { multiplier }] = [resultOf(design), design];
  const points = Math.floor((effectOf(margin, multiplier).value * percent) / 100);
  if (use === 'damage') target.suffer(points, 'flesh');
  else if (use === 'burn') target.suffer(points, 'burn');
  else if (use === 'drain') target.suffer(points, 'POW');
  else if (use === 'healing')
    target.tell(
      target.state === 'dead' ? 'Is past healing.' : `Regains ${heal(target.sheet, points)} LIF.`,
    );
  else if (use === 'shielding') {
    target.sheet.shield = {
      absorbs: points,
      until: endOf(target.world, design) ?? MAX_INSTANT,
      steady: true,
    };
    target.tell(`Is shielded from ${formatNumber(points)} damage.`);
  } else return false;
  return true;
}

function outlastsTurn(world: WorldAtHand, design: Design): boolean {
  return (endOf(world, design) ?? Infinity) > world.now + world.passed + CT;
}

/** A spell takes the place of an earlier one of its name. */
export const lastingKey = (name: string): string => `spell ${name}`;

function applyTo(world: WorldAtHand, cast: CastSpell, entry: WorldEntry, dice: Roller): void {
  const { name, design } = cast;
  const being = CHARACTERS.includes(entry.kind) ? new Actor(world, entry) : undefined;
  const percent = being && cast.resisted ? afterResisting(being, dice) : 100;
  if (percent === 0 || (being && applyPoints(being, cast, percent))) return;
  const until = endOf(world, design);
  const effect =
    lastingEffectOf(cast, percent) ?? (outlastsTurn(world, design) ? { name } : undefined);
  if (!effect) {
    // Only beings have points to lose or regain.
    const decision = needsTarget(design);
    const text = `Is touched by ${name}.${decision ? ' Rule on what that does to it.' : ''}`;
    return world.tell({ about: entry.id, text, decision });
  }
  addEffect(bearerOf(world, entry), lastingKey(name), { ...effect, until });
  const span = until === undefined ? 'good' : formatSpan(until - world.now - world.passed);
  world.tell({ about: entry.id, text: `Is under ${effect.name} for ${span}.` });
}

/** Books what a spell that has worked does to its targets. */
export function applySpell(
  world: WorldAtHand,
  cast: CastSpell,
  targets: WorldEntry[],
  dice: Roller,
): void {
  const { name, design, margin } = cast;
  const EM = design.multiplier;
  const [use, lasts] = [resultOf(design), outlastsTurn(world, design)];
  const does = `${name} ${inWords(design) || 'takes effect'}.`;
  const figure = EM > 0 ? effectOf(margin, EM) : undefined;
  if (use === 'travel') world.tell({ text: `${does} Rule on where they arrive.`, decision: true });
  else if (use === 'gateway') world.tell(does);
  else if (use === 'story' && !lasts)
    world.tell({ text: `${does} Rule on what comes of it.`, figure });
  else if (!lastingEffectOf(cast, 100)) world.tell({ text: does, figure });
  for (const target of targets) applyTo(world, cast, target, dice);
  if (targets.length === 0 && lasts && cast.bearer)
    applyTo(world, { ...cast, resisted: false }, cast.bearer, dice);
}
