// What a character does with their days while the clock runs.
import { DAY } from '#shared/rules/calendar/units.ts';
import { MORNING, nextMultiple, type Tick } from '#shared/rules/world/clock.ts';
import { potentialOf } from '../character/character.ts';
import type { CharacterSheet } from '../sheets/character.ts';
import { workADay } from '../item/investing.ts';
import { studyADay } from '../spell/learning.ts';
import { STAT_NAMES } from '../charts/stats.ts';
import { Actor } from '../play/actor.ts';
import { earnIncrease, reserveOf, TRIGGERS } from '../play/body.ts';
import type { Routine } from '../sheets/playFields.ts';
import { rollIncrease, trainStat } from '../play/growth.ts';

const TRAINING_DAYS = 5;
const WEEK = 7;

export function isBusy({ routine, earned }: CharacterSheet): boolean {
  const { trains, alsoTrains, practises, regimen, itemId, spellId } = routine ?? {};
  return !!(earned ?? trains ?? alsoTrains ?? practises ?? regimen ?? itemId ?? spellId);
}

/** Passes over the mornings on which the routine has nothing to roll. */
export function nextBusyMorning({ routine, earned }: CharacterSheet, now: number): number {
  const every = (days: number): number => nextMultiple(now - MORNING, days * DAY) + MORNING;
  if (routine?.itemId ?? routine?.spellId) return every(1);
  return Math.min(
    (routine?.trains ?? routine?.alsoTrains) ? every(TRAINING_DAYS) : Infinity,
    (earned ?? routine?.practises ?? routine?.regimen) ? every(WEEK) : Infinity,
  );
}

function train(sheet: CharacterSheet, routine: Routine, { world, self, dice }: Tick): void {
  for (const slot of ['trains', 'alsoTrains'] as const) {
    const stat = routine[slot];
    if (!stat || (slot === 'alsoTrains' && stat === routine.trains)) continue;
    const most = potentialOf(sheet, world.charts, stat);
    if (trainStat(sheet, world.charts, stat, most, dice(stat)) < most) continue;
    routine[slot] = undefined;
    const text = `${STAT_NAMES[stat]} is at its potential. Choose something else to train.`;
    new Actor(world, self).askRuling(text, () => ({ routine: { [slot]: null } }));
  }
}

function work(routine: Routine, tick: Tick): void {
  const actor = new Actor(tick.world, tick.self);
  const normal = actor.character.core.POW?.value;
  if (normal === undefined) return;
  const pow = Math.min(routine.pow ?? Infinity, actor.pow - reserveOf(normal));
  const busy = routine.itemId && workADay(actor, routine, pow, tick);
  if (!busy && routine.spellId) studyADay(actor, routine, pow, tick);
}

/** Weeks and stretches of training are counted on the campaign's clock, the same for everyone. */
export function followRoutine(sheet: CharacterSheet, tick: Tick, conscious: boolean): void {
  const day = Math.floor(tick.world.now / DAY);
  const routine = conscious ? sheet.routine : undefined;
  if (routine?.itemId ?? routine?.spellId) work(routine, tick);
  if (routine && day % TRAINING_DAYS === 0) train(sheet, routine, tick);
  if (day % WEEK !== 0) return;
  if (routine?.practises) earnIncrease(sheet, routine.practises);
  if (routine?.regimen) earnIncrease(sheet, TRIGGERS[routine.regimen]);
  for (const key in sheet.earned)
    if (sheet.earned[key]) rollIncrease(sheet, tick.world.charts, key, tick.dice(key));
  sheet.earned = undefined;
}
