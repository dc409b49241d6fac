import { DAY } from '#shared/rules/calendar/units.ts';
import { appendRow } from '#shared/rules/rows.ts';
import { type ClockProcess, nextMultiple, soonest } from '#shared/rules/world/clock.ts';
import { LANGUAGES } from '../people/knowledge.ts';
import { CONVERSATIONAL } from './knowledge.ts';
import type { CharacterSheet } from './sheet.ts';

const SACRIFICE_REGAINED_A_DAY = 10;

const recovers = ({ social, sacrificed }: CharacterSheet): boolean =>
  (social.lost > 0 && social.regeneration > 0) || social.extremeRounds > 0 || sacrificed > 0;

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
  pace: (sheet) => (appointments(sheet).length > 0 ? 1 : recovers(sheet) ? DAY : undefined),

  next: (sheet, { world: { now } }) =>
    soonest(now, ...appointments(sheet), recovers(sheet) && nextMultiple(now, DAY)),

  tick(sheet, { world, self }) {
    const { social, study, wakesAt } = sheet;
    if (world.now % DAY === 0) {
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
    ['LP', before.sacrificed - after.sacrificed],
  ],
};
