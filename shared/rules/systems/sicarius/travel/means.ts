import { sumBy } from 'es-toolkit';
import { formatNumber } from '#shared/text/numbers.ts';
import { keysOf } from '#shared/values.ts';
import type { Roller } from '#shared/rules/world/roller.ts';
import type { WorldEntry } from '#shared/rules/world/world.ts';
import { isInborn } from '../play/bloodPowers.ts';
import { levelOf } from '../sheets/character.ts';
import { Actor } from '../play/actor.ts';
import { bloodline } from '../play/bloodline.ts';
import { earnIncrease } from '../play/body.ts';
import { chanceNow } from '../play/chances.ts';
import { backfireText, twistedRune } from '../play/twistedRunes.ts';
import { pulling } from './anark.ts';
import { gateway, gatewaysOf } from './gateway.ts';
import type { Route } from './route.ts';
import { breaching, shifting, trailing } from './shifting.ts';
import type { Forecast, Trip, Way } from './way.ts';

export interface Intent {
  route: Route;
  /** The POW that the traveller will not touch. */
  keep: number;
  followers: WorldEntry[];
  /** A POW source for a Gateway. */
  source?: WorldEntry;
}

/** One way across, as one character would take it. */
export interface Means {
  forecast: Forecast;
  warnings: string[];
  /** Books the POW and the use of skills. Undefined when the rune does not answer. */
  go(dice: Roller, pressOn: boolean): Trip | undefined;
}

const CARRIES = 3;

/** Someone who has the art without the rune has no mastery to roll against. */
export function masteryOf({ sheet }: Actor, rune: 'Anark' | 'Prime'): number {
  return Math.min(100, levelOf(sheet, rune) || 100);
}

/** Under full mastery, each Summoning or Shift first needs a d100 at or under it. */
export function runeAnswers(actor: Actor, rune: 'Anark' | 'Prime', dice: Roller): boolean {
  const mastery = masteryOf(actor, rune);
  if (mastery === 100 || dice.roll(`Mastery of ${rune}`, 100) <= mastery) return true;
  actor.askRuling(`${rune} slips from a mastery of ${mastery}. Rule on how reality twists.`);
  return false;
}

export function runeWarnings(actor: Actor, rune: 'Anark' | 'Prime'): string[] {
  const twist = twistedRune(actor.sheet, rune)
    ? [`${rune} is twisted, so a failure can backfire.`]
    : [];
  if (isInborn(actor.sheet, rune)) return twist;
  const { eligible, reason } = bloodline(actor.world, actor.entry, rune);
  return [
    ...twist,
    ...(eligible ? [] : [`${actor.name} lacks the blood for ${rune}. ${reason}`]),
    ...(actor.knows(rune) ? [] : [`${actor.name} has not merged with ${rune}.`]),
  ];
}

function byArt(way: Way, skill: 'Shift' | 'Anark', actor: Actor, { route, keep }: Intent): Means {
  actor.ready(skill);
  const rune = skill === 'Shift' ? 'Prime' : 'Anark';
  const traveller = {
    // The route supplies the C/O, so this is the chance at 0 with whatever helps or hinders now.
    rank: chanceNow(actor.character, skill, 0).value,
    pow: Math.max(0, actor.pow - keep),
    twisted: twistedRune(actor.sheet, skill) !== undefined,
    mastery: skill === 'Shift' ? masteryOf(actor, rune) : 100,
  };
  return {
    forecast: way.forecast(route, traveller),
    warnings: runeWarnings(actor, rune),
    go(dice, pressOn) {
      if (skill === 'Shift' && !runeAnswers(actor, rune, dice)) return undefined;
      const trip = way.travel(route, traveller, dice, pressOn);
      if (trip.tries > 0) earnIncrease(actor.sheet, skill);
      actor.spend(trip.pow);
      if (trip.backfired) actor.askRuling(backfireText(rune, trip.backfired));
      return trip;
    },
  };
}

function byAnark(actor: Actor, intent: Intent): Means {
  const means = byArt(pulling, 'Anark', actor, intent);
  const most = CARRIES * actor.stat('MAS');
  const load = sumBy(
    intent.followers,
    (one) => new Actor(actor.world, one).character.stats.MAS ?? 0,
  );
  if (load > most) {
    const [has, can] = [formatNumber(load), formatNumber(most)];
    means.warnings.push(`The others have a MAS of ${has}, and ${actor.name} can carry ${can}.`);
  }
  return means;
}

/** Each refuses, with the reason, someone who cannot take it. */
export const MEANS = {
  Shift: (actor, intent) => byArt(shifting, 'Shift', actor, intent),
  Breach: (actor, intent) => byArt(breaching, 'Shift', actor, intent),
  Anark: byAnark,
  Gateway: gateway,
  'Follow a trail': (actor, intent) => byArt(trailing(true), 'Shift', actor, intent),
  'Find and follow a trail': (actor, intent) => byArt(trailing(false), 'Shift', actor, intent),
} satisfies Record<string, (actor: Actor, intent: Intent) => Means>;
export type WayName = keyof typeof MEANS;

export function waysOpenTo(actor: Actor): WayName[] {
  const knows = (way: WayName): boolean =>
    way === 'Gateway' ? gatewaysOf(actor).length > 0 : actor.knows(way === 'Anark' ? way : 'Shift');
  return keysOf(MEANS).filter(knows);
}
