import { HOUR } from '#shared/rules/calendar/units.ts';
import { askChoice, askNumber } from '#shared/rules/world/questions.ts';
import { Refusal } from '#shared/refusal.ts';
import { countOf, formatNumber } from '#shared/text/numbers.ts';
import { dozing, fallDamage, stalking } from '../formulas/hazards.ts';
import { Actor } from '../play/actor.ts';
import { addEffect } from '../play/lastingEffects.ts';
import { askDifficulty } from '../play/questions.ts';
import { bodyDeed } from './groups.ts';

const fall = bodyDeed({
  id: 'sicarius.fall',
  title: 'Roll with a fall',
  about: 'You set the damage, and each point of the margin of Roll takes 1% off it.',
  questions: {
    damage: askNumber('Damage of the fall', 1, 100_000, 30),
    type: askChoice('Kind', [
      { value: 'flesh', label: 'Flesh' },
      { value: 'bone', label: 'Bone or nerve' },
    ] as const),
    difficulty: askDifficulty,
  },
  plan(scene, { damage, type, difficulty }) {
    const actor = Actor.in(scene).ready();
    const chance = actor.chance('Roll', [difficulty]);
    return {
      figures: [chance],
      perform(dice) {
        const margin = actor.attempt(dice, chance, 'Roll');
        const taken = fallDamage.run({ damage, margin }).damage;
        actor.tell(`The fall does ${formatNumber(taken.value)} damage.`, taken);
        actor.suffer(taken.value, type);
        return `${actor.name} falls`;
      },
    };
  },
});

const stalk = bodyDeed({
  id: 'sicarius.stalk',
  title: 'Stalk',
  about: 'The faster they follow, the harder it is. The margin comes off a watcher’s Locate.',
  questions: { feet: askNumber('Feet a turn', 0, 1_000_000, 50), difficulty: askDifficulty },
  plan(scene, { feet, difficulty }) {
    const actor = Actor.in(scene).ready();
    const MR = actor.normal('MR');
    if (MR <= 0 || feet > MR)
      throw new Refusal(`${actor.name} covers at most ${formatNumber(MR)} feet a turn.`);
    const { modifier } = stalking.run({ feet, MR });
    const chance = actor.chance('Stalk', [{ label: 'Moving', value: modifier.value }, difficulty]);
    return {
      figures: [chance, modifier],
      perform: (dice) =>
        `${actor.name} ${actor.attempt(dice, chance, 'Stalk') < 0 ? 'stalks badly' : 'stalks unseen'}`,
    };
  },
});

const doze = bodyDeed({
  id: 'sicarius.doze',
  title: 'Rest without sleeping',
  about:
    'For a rest of over 15 minutes after 6 hours awake. Whoever is past their limit of fatigue may drop off for 1d10 hours.',
  offered(scene) {
    const { sheet, character } = Actor.in(scene);
    return (sheet.fatigue ?? 0) > (character.core.FAT?.value ?? Infinity);
  },
  questions: {},
  plan(scene) {
    const actor = Actor.in(scene).alive();
    const FAT = Math.max(1, actor.normal('FAT'));
    const { chance } = dozing.run({ fatigue: actor.sheet.fatigue ?? 0, FAT });
    return {
      figures: [chance],
      perform(dice) {
        if (dice.infinite('Falling asleep') > chance.value) actor.tell('Stays awake.', chance);
        else {
          const hours = dice.roll('Hours asleep', 10);
          addEffect(actor.sheet, 'dozing', {
            name: 'Dozing',
            until: scene.world.now + hours * HOUR,
          });
          actor.tell(`Sleeps for ${countOf(hours, 'hour')} unless disturbed.`, chance);
        }
        return `${actor.name} rests`;
      },
    };
  },
});

export const hazardDeeds = [fall, stalk, doze];
