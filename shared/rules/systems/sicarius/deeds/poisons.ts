import { countOf } from '#shared/text/numbers.ts';
import { HOUR } from '#shared/rules/calendar/units.ts';
import { figure } from '#shared/rules/figure.ts';
import { askChoice, askFlag, askNumber } from '#shared/rules/world/questions.ts';
import { levelOf } from '../sheets/character.ts';
import { Actor } from '../play/actor.ts';
import { poisonChart } from '../charts/armoury.ts';
import { poisonSave, sufferPoison } from '../play/poison.ts';
import { ordealDeed } from './groups.ts';

const askPoison = askChoice('Poison', ({ world }) => world.charts.rows(poisonChart));

const brew = ordealDeed({
  id: 'sicarius.brew',
  title: 'Brew a poison or antidote',
  about: 'Makes up to ten doses, at a DF of minus the poison’s level.',
  offered: (scene) => Actor.in(scene).knows('Poison'),
  questions: {
    poison: askPoison,
    antidote: askFlag('Its antidote'),
    doses: askNumber('Doses', 1, 10, 10),
  },
  plan(scene, { poison, antidote, doses }) {
    const actor = Actor.in(scene).ready('Poison');
    const level = scene.world.charts.term('Level', poisonChart, poison, 'Level');
    const SL = levelOf(actor.sheet, 'Poison');
    const hours = figure('Hours', Math.max(1, level.value - SL), 'Level − SL, at least 1', [
      level,
      { label: 'SL', value: SL },
    ]);
    const chance = actor.chance('Poison', [{ ...level, value: -level.value }]);
    const name = antidote ? `Antidote to ${poison}` : poison;
    return {
      figures: [chance, hours],
      perform(dice) {
        scene.world.pass(hours.value * HOUR);
        if (actor.attempt(dice, chance, 'Poison') >= 0) {
          scene.world.create({
            kind: 'item',
            name,
            placeId: actor.entry.id,
            fields: [{ name: 'Doses', value: String(doses) }],
          });
          actor.tell(`Has ${countOf(doses, 'dose')} of ${name}.`);
        }
        return `${actor.name} brews ${name}`;
      },
    };
  },
});

const suffer = ordealDeed({
  id: 'sicarius.poisoned',
  title: 'Be poisoned',
  about:
    'A roll against EN less half the poison’s level. An antidote leaves a quarter of the damage, and no sleep.',
  questions: { poison: askPoison, antidote: askFlag('An antidote is at hand') },
  plan(scene, { poison, antidote }) {
    const actor = Actor.in(scene);
    return {
      figures: [poisonSave(actor, poison)],
      perform(dice) {
        sufferPoison(actor, poison, dice, antidote);
        return `${actor.name} is poisoned with ${poison}`;
      },
    };
  },
});

export const poisonDeeds = [brew, suffer];
