import { maxBy, sumBy } from 'es-toolkit';
import { Refusal } from '#shared/refusal.ts';
import { countOf } from '#shared/text/numbers.ts';
import { CT } from '../charts/play.ts';
import type { Actor } from '../play/actor.ts';
import { anomalyChance } from '../play/karm.ts';
import { powIn, sourceOf } from '../play/powSources.ts';
import { type Casting, planCasting } from '../spell/cast.ts';
import { type Spell, spellOf, spellsOf } from '../spell/caster.ts';
import { foundationOf } from '../sheets/spell.ts';
import { karm } from '../formulas/spells.ts';
import type { Intent, Means } from './means.ts';
import { MAX_TRIES, triesToPass } from './attempts.ts';
import { gives } from '../spell/uses.ts';
import {
  arrivalFigure,
  expectedPow,
  expectedTurns,
  hazardFigure,
  tenths,
  triesExpected,
} from './way.ts';

export function gatewaysOf(actor: Actor): Spell[] {
  return spellsOf(actor, 'memorised')
    .map((entry) => spellOf(actor.world, entry))
    .filter(({ design }) => gives(design, 'gateway'));
}

/** The caster's longest Gateway, cut down to an EM of just the steps. */
function spellFor(actor: Actor, steps: number): Spell {
  const spell = maxBy(gatewaysOf(actor), ({ design }) => design.multiplier);
  if (!spell) throw new Refusal(`${actor.name} has no Gateway spell in memory.`);
  const reach = spell.design.multiplier;
  if (reach < steps) throw new Refusal(`${spell.name} reaches only ${countOf(reach, 'step')}.`);
  return { ...spell, design: { ...spell.design, multiplier: steps } };
}

/** Each failure adds its own Karm to what the next casting is rolled against. */
function anomalyOdds(actor: Actor, odds: number, wasted: number): number {
  const each = karm.run({ pow: wasted, chaos: actor.level ?? 0 }).karm.value;
  let calm = 1;
  return sumBy(triesToPass([odds]).slice(1), (mass, failures) => {
    const held = (actor.sheet.karm ?? 0) + failures * each;
    if (held > 0) calm *= 1 - (anomalyChance(held).probability ?? 0);
    return mass * (1 - calm);
  });
}

/** The Gateway opens where the caster stands, so Link is 100. Every try is prepared in full. */
export function gateway(actor: Actor, { route, keep, source }: Intent): Means {
  const spell = spellFor(actor, route.steps);
  const foundation = foundationOf(spell.design, actor.world.charts).points.value;
  const plan = (): Casting =>
    planCasting(actor, spell, { link: 100, foundation, preparation: actor.stat('RE'), source });
  const { chance, pow, seconds, wasted: ofAFailure } = plan();
  const [odds = 0, wasted] = [chance.probability, ofAFailure.value];
  const spare = (): number =>
    Math.max(0, actor.pow - keep) + powIn(sourceOf(actor.world, source)) - pow.value;
  const covered = spare() < 0 ? 0 : 1 + Math.floor(spare() / Math.max(1, wasted));
  const tries = triesExpected(odds);
  const terms = { [`POW at EM ${route.steps}`]: pow.value, 'Expected tries': tenths(tries) };
  const drawn = source && { [`POW in ${source.name}`]: powIn(sourceOf(actor.world, source)) };
  return {
    warnings: [],
    forecast: {
      chance,
      pow: expectedPow(
        pow.value + (tries - 1) * wasted,
        false,
        'The spell + a tenth a failure',
        terms,
      ),
      turns: expectedTurns((tries * seconds.value) / CT, 'The foundation and full preparation', {
        'Seconds a try': seconds.value,
        'Expected tries': tenths(tries),
      }),
      hazard: hazardFigure(anomalyOdds(actor, odds, wasted), 'An anomaly from Karm, in any try', {
        'Karm held': actor.sheet.karm ?? 0,
      }),
      arrival: arrivalFigure(
        1 - (1 - odds) ** covered,
        `A casting of ${spell.name} within the tries that the POW covers, anomalies aside`,
        { ...terms, ...drawn, 'Tries covered': covered },
      ),
    },

    go(dice) {
      const before = actor.pow;
      let [made, opened] = [0, false];
      for (; !opened && made < MAX_TRIES && spare() >= 0 && actor.state === 'conscious'; made++) {
        opened = plan().cast(dice) >= 0;
      }
      const trip = {
        tries: made,
        pow: before - actor.pow,
        turns: (made * seconds.value) / CT,
        mishaps: [],
      };
      return opened
        ? { ...trip, taken: route.steps, level: route.toChaos }
        : { ...trip, taken: 0, level: route.fromChaos, halt: made === MAX_TRIES ? 'tries' : 'pow' };
    },
  };
}
