import { HOUR } from '#shared/rules/calendar/units.ts';
import {
  type ClockProcess,
  type Gain,
  isMorning,
  MORNING,
  nextMorning,
  nextMultiple,
  soonest,
  type Tick,
} from '#shared/rules/world/clock.ts';
import { type CharacterSheet, levelOf } from '../sheets/character.ts';
import { PRIMARY_STATS } from '../charts/stats.ts';
import { bodyOf, stateOf } from '../play/body.ts';
import { expire, firstEnd } from '../play/lastingEffects.ts';
import { recoversDaily, recoversHourly, restAnHour, sleepANight } from '../play/recovery.ts';
import { followRoutine, isBusy, nextBusyMorning } from './routine.ts';

function nextEnd(sheet: CharacterSheet): number {
  return Math.min(
    firstEnd(sheet),
    sheet.shield?.until ?? Infinity,
    sheet.meditation?.until ?? Infinity,
    sheet.hiding?.until ?? Infinity,
  );
}

const actsDaily = (sheet: CharacterSheet): boolean =>
  recoversDaily(sheet) || isBusy(sheet) || !!sheet.fatigue;

function wake(sheet: CharacterSheet, tick: Tick): void {
  const { world, self } = tick;
  let state: ReturnType<typeof stateOf> = 'conscious';
  if (sheet.spentToday) sheet.spentToday = undefined;
  if (recoversDaily(sheet) || sheet.fatigue) {
    const body = bodyOf(sheet, world.charts);
    const before = stateOf(body);
    if (before === 'dead') return;
    sleepANight(body, tick, before === 'conscious');
    state = stateOf(body);
    if (state !== before) world.tell({ about: self.id, text: 'Wakes.', decision: true });
  }
  followRoutine(sheet, tick, state === 'conscious');
}

const rise = (from = 0, to = 0): number => to - from;

function changes(before: CharacterSheet, after: CharacterSheet): Gain[] {
  const gains: Gain[] = [
    ['LIF', -rise(before.lost.LIF, after.lost.LIF)],
    ['POW', -rise(before.lost.POW, after.lost.POW)],
    ['Luck', -rise(before.lost.LU, after.lost.LU)],
    ['fatigue', rise(before.fatigue, after.fatigue)],
    ['Karm', rise(before.karm, after.karm)],
    ['Shield', rise(before.shield?.absorbs, after.shield?.absorbs)],
    ['LD', rise(before.development.LD, after.development.LD)],
    ['PD', rise(before.development.PD, after.development.PD)],
  ];
  for (const stat of PRIMARY_STATS)
    gains.push([stat, rise(before.statGains[stat], after.statGains[stat])]);
  for (const skill in after.skills)
    gains.push([skill, rise(levelOf(before, skill), levelOf(after, skill))]);
  return gains;
}

export const characterClock: ClockProcess<CharacterSheet> = {
  pace(sheet) {
    if (nextEnd(sheet) < Infinity) return 1;
    if (recoversHourly(sheet)) return HOUR;
    return actsDaily(sheet) ? MORNING : undefined;
  },

  next: (sheet, { world: { now } }) =>
    soonest(
      now,
      nextEnd(sheet),
      recoversHourly(sheet) && nextMultiple(now, HOUR),
      recoversDaily(sheet) || sheet.fatigue ? nextMorning(now) : nextBusyMorning(sheet, now),
    ),

  tick(sheet, tick) {
    const { now } = tick.world;
    expire(sheet, tick);
    for (const key of ['meditation', 'shield', 'hiding'] as const)
      if (sheet[key] && sheet[key].until <= now) sheet[key] = undefined;
    if (now % HOUR === 0) restAnHour(sheet, tick);
    if (isMorning(now)) wake(sheet, tick);
  },

  summarise: changes,
};
