// Which of a fighter's spells and Webs is worth using, and on whom.
import { sumBy } from 'es-toolkit';
import { refusalOf } from '#shared/refusal.ts';
import { areaChart } from '../charts/dimensions.ts';
import { casting } from '../formulas/spells.ts';
import { fireChance } from '../item/forge.ts';
import { whyNotRelease } from '../item/release.ts';
import { ASSAULT } from '../play/minds.ts';
import { chargeSource } from '../sheets/item.ts';
import {
  costOf,
  type Design,
  foundationOf,
  isFounded,
  rangeInFeet,
  type Use,
} from '../sheets/spell.ts';
import { averageRank, requireArt } from '../spell/caster.ts';
import { resultOf } from '../spell/meaning.ts';
import { isHarmful, lastingKey } from '../spell/uses.ts';
import { Arena } from './arena.ts';
import { aimOf, type Battle, meanMargin } from './battle.ts';
import type { Fighter } from './fighter.ts';
import { type HeldWeb, knownSpells, quicknessOf, rangeOfWeb, usableWebs } from './magic.ts';

/** The most that a Web's drain takes. */
const DRAIN_POW = 30;
/** An aid that would fail more often than not is not worth an action. */
const FAIR_CHANCE = 50;
const AIDS: Use[] = ['shielding', 'weapon', 'bonus', 'haste', 'hinder'];

/** A spell or a Web, with all about it that a fight does not change. */
export interface Power {
  name: string;
  design: Design;
  use: Use;
  /** A held Web, or the id of a spell. */
  source: HeldWeb | number;
  feet: number;
  /** The width of its area. */
  across: number;
  pow: number;
  QM: number;
  /** How many actions it takes. */
  actions: number;
  /** Without preparation or modifiers. */
  chance: { self: number; other: number };
}

function webPowers(battle: Battle, fighter: Fighter): Power[] {
  return usableWebs(fighter).map((held) => {
    const { web } = held;
    const at = (link: number): number => fireChance(web, link, battle.situation.level)?.value ?? 0;
    return {
      name: web.name,
      design: web,
      use: resultOf(web),
      source: held,
      feet: rangeOfWeb(battle, fighter, web),
      across: battle.charts.cell(areaChart, web.area, 'Feet').value,
      pow: chargeSource(web) === 'drain' ? DRAIN_POW : 0,
      QM: quicknessOf(battle, web),
      actions: 1,
      chance: { self: at(100), other: at(battle.rules.link) },
    };
  });
}

function spellPowers(battle: Battle, fighter: Fighter): Power[] {
  const { charts, situation, rules } = battle;
  const { RE, SP } = fighter.profile.stats;
  const actor = new Arena(battle, fighter).actorOf(fighter);
  return knownSpells(battle, fighter).flatMap(({ id, name, design }) => {
    if (!isFounded(design, charts) || refusalOf(() => requireArt(actor, design))) return [];
    const [{ CL, pow }, { points, AP }] = [costOf(design, charts), foundationOf(design, charts)];
    const given = {
      ASR: averageRank(actor, design).value,
      CL: CL.value,
      foundation: points.value,
      RE,
    };
    const at = (link: number): number =>
      casting.run({ ...given, link, chaos: situation.level ?? 0, preparation: 0 }).chance.value;
    return {
      name,
      design,
      use: resultOf(design),
      source: id,
      feet: rangeInFeet(design, SP, charts),
      across: charts.cell(areaChart, design.area, 'Feet').value,
      pow: pow.value,
      QM: 0,
      actions: AP.value + 1,
      chance: { self: at(100), other: at(rules.link) },
    };
  });
}

export interface Repertoire extends Record<'harms' | 'cures' | 'aids', Power[]> {
  /** The chance of a PSI Assault at DF 0. As for a weapon or a spell, modifiers are left out. */
  assault?: number;
}

export function repertoireOf(battle: Battle, fighter: Fighter): Repertoire {
  const all = [...webPowers(battle, fighter), ...spellPowers(battle, fighter)];
  const { character } = fighter.profile;
  return {
    harms: all.filter(({ design }) => isHarmful(design)),
    cures: all.filter(({ use }) => use === 'healing'),
    aids: all.filter(({ use }) => AIDS.includes(use)),
    assault: character.knows(ASSAULT)
      ? character.chance(ASSAULT, battle.situation.level).value
      : undefined,
  };
}

/** Nobody spends their last POW. */
function isReady({ charts }: Battle, fighter: Fighter, { source, pow }: Power): boolean {
  if (pow >= fighter.left('POW')) return false;
  return typeof source === 'number' || !whyNotRelease(charts, source.item.sheet, source.web);
}

/** The mean points of damage or healing in a turn. */
function worthOf(fighter: Fighter, power: Power, target: Fighter): number {
  const chance = power.chance[target === fighter ? 'self' : 'other'];
  return (meanMargin(chance) * power.design.multiplier * fighter.actions(power.QM)) / power.actions;
}

/** How many of the target's side an area catches. Each of the others counts double against it. */
export function netCatch(
  battle: Battle,
  fighter: Fighter,
  target: Fighter,
  reach: Pick<Power, 'name' | 'feet' | 'across'>,
): number {
  if (!battle.ground.map || reach.across === 0) return 1;
  const isForFriends = target.side === fighter.side;
  return sumBy(aimOf(battle, [fighter, target], reach).caught, ({ side, fate }) =>
    (side === fighter.side) === isForFriends ? Number(isForFriends || fate === 'up') : -2,
  );
}

/** The ready power that does most for or against a target at some feet, if that is over `least`. */
export function bestPower(
  battle: Battle,
  fighter: Fighter,
  among: Power[],
  target: Fighter,
  feet: number,
  least = 0,
): Power | undefined {
  let best: Power | undefined;
  for (const power of among) {
    if (feet > power.feet) continue;
    const worth = worthOf(fighter, power, target) * netCatch(battle, fighter, target, power);
    if (worth > least && isReady(battle, fighter, power)) [best, least] = [power, worth];
  }
  return best;
}

function isInEffect({ name, use, source }: Power, target: Fighter): boolean {
  if (use === 'shielding') return target.sheet.shield !== undefined;
  const bearers = [target.sheet, typeof source === 'number' ? undefined : source.item.sheet];
  return bearers.some((bearer) => bearer?.lasting?.[lastingKey(name)]);
}

/** A lasting help for the fighter, or a hindrance for the foe, that takes a turn at most to lay on. */
export function openingAid(
  battle: Battle,
  fighter: Fighter,
  aids: Power[],
  foe: Fighter,
): { power: Power; target: Fighter } | undefined {
  for (const power of aids) {
    const target = power.use === 'hinder' ? foe : fighter;
    const { skill } = power.design;
    if (
      !isInEffect(power, target) &&
      power.chance[target === fighter ? 'self' : 'other'] >= FAIR_CHANCE &&
      power.actions <= fighter.actions(power.QM) &&
      battle.ground.reaches(fighter, target, power.feet) &&
      netCatch(battle, fighter, target, power) > 0 &&
      (power.use !== 'bonus' || !skill || skill === fighter.ready?.weapon.skill) &&
      isReady(battle, fighter, power)
    )
      return { power, target };
  }
  return undefined;
}
