import { sumBy } from 'es-toolkit';
import { Refusal } from '#shared/refusal.ts';
import { appendRow } from '#shared/rules/rows.ts';
import { defineDeed } from '#shared/rules/world/deed.ts';
import { askChoice, askIf, askNumber, askOptionalEntry } from '#shared/rules/world/questions.ts';
import type { Roller } from '#shared/rules/world/roller.ts';
import { chargedSheet } from './charged.ts';
import { chanceToWork, kaRoll, MOST_STRESS, type Odds, oddsOf } from './check.ts';
import { powerChart, powerNamed } from './powers.ts';
import { auraLeft, psychicSheet, skillIn, SOLAR, spheresOf } from './psychic.ts';
import { factorsOf, secondsOf, taskQuestions } from './task.ts';

const FUMBLE = 100;

const OUTCOMES = {
  critical: 'works, with a critical ka roll',
  success: 'works',
  partial: 'fails, but a critical ka roll wins part of it',
  failure: 'fails',
  fumble: 'goes badly wrong',
};
type Outcome = keyof typeof OUTCOMES;

function roll(dice: Roller, odds: Odds, ka: ReturnType<typeof kaRoll.run>): Outcome {
  const passed =
    odds.decidedBy.value === 'the dice'
      ? dice.roll('Resistance roll', 100) <= odds.chance.value
      : odds.decidedBy.value === 'automatic success';
  const rolled = dice.roll('Ka roll', 100);
  if (rolled <= ka.kaCritical.value) return passed ? 'critical' : 'partial';
  if (rolled <= ka.kaChance.value) return passed ? 'success' : 'failure';
  return rolled === FUMBLE ? 'fumble' : 'failure';
}

export const powerDeed = defineDeed({
  id: 'solar.use',
  title: 'Use a psychic power',
  group: 'Solar Magic',
  about: 'Turns a task into its difficulty, makes both rolls and takes the Aura.',
  subject: 'character',
  questions: {
    power: askChoice('Power', ({ world, actor }) => {
      const psychic = world.sheet(actor.id, SOLAR, psychicSheet);
      return world.charts
        .rows(powerChart)
        .toSorted((a, b) => skillIn(psychic, b) - skillIn(psychic, a));
    }),
    ...taskQuestions,
    object: askIf(
      ({ world }, { power }) =>
        powerNamed(String(power), world.charts).trait === 'charges an object',
      askOptionalEntry('Item to charge', ['item']),
    ),
    stress: askNumber(`Stress, down to −${-MOST_STRESS}`, MOST_STRESS, 0),
    other: askNumber('Other factors', -99, 99),
  },
  plan({ world, actor }, given) {
    const psychic = world.sheet(actor.id, SOLAR, psychicSheet);
    const power = powerNamed(given.power, world.charts);
    const sphere = spheresOf(psychic, world.charts).find((each) => each.sphere === power.sphere);
    if (!sphere) throw new Refusal(`${power.name} belongs to no sphere.`);
    const { terms, warnings } = factorsOf(power, given, {
      spaceIsPrimary: psychic.primary === 'Space',
      astral: Object.values(psychic.running).some(
        (running) =>
          running.until > world.now &&
          powerNamed(running.power, world.charts).trait === 'leaves the body',
      ),
    });
    const sum = sumBy(terms, ({ value }) => value);
    if (given.other) terms.push({ label: 'Other factors', value: Math.max(given.other, -sum) });
    const odds = oddsOf(terms, {
      strength: sphere.strength.value,
      skill: skillIn(psychic, power.name),
      stress: given.stress,
    });
    const ka = kaRoll.run(psychic);
    const lacking = odds.aura.value - Math.max(0, auraLeft(psychic).value);
    if (lacking > 0) warnings.push(`${actor.name} lacks ${lacking} Aura, and risks bodily harm.`);
    if (odds.decidedBy.value !== 'the dice')
      warnings.push(
        `The resistance roll is an ${odds.decidedBy.value}; the ka roll is still made.`,
      );

    function takeEffect(): void {
      if (secondsOf(given) === 0) return;
      const effect = { power: power.name, until: world.now + secondsOf(given) };
      if (!given.object) return appendRow(psychic.running, effect);
      const { charges } = world.sheet(given.object.id, SOLAR, chargedSheet);
      // Charging it again takes the place of the old charge.
      for (const [id, old] of Object.entries(charges))
        if (old.power === power.name) delete charges[id];
      appendRow(charges, { ...effect, pounds: given.weight ?? 0 });
    }

    return {
      figures: [
        chanceToWork(odds, ka.kaChance),
        sphere.strength,
        odds.difficulty,
        odds.base,
        { ...odds.chance, label: 'Resistance roll' },
        ka.kaChance,
        odds.aura,
      ],
      warnings,
      perform(dice) {
        const outcome = roll(dice, odds, ka);
        psychic.auraSpent += odds.aura.value;
        if (outcome === 'success' || outcome === 'critical') takeEffect();
        const about = actor.id;
        const decision = outcome === 'partial' || outcome === 'fumble';
        world.tell({ text: `${power.name} ${OUTCOMES[outcome]}.`, about, decision });
        world.tell({ text: `It costs ${odds.aura.value} Aura.`, about, figure: auraLeft(psychic) });
        if (lacking > 0) {
          const text = `${actor.name} is past the end of their Aura: rule on the harm.`;
          world.tell({ text, about, decision: true });
        }
        return `${actor.name} uses ${power.name}`;
      },
    };
  },
});
