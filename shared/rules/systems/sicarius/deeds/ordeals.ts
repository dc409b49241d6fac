// Deeds that wear the body down: climbing, swimming and torture.
import { Refusal } from '#shared/refusal.ts';
import { countOf, formatNumber } from '#shared/text/numbers.ts';
import { DAY } from '#shared/rules/calendar/units.ts';
import { type Figure, figure } from '#shared/rules/figure.ts';
import type { Deed } from '#shared/rules/world/deed.ts';
import { askChoice, askNumber, askOther } from '#shared/rules/world/questions.ts';
import type { Roller } from '#shared/rules/world/roller.ts';
import { Actor } from '../play/actor.ts';
import { isCollapsed, loadRow } from '../play/body.ts';
import { CT, loadChart, paceChart } from '../charts/play.ts';
import { fastestPace, fatigueRate, PARTS_OF_FATIGUE, percentOfMR } from '../formulas/fatigue.ts';
import { addEffect, lostToTorture } from '../play/lastingEffects.ts';
import { deathBlow } from '../play/poison.ts';
import { ordealDeed } from './groups.ts';

const MAX_TURNS = 500;

/** What a failed turn does. True ends the attempt. */
type Mishap = (
  actor: Actor,
  miss: number,
  inARow: number,
  covered: number,
  dice: Roller,
) => boolean;

function distanceDeed(skill: 'Climb' | 'Swim', about: string, mishap: Mishap): Deed {
  return ordealDeed({
    id: `sicarius.${skill.toLowerCase()}`,
    title: skill,
    about,
    questions: {
      feet: askNumber('Feet to go', 1, 100_000, 30),
      DF: askNumber(skill === 'Climb' ? 'DF of the surface' : 'DF of the water', -1000, 1000, 0),
      pace: askChoice('Pace', ({ world }) => world.charts.rows(paceChart)),
    },
    plan(scene, { feet, DF, pace }) {
      const actor = Actor.in(scene).ready();
      const { charts } = scene.world;
      const load = loadRow(actor.character);
      if (!load) throw new Refusal(`${actor.name} carries too much to move.`);
      const percent = percentOfMR(charts, pace);
      const base = charts.term(`Exerting, ${load.toLowerCase()}`, loadChart, load, 'Exerting');
      const times = charts.term(pace, paceChart, pace, 'Fatigue ×');
      const fatigue = figure(
        'Fatigue a turn',
        Math.floor(fatigueRate(base.value, times.value) / PARTS_OF_FATIGUE),
        'By load × by pace',
        [base, times],
      );
      const rate = actor.character.extras()[skill.toLowerCase()]?.value ?? actor.normal('MR');
      if (rate + DF <= 0)
        throw new Refusal(`At DF ${formatNumber(DF)}, ${actor.name} makes no headway at all.`);
      const speed = figure(
        'Feet a turn',
        Math.max(1, Math.floor(((rate + DF) * percent) / 100)),
        `(The rate of ${skill} + DF) × the pace’s percent`,
        { Rate: rate, DF, Percent: percent },
      );
      const chance = (): Figure => actor.chance(skill, { DF, 'Load and pace': -fatigue.value });
      const fastest = fastestPace(charts, load);
      return {
        figures: [chance(), speed, fatigue],
        warnings:
          percent > fastest.percent
            ? [`This load allows no more than a ${fastest.name.toLowerCase()}.`]
            : [],
        perform(dice) {
          let [covered, inARow, turns] = [0, 0, 0];
          while (covered < feet && turns < MAX_TURNS && actor.state === 'conscious') {
            turns += 1;
            const margin = actor.roll(dice, chance(), skill);
            actor.sheet.fatigue = (actor.sheet.fatigue ?? 0) + fatigue.value;
            inARow = margin < 0 ? inARow + 1 : 0;
            if (margin >= 0) covered = Math.min(feet, covered + speed.value);
            else if (mishap(actor, -margin, inARow, covered, dice)) break;
            if (covered === feet || !isCollapsed(actor.character)) continue;
            actor.askRuling('Collapses from fatigue.');
            break;
          }
          scene.world.pass(turns * CT);
          actor.tell(
            `Covers ${formatNumber(covered)} of ${formatNumber(feet)} feet in ${countOf(turns, 'turn')}.`,
          );
          return `${actor.name} ${skill.toLowerCase()}s`;
        },
      };
    },
  });
}

