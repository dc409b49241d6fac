import { listTerms } from '#shared/rules/figure.ts';
import { sumBy } from 'es-toolkit';
import { CHARACTERS } from '#shared/model/kinds.ts';
import { Refusal } from '#shared/refusal.ts';
import { askEntry, askNumber, askOptionalEntry } from '#shared/rules/world/questions.ts';
import { CT } from '../charts/play.ts';
import { linkTerm } from '../formulas/occult.ts';
import { Actor } from '../play/actor.ts';
import { hindrances, addEffect } from '../play/lastingEffects.ts';
import { askLink, establishLink, LINKED_KINDS } from '../play/links.ts';
import { askDifficulty, knowing } from '../play/questions.ts';
import { feelReach, focusBonus } from '../formulas/occultEffects.ts';
import { sensing } from './sensing.ts';
import { senseDeed } from './groups.ts';

const SENSE_CHAOS = 'Sense Chaos';

const intuition = senseDeed({
  id: 'sicarius.intuition',
  title: 'Intuition',
  about: 'For 20 + 2d10 POW, half the margin helps every action of the next CT.',
  offered: knowing(SENSE_CHAOS),
  questions: { opponent: askOptionalEntry('Against', CHARACTERS) },
  plan(scene, { opponent }) {
    const actor = Actor.in(scene).ready(SENSE_CHAOS, 22);
    const cloaks = opponent ? hindrances(new Actor(scene.world, opponent).sheet, 'cloak') : [];
    return sensing(actor, {
      skill: SENSE_CHAOS,
      chance: actor.chance(SENSE_CHAOS),
      deed: 'acts on Intuition',
      succeed(margin, dice) {
        const { bonus: result } = focusBonus.run({
          margin,
          cloak: -sumBy(cloaks, ({ value }) => value),
        });
        const bonus = result.value;
        addEffect(actor.sheet, 'Intuition', {
          name: `Intuition (+${bonus})`,
          bonus,
          until: scene.world.now + CT,
        });
        actor.tell('Has a bonus for one CT.', result);
        return 20 + dice.roll('POW', 10, 2);
      },
    });
  },
});

const farSight = senseDeed({
  id: 'sicarius.farSight',
  title: 'Far Sight',
  about: 'For 2d10 POW and 1d10 CT. The greater the margin, the truer the vision.',
  crossesRealms: true,
  offered: knowing(SENSE_CHAOS),
  questions: {
    target: askEntry('Of', LINKED_KINDS),
    link: askLink(),
    difficulty: askDifficulty,
  },
  plan(scene, { target, link, difficulty }) {
    const actor = Actor.in(scene).ready(SENSE_CHAOS, 2);
    return sensing(actor, {
      skill: SENSE_CHAOS,
      chance: actor.chance(SENSE_CHAOS, [...listTerms(linkTerm(link)), difficulty]),
      deed: `has a vision of ${target.name}`,
      succeed(_, dice) {
        const place = scene.world.find(target.placeId);
        if (place)
          scene.world.tell({
            about: target.id,
            text: `Is ${CHARACTERS.includes(place.kind) ? 'with' : 'in'} ${place.name}.`,
          });
        scene.world.pass(CT * dice.roll('CT', 10));
        return dice.roll('POW', 10, 2);
      },
    });
  },
});

const feel = senseDeed({
  id: 'sicarius.feel',
  title: 'Feel a working',
  about:
    'Within 3 × SP feet, for 1d10 POW. Each 10 POW more adds SP feet, or SP days into the past.',
  crossesRealms: true,
  offered: knowing(SENSE_CHAOS),
  questions: {
    worker: askOptionalEntry('Worked by', CHARACTERS),
    working: askNumber('Margin of the working', 0, 10_000),
    feet: askNumber('Feet away', 0, 1_000_000),
    days: askNumber('Days ago', 0, 1_000_000),
  },
  plan(scene, { worker, working, feet, days }) {
    const actor = Actor.in(scene);
    const SP = actor.stat('SP');
    if (SP <= 0) throw new Refusal(`${actor.name} has no SP to feel with.`);
    const reach = feelReach.run({ SP, feet, days }).pow;
    return sensing(actor.ready(SENSE_CHAOS, reach.value + 1), {
      skill: SENSE_CHAOS,
      chance: actor.chance(SENSE_CHAOS, { Feel: -50, 'Margin of the working': working }),
      deed: 'feels a working',
      figures: [reach],
      succeed(margin, dice) {
        actor.tell(margin > 20 ? 'Feels what was done.' : 'Feels only that something was done.');
        if (margin > 50) {
          if (worker) establishLink(actor, worker, margin - 30);
          actor.tell(
            `Gains a Link of ${Math.min(100, margin - 30)} to ${worker?.name ?? 'whoever did it'}.`,
          );
        }
        scene.world.pass(CT);
        return reach.value + dice.roll('POW', 10);
      },
    });
  },
});

export const senseChaosDeeds = [intuition, farSight, feel];
