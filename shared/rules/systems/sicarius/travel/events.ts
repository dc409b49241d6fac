import { Refusal } from '#shared/refusal.ts';
import { DAY } from '#shared/rules/calendar/units.ts';
import { chanceOf } from '#shared/rules/dice/infinite.ts';
import { askChoice, askText } from '#shared/rules/world/questions.ts';
import { CT } from '../charts/play.ts';
import { summonEvent } from '../formulas/crossing.ts';
import { Actor } from '../play/actor.ts';
import { earnKarm, karmFigures } from '../play/karm.ts';
import { eventAreaChart, likelihoodChart } from '../charts/travel.ts';
import { masteryFigures, SUMMONING, summonerDeed } from './door.ts';
import { runeAnswers, runeWarnings } from './means.ts';

export const bringEvent = summonerDeed({
  id: 'sicarius.summonEvent',
  title: 'Summon an event',
  about:
    'Swap what is happening here for what is happening in a realm much like it. It earns Karm.',
  questions: {
    what: askText('What happens', 'A storm'),
    likelihood: askChoice('How likely it is here', ({ world }) =>
      world.charts.rows(likelihoodChart),
    ),
    area: askChoice('Area', ({ world }) => world.charts.rows(eventAreaChart)),
  },
  plan(scene, { what, likelihood, area }) {
    const { world } = scene;
    const actor = Actor.in(scene);
    const DF = world.charts.term(likelihood, likelihoodChart, likelihood);
    const width = world.charts.term(area, eventAreaChart, area);
    const given = { rank: 0, difficulty: DF.value, areaMultiplier: width.value, chaos: 0 };
    const { pow, turns } = summonEvent.run(given);
    const chance = actor.ready(SUMMONING, pow.value).chance(SUMMONING, [DF]);
    const cost = actor.priced({ ...pow, terms: [DF, width] }, SUMMONING);
    const event = what || 'an event';
    return {
      figures: [...masteryFigures(actor), chance, cost, turns, ...karmFigures(actor, cost.value)],
      warnings: runeWarnings(actor, 'Anark'),
      perform(dice) {
        const failed = `${actor.name} fails to summon: ${event}`;
        if (!runeAnswers(actor, 'Anark', dice)) return failed;
        world.pass(turns.value * CT);
        if (actor.failsAt(dice, chance, SUMMONING)) return failed;
        actor.spend(pow.value, SUMMONING);
        earnKarm(actor, cost.value, dice);
        actor.askRuling(`It comes to pass: ${event} (${area}). Rule on what it does.`);
        return `${actor.name} summons: ${event}`;
      },
    };
  },
});

export const hide = summonerDeed({
  id: 'sicarius.hideFromSummoning',
  title: 'Hide from summoning',
  about: 'For 1d10 POW, the margin of a plain roll comes off every summoning of them for a day.',
  questions: {},
  plan(scene) {
    const { now } = scene.world;
    const actor = Actor.in(scene).ready(SUMMONING, 1);
    if ((actor.sheet.hiding?.until ?? now) > now) {
      throw new Refusal(`${actor.name} has already tried to hide within the last day.`);
    }
    const rank = actor.character.rank(SUMMONING).value;
    const chance = chanceOf('Hiding chance', 'The Summoning rank, with no modifier', { SR: rank });
    return {
      figures: [chance],
      perform(dice) {
        actor.spend(dice.roll('POW', 10), SUMMONING);
        const margin = Math.max(0, actor.attempt(dice, chance, SUMMONING));
        actor.sheet.hiding = { margin, until: now + DAY };
        return `${actor.name} ${margin > 0 ? 'hides' : 'fails to hide'} from summoning`;
      },
    };
  },
});