const climb = distanceDeed(
  'Climb',
  'A roll each turn. Two failures in a row, or one by 100, is a fall.',
  (actor, miss, inARow, covered) => {
    const falls = inARow > 1 || miss >= 100;
    if (falls) actor.askRuling(`Falls from ${formatNumber(covered)} feet. Rule on the damage.`);
    return falls;
  },
);

const swim = distanceDeed(
  'Swim',
  'A roll each turn. A failure by more than EN goes under for 3d10 damage.',
  (actor, miss, _inARow, _covered, dice) => {
    if (miss <= actor.stat('EN')) return false;
    actor.tell('Goes under.');
    actor.suffer(dice.roll('Drowning', 10, 3), 'flesh', false);
    return false;
  },
);

/** The book says only that the loss is temporary. It lasts for a day from the latest. */
function wearDown(victim: Actor, points: number): void {
  const { now, passed } = victim.world;
  const lost = Math.min(victim.stat('RE'), lostToTorture(victim.sheet) + points);
  const name = `Torture (RE −${lost})`;
  addEffect(victim.sheet, 'torture', {
    name,
    bonus: -lost,
    skill: 'RE',
    until: now + passed + DAY,
  });
}

const torture = ordealDeed({
  id: 'sicarius.torture',
  title: 'Torture',
  about: 'Torture against Resolve, 3 CT a session, until the victim talks or can bear no more.',
  offered: (scene) => Actor.in(scene).knows('Torture'),
  questions: {
    victim: askOther('Victim'),
    sessions: askNumber('Sessions at most', 1, 100, 1),
    until: askChoice('Until', ['They talk', 'They cannot lie']),
  },
  plan(scene, given) {
    const torturer = Actor.in(scene).ready();
    const victim = new Actor(scene.world, given.victim).ready();
    const chance = torturer.chance('Torture');
    const resolve = (): Figure => victim.statChance('Resolve', 'RE');

    /** True when there is no going on. */
    function session(dice: Roller): boolean {
      scene.world.pass(3 * CT);
      const pressed = torturer.attempt(dice, chance, 'Torture');
      const endured = victim.attempt(dice, resolve());
      if (pressed <= -100) {
        victim.suffer(deathBlow(victim.character), 'flesh', false);
        return true;
      }
      victim.suffer(dice.roll('Damage', 10, pressed <= -30 ? 2 : 1), 'flesh', false);
      if (pressed <= -30) {
        const turns = dice.roll('CT to revive the victim', 10);
        victim.tell(`Faints for ${countOf(turns, 'turn')}.`);
        scene.world.pass(turns * CT);
        return victim.state !== 'conscious';
      }
      if (pressed > endured) wearDown(victim, dice.roll('RE lost', 10));
      const isBroken = lostToTorture(victim.sheet) >= victim.stat('RE');
      if (isBroken) victim.askRuling('Has no Resolve left, and tells the whole truth.');
      else if (endured < 0) victim.askRuling(endured <= -25 ? 'Talks.' : 'Lets something slip.');
      return (
        isBroken || victim.state !== 'conscious' || (endured <= -25 && given.until === 'They talk')
      );
    }
    return {
      figures: [chance, resolve()],
      perform(dice) {
        for (let left = given.sessions; left > 0 && !session(dice);) left -= 1;
        victim.tell(`Has lost ${lostToTorture(victim.sheet)} RE for the time being.`);
        return `${torturer.name} tortures ${victim.name}`;
      },
    };
  },
});

export const ordeals = [climb, swim, torture];
