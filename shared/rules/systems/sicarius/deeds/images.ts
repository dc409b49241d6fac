// What the master of a rune can call up.
import { figure } from '#shared/rules/figure.ts';
import { askChoice, askNumber, type Question } from '#shared/rules/world/questions.ts';
import { CT } from '../charts/play.ts';
import { D10_MEAN } from '../formulas/checks.ts';
import { WARD_RUNES } from '../sheets/place.ts';
import { Actor } from '../play/actor.ts';
import { recalculate } from '../play/body.ts';
import { addEffect } from '../play/lastingEffects.ts';
import { knowing, percentChance, powCost } from '../play/questions.ts';
import { runeDeed } from './groups.ts';

const TURNS_A_D10 = 3;
const DWELLER_CHANCE = 25;

export const askWardRune: Question<(typeof WARD_RUNES)[number]> = askChoice('Rune', (scene) =>
  WARD_RUNES.filter((rune) => Actor.in(scene).knows(rune)),
);

const image = runeDeed({
  id: 'sicarius.runeImage',
  title: 'Hold up a rune’s image',
  about:
    'The POW given to it each CT comes off every working aimed at its bearer, and off the killing pool of the other rune.',
  offered: knowing(...WARD_RUNES),
  questions: {
    rune: askWardRune,
    guard: askNumber('POW a CT', 1, 100_000, 20),
    turns: askNumber('CT', 1, 10_000),
  },
  plan(scene, { rune, guard, turns }) {
    const pow = powCost({ [`${guard} for each of ${turns} CT`]: guard * turns });
    const actor = Actor.in(scene).ready(rune, pow.value);
    const chance = actor.chance(rune);
    return {
      figures: [chance, actor.priced(pow, rune)],
      perform(dice) {
        if (actor.failsAt(dice, chance, rune)) return `${actor.name} fails to call up ${rune}`;
        actor.spend(pow.value, rune);
        addEffect(actor.sheet, rune, {
          name: `The image of ${rune} (${guard})`,
          guard,
          until: scene.world.now + CT * turns,
        });
        return `${actor.name} holds up the image of ${rune}`;
      },
    };
  },
});

const senses = runeDeed({
  id: 'sicarius.runeSenses',
  title: 'See through a rune’s image',
  about: `Lends See Aura, Sense Aura and Sense Chaos at a level equal to the margin, for 1d10 POW each ${TURNS_A_D10} CT.`,
  offered: knowing(...WARD_RUNES),
  questions: { rune: askWardRune, turns: askNumber('CT', 1, 3000, TURNS_A_D10) },
  plan(scene, { rune, turns }) {
    const { world } = scene;
    const d10s = Math.ceil(turns / TURNS_A_D10);
    const actor = Actor.in(scene).ready(rune, d10s);
    const chance = actor.chance(rune);
    const pow = figure(
      'Expected POW',
      Math.round(D10_MEAN * d10s),
      `1d10 for each ${TURNS_A_D10} CT`,
      { d10s },
    );
    return {
      figures: [chance, actor.priced(pow, rune)],
      perform(dice) {
        world.pass(dice.roll('CP', 10));
        const margin = actor.attempt(dice, chance, rune);
        actor.spend(dice.roll('POW', 10, margin < 0 ? 1 : d10s), rune);
        if (margin < 0 || actor.state !== 'conscious')
          return `${actor.name} fails to call up ${rune}`;
        const level = Math.max(1, margin);
        addEffect(actor.sheet, 'Senses', {
          name: `The senses of ${rune} (${level})`,
          senses: level,
          until: world.now + world.passed + CT * TURNS_A_D10 * d10s,
        });
        recalculate(actor.sheet);
        actor.tell(`Has See Aura, Sense Aura and Sense Chaos at level ${level}.`);
        return `${actor.name} sees through ${rune}`;
      },
    };
  },
});

const callAbyss = runeDeed({
  id: 'sicarius.summonAbyss',
  title: 'Summon Abyss',
  about:
    'In the Void, for 1d10 CT and 2d10 POW, so that another can merge with it. A Dweller may come too.',
  offered: knowing('Abyss'),
  questions: {},
  plan(scene) {
    const actor = Actor.in(scene).ready('Abyss', 2);
    const chance = actor.chance('Abyss');
    const dweller = percentChance(
      'A Dweller comes',
      DWELLER_CHANCE,
      'A plain d100, if Abyss appears',
      { Chance: DWELLER_CHANCE },
    );
    return {
      figures: [chance, { ...dweller, section: '8.0921' }],
      perform(dice) {
        scene.world.pass(CT * dice.roll('CT', 10));
        actor.spend(dice.roll('POW', 10, 2));
        if (actor.attempt(dice, chance, 'Abyss') < 0) return `${actor.name} fails to summon Abyss`;
        if (dice.roll('Dweller', 100) <= DWELLER_CHANCE)
          actor.askRuling(
            'A Dweller appears with Abyss, and asks whoever would merge to serve the Void.',
          );
        return `${actor.name} summons Abyss`;
      },
    };
  },
});

export const imageDeeds = [image, senses, callAbyss];
