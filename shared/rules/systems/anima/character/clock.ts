import { isEmptyObject } from 'es-toolkit';
import { DAY, HOUR } from '#shared/rules/calendar/units.ts';
import type { Charts } from '#shared/rules/chart.ts';
import { appendRow } from '#shared/rules/rows.ts';
import { type ClockProcess, nextMultiple, soonest } from '#shared/rules/world/clock.ts';
import { LANGUAGES } from '../people/knowledge.ts';
import { KI_STATS, totalKi } from '../people/sheele.ts';
import { lifePoints } from './body.ts';
import { kiWanted, regainKi, tracksKi, zeonAfterMidnight } from './energy.ts';
import { CONVERSATIONAL } from './knowledge.ts';
import { typedScore } from './scores.ts';
import type { CharacterSheet } from './sheet.ts';

const SACRIFICE_REGAINED_A_DAY = 10;

const recovers = ({ social, sacrificed, fatigueSpent }: CharacterSheet): boolean =>
  (social.lost > 0 && social.regeneration > 0) ||
  social.extremeRounds + sacrificed + fatigueSpent > 0;

/** What Degeneration takes at midnight. It stops when no Life Points are left. */
function wasting(sheet: CharacterSheet, charts: Charts): number {
  const left = Math.max(0, lifePoints(sheet, charts).value - sheet.wounds);
  return Math.min(left, typedScore('Wounds a day', 0, sheet, charts).value);
}

const changesAtMidnight = (sheet: CharacterSheet, charts: Charts): boolean =>
  recovers(sheet) || zeonAfterMidnight(sheet, charts) !== sheet.zeon || wasting(sheet, charts) > 0;

/** Traits go by the campaign's charts, which `pace` cannot read, so it errs toward looking. */
function paceOf(sheet: CharacterSheet): number | undefined {
  if (appointments(sheet).length > 0) return 1;
  const mayWantKi =
    !isEmptyObject(sheet.advantages) ||
    KI_STATS.some((stat) => sheet.ki[stat] < sheet.fullKi[stat]);
  if (tracksKi(sheet) && mayWantKi) return HOUR;
  const mayWaste = Object.values(sheet.disadvantages).some(({ cp }) => cp > 1);
  const zeonMoves = sheet.zeon < sheet.fullZeon || !isEmptyObject(sheet.rituals);
  return recovers(sheet) || mayWaste || zeonMoves ? DAY : undefined;
}

const appointments = ({ study, wakesAt }: CharacterSheet): number[] =>
  [study?.until, wakesAt].filter((at) => at !== undefined);

function learn(sheet: CharacterSheet, name: string): void {
  const known = Object.values(sheet.knowledge).find(
    (subject) => subject.field === LANGUAGES && subject.name === name,
  );
  const learned = { studied: true, score: Math.max(CONVERSATIONAL, known?.score ?? 0) };
  if (known) Object.assign(known, learned);
  else appendRow(sheet.knowledge, { name, field: LANGUAGES, boons: 0, native: false, ...learned });
}

export const characterClock: ClockProcess<CharacterSheet> = {
  pace: paceOf,

  next: (sheet, { world: { now, charts } }) =>
    soonest(
      now,
      ...appointments(sheet),
      kiWanted(sheet, charts) && nextMultiple(now, HOUR),
      changesAtMidnight(sheet, charts) && nextMultiple(now, DAY),
    ),

  tick(sheet, { world, self }) {
    const { social, study, wakesAt } = sheet;
    const { charts } = world;
    if (world.now % HOUR === 0 && tracksKi(sheet)) regainKi(sheet, world.now, charts);
    if (world.now % DAY === 0) {
      const zeon = zeonAfterMidnight(sheet, charts);
      if (zeon === 0 && sheet.zeon > 0)
        world.tell({ about: self.id, text: 'Has no Zeon left for the upkeep of custom rituals.' });
      sheet.zeon = zeon;
      sheet.fatigueSpent = 0;
      sheet.wounds += wasting(sheet, charts);
      social.lost = Math.max(0, social.lost - social.regeneration);
      social.extremeRounds = 0;
      sheet.sacrificed = Math.max(0, sheet.sacrificed - SACRIFICE_REGAINED_A_DAY);
    }
    if (study && study.until <= world.now) {
      learn(sheet, study.name);
      delete sheet.study;
      world.tell({ about: self.id, text: `Can now hold a conversation in ${study.name}.` });
    }
    if (wakesAt !== undefined && wakesAt <= world.now) {
      delete sheet.wakesAt;
      world.tell({ about: self.id, text: 'Comes to after the contest of wills.' });
    }
  },

  summarise: (before, after) => [
    ['Social LP', before.social.lost - after.social.lost],
    ['LP', before.sacrificed - after.sacrificed + before.wounds - after.wounds],
    ['Zeon', after.zeon - before.zeon],
    ['Ki', totalKi(after.ki) - totalKi(before.ki)],
    ['Fatigue', before.fatigueSpent - after.fatigueSpent],
  ],
};
