import { Refusal } from '#shared/refusal.ts';
import { countOf, formatNumber } from '#shared/text/numbers.ts';
import { figure } from '#shared/rules/figure.ts';
import { askChoice, askFlag, askNumber } from '#shared/rules/world/questions.ts';
import { Actor } from '../play/actor.ts';
import { earnIncrease, fatigueRow, loadRow, TRIGGERS } from '../play/body.ts';
import { CT, loadChart, paceChart } from '../charts/play.ts';
import { fastestPace, fatigueRate, PARTS_OF_FATIGUE } from '../formulas/fatigue.ts';
import { bodyDeed } from './groups.ts';

const harm = bodyDeed({
  id: 'sicarius.harm',
  title: 'Take damage',
  about:
    'A Shield takes it first. The kind of wound sets how fast it heals, and a deep one earns a development roll.',
  questions: {
    type: askChoice('Kind', [
      { value: 'flesh', label: 'Flesh: heals 10% of EN a day' },
      { value: 'burn', label: 'Heat or cold: 5%' },
      { value: 'bone', label: 'Bone or nerve: 1%' },
      { value: 'POW', label: 'An attack on POW' },
    ] as const),
    damage: askNumber('Damage', 1, 100_000, 10),
    grievous: askFlag('It is a grievous wound'),
  },
  plan(scene, { type, damage, grievous }) {
    const actor = Actor.in(scene);
    return {
      figures: [],
      perform() {
        actor.suffer(damage, type);
        if (grievous) earnIncrease(actor.sheet, TRIGGERS.grievous);
        return `${actor.name} takes ${formatNumber(damage)} damage`;
      },
    };
  },
});

const spend = bodyDeed({
  id: 'sicarius.spend',
  title: 'Spend POW',
  about: 'For a working that has no deed of its own. It counts toward the day’s development roll.',
  questions: { pow: askNumber('POW', 1, 100_000, 10) },
  plan(scene, { pow }) {
    const actor = Actor.in(scene);
    return {
      figures: [],
      perform() {
        actor.spend(pow);
        return `${actor.name} spends ${formatNumber(pow)} POW`;
      },
    };
  },
});

const toil = bodyDeed({
  id: 'sicarius.toil',
  title: 'March or toil',
  about: 'Books the fatigue of moving under a load. It stops early if they collapse.',
  questions: {
    pace: askChoice('Pace', ({ world }) => world.charts.rows(paceChart)),
    turns: askNumber('CT (20 seconds each)', 1, 100_000, 15),
    load: askNumber('Load in pounds', 0, 1_000_000, (scene) => Actor.in(scene).sheet.load ?? 0),
    exerting: askFlag('Exerting, as in a climb or a fight'),
  },
  plan(scene, { pace, turns, load, exerting }) {
    const { world } = scene;
    const [actor, { charts }] = [Actor.in(scene).ready(), world];
    const row = loadRow(actor.character, load);
    if (!row)
      throw new Refusal(
        `${actor.name} can carry ${formatNumber(actor.normal('CC'))} pounds at most.`,
      );
    const speed = charts.term(pace, paceChart, pace, 'Percent of MR');
    const fastest = fastestPace(charts, row);
    if (speed.value > fastest.percent)
      throw new Refusal(`Under that load the fastest pace is: ${fastest.name}.`);

    const base = charts.term(`Load: ${row}`, loadChart, row, exerting ? 'Exerting' : 'Moving');
    const times = charts.term(`Pace: ${pace}`, paceChart, pace, 'Fatigue ×');
    const rate = fatigueRate(base.value, times.value);
    const [held, limit] = [actor.sheet.fatigue ?? 0, 2 * actor.normal('FAT')];
    const lasted = Math.min(
      turns,
      Math.max(0, Math.ceil((PARTS_OF_FATIGUE * (limit - held)) / rate)),
    );
    const span = { label: 'CT', value: lasted };
    const gained = figure(
      'Fatigue',
      Math.floor((rate * lasted) / PARTS_OF_FATIGUE),
      'Base cost × pace × CT; a base of 0 counts as 1/20',
      [base, times, span],
    );
    const feet = figure(
      'Feet covered',
      Math.floor((actor.normal('MR') * speed.value * lasted) / 100),
      'MR × the pace’s percentage × CT',
      [{ label: 'MR', value: actor.normal('MR') }, speed, span],
    );
    return {
      figures: [gained, feet].map((result) => ({ ...result, section: '6.06' })),
      warnings:
        held + gained.value >= limit
          ? [`${actor.name} collapses after ${countOf(lasted, 'CT', 'CT')}.`]
          : [],
      perform() {
        Object.assign(actor.sheet, {
          load: load || undefined,
          fatigue: held + gained.value || undefined,
        });
        actor.tell(`Has ${held + gained.value} fatigue: ${fatigueRow(actor.character)}.`, gained);
        world.pass(CT * lasted);
        return `${actor.name} covers ${formatNumber(feet.value)} feet`;
      },
    };
  },
});

export const bodyDeeds = [harm, spend, toil];
