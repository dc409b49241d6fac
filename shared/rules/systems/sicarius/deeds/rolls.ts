import { CHARACTERS } from '#shared/model/kinds.ts';
import { Refusal } from '#shared/refusal.ts';
import { countOf } from '#shared/text/numbers.ts';
import {
  askChoice,
  askFlag,
  askIf,
  askNumber,
  askOptionalEntry,
} from '#shared/rules/world/questions.ts';
import { techPenalty } from '../formulas/checks.ts';
import { Actor } from '../play/actor.ts';
import { techChart } from '../charts/play.ts';
import { developmentOf, increaseChance, rollIncrease } from '../play/growth.ts';
import { luckChance, luckLeft, rollLuck } from '../play/luck.ts';
import { STAT_NAMES, STAT_OPTIONS } from '../charts/stats.ts';
import { askDifficulty, askSkill } from '../play/questions.ts';
import { armsDeed } from './arms.ts';
import { contestDeeds } from './contests.ts';
import { rollDeed } from './groups.ts';

const skill = rollDeed({
  id: 'sicarius.skill',
  title: 'Use a skill',
  about:
    'Counts fatigue, meditation, spells in force and unfamiliar tools, and earns the week’s increase roll.',
  questions: {
    skill: askSkill,
    difficulty: askDifficulty,
    unfamiliar: askFlag('With tools of another Tech Level'),
    tech: askIf(
      (_, { unfamiliar }) => !!unfamiliar,
      askNumber(
        'TL of the tools',
        0,
        999,
        ({ world, actor }) => world.find(actor.realmId)?.details.techLevel ?? 0,
      ),
    ),
  },
  plan(scene, given) {
    const actor = Actor.in(scene).ready();
    const terms = [given.difficulty];
    if (given.tech !== undefined) {
      const label = `TL ${given.tech} (${scene.world.charts.band(techChart, 'Up to', given.tech)}) against ${actor.stat('TL')}`;
      const { modifier } = techPenalty.run({ userTech: actor.stat('TL'), itemTech: given.tech });
      terms.push({ label, value: modifier.value });
    }
    const chance = actor.chance(given.skill, terms);
    return {
      figures: [chance],
      perform: (dice) =>
        `${actor.name} ${actor.attempt(dice, chance, given.skill) < 0 ? 'fails' : 'succeeds'} at ${given.skill}`,
    };
  },
});

const stat = rollDeed({
  id: 'sicarius.stat',
  title: 'Roll a stat',
  about: 'Against a DF, or as a contest in which the greater margin leads.',
  questions: {
    stat: askChoice('Stat', STAT_OPTIONS),
    difficulty: askDifficulty,
    rival: askOptionalEntry('In contest with', CHARACTERS),
    theirs: askIf(
      (_, { rival }) => !!rival,
      askChoice('Their stat', (_, { stat: own }) =>
        STAT_OPTIONS.toSorted((a, b) => +(b.value === own) - +(a.value === own)),
      ),
    ),
  },
  plan(scene, { stat: key, difficulty, rival, theirs = key }) {
    const actor = Actor.in(scene).ready();
    if (rival === scene.actor) throw new Refusal(`${actor.name} needs someone else to contest.`);
    const other = rival && new Actor(scene.world, rival).ready();
    const chance = actor.statChance(STAT_NAMES[key], key, [difficulty]);
    const against = other?.statChance(`${STAT_NAMES[theirs]} of ${other.name}`, theirs);
    return {
      figures: against ? [chance, against] : [chance],
      perform(dice) {
        const margin = actor.attempt(dice, chance);
        if (!other || !against)
          return `${actor.name} ${margin < 0 ? 'fails' : 'makes'} a roll of ${STAT_NAMES[key]}`;
        const lead = margin - other.attempt(dice, against);
        if (lead === 0) return `${actor.name} and ${other.name} are evenly matched`;
        const [winner, loser] = lead > 0 ? [actor, other] : [other, actor];
        return `${winner.name} leads ${loser.name} by ${Math.abs(lead)}`;
      },
    };
  },
});

const tryLuck = rollDeed({
  id: 'sicarius.luck',
  title: 'Try Luck',
  about:
    'A d100 under current Luck grants the difference and spends as much. A failure costs 1d10. It returns at 1 an hour.',
  questions: {},
  plan(scene) {
    const actor = Actor.in(scene);
    // Refuses a blank stat, which would count as no Luck at all.
    actor.stat('LU');
    return {
      figures: [luckChance(actor.character)],
      perform(dice) {
        const { points: granted } = rollLuck(actor.character, dice, 'Luck');
        const left = luckLeft(actor.character);
        actor.tell(
          `${granted ? `Gains ${countOf(granted, 'point')} of luck` : 'Has no luck'}, and has ${left} Luck left.`,
        );
        return `${actor.name} is ${granted ? 'lucky' : 'out of luck'}`;
      },
    };
  },
});

const waiting = ({ sheet }: Actor): string[] =>
  Object.keys(sheet.earned ?? {}).filter((key) => sheet.earned?.[key]);

const increase = rollDeed({
  id: 'sicarius.increase',
  title: 'Roll for increases',
  about:
    'One roll for each skill used and each LD or PD trigger met this week. Any that are left are rolled by the clock at the week’s end.',
  offered: (scene) => waiting(Actor.in(scene)).length > 0,
  questions: {},
  plan(scene) {
    const [actor, { charts }] = [Actor.in(scene).alive(), scene.world];
    const keys = waiting(actor);
    if (keys.length === 0)
      throw new Refusal(`${actor.name} has no increase roll waiting this week.`);
    return {
      figures: keys.map((key) => increaseChance(actor.sheet, charts, key)),
      perform(dice) {
        for (const key of keys) {
          const gain = rollIncrease(actor.sheet, charts, key, dice);
          actor.sheet.earned = { ...actor.sheet.earned, [key]: false };
          actor.tell(
            gain > 0 ? `${developmentOf(key) ?? key} rises by ${gain}.` : `No gain from ${key}.`,
          );
        }
        return `${actor.name} makes ${countOf(keys.length, 'increase roll')}`;
      },
    };
  },
});

export const rollDeeds = [skill, stat, ...contestDeeds, armsDeed, tryLuck, increase];
