import { maxBy } from 'es-toolkit';
import { CHARACTERS } from '#shared/model/kinds.ts';
import { countOf } from '#shared/text/numbers.ts';
import { HOUR } from '#shared/rules/calendar/units.ts';
import { type Figure, figure } from '#shared/rules/figure.ts';
import { deedsOf } from '#shared/rules/world/deed.ts';
import { belongings, holderOf } from '#shared/rules/world/holding.ts';
import { askIf, askNumber, askOptionalEntry } from '#shared/rules/world/questions.ts';
import type { Roller } from '#shared/rules/world/roller.ts';
import type { WorldEntry } from '#shared/rules/world/world.ts';
import { demonKill, demonStruggle } from '../gear/demonic.ts';
import { demonFigures } from '../item/gear.ts';
import type { Demonic } from '../item/sheet.ts';
import { askWorker, hasPart, requirePart } from './deedParts.ts';
import { characterOf, itemOf } from '../item/inWorld.ts';

const demonDeed = deedsOf('item', 'Demonic items');

function willRoll(dice: Roller, item: WorldEntry, demon: Demonic): number {
  demon.startingWp ??= dice.roll(`Starting Willpower of ${item.name}`, 10);
  return demonFigures(demon).wp.value + dice.roll(`Will of ${item.name}`, 10);
}

/** In %, that one d10 beats another by at least so much. */
function chanceToBeat(by: number): number {
  const pairsAtLeast = (gap: number): number => (gap >= 10 ? 0 : ((10 - gap) * (11 - gap)) / 2);
  return by > 0 ? pairsAtLeast(by) : 100 - pairsAtLeast(1 - by);
}

export const struggle = demonDeed({
  id: 'anima.struggle',
  title: 'Contest of wills',
  about: 'On first touching it, and whenever its wielder defies it.',
  offered: hasPart('demonic'),
  questions: { wielder: askWorker('Wielder') },
  plan(scene, { wielder }) {
    const { world, actor } = scene;
    const [demon, sheet] = [requirePart(scene, 'demonic'), characterOf(world, wielder)];
    const wills = { [wielder.name]: sheet.stats.WP, 'The demon': demonFigures(demon).wp.value };
    const lead = sheet.stats.WP - demonFigures(demon).wp.value;
    const odds = (label: string, by: number): Figure =>
      figure(label, chanceToBeat(by), 'Each adds a d10 to Willpower', wills);
    return {
      figures:
        demon.startingWp === undefined
          ? []
          : [odds('Mastery, in %', 1 - lead), odds('Death, in %', 5 + lead)],
      perform(dice) {
        const theirs = willRoll(dice, actor, demon);
        const own = sheet.stats.WP + dice.roll(`Will of ${wielder.name}`, 10);
        const { outcome: hold, hours } = demonStruggle.run({ wielder: own, item: theirs });
        demon.hold = hold.value;
        if (hours.value > 0) sheet.wakesAt = world.now + HOUR * hours.value;
        const outcome = {
          Mastered: 'masters it and all its powers',
          Tolerated: 'can wield it, without its powers',
          Unconscious: `drops it and lies senseless for ${countOf(hours.value, 'hour')}`,
          Devoured: 'dies, and the soul is devoured',
        }[demon.hold];
        world.tell({
          about: wielder.id,
          text: `${own} against ${theirs}: ${outcome}.`,
          decision: demon.hold === 'Devoured',
        });
        return `${wielder.name} contests the will of ${actor.name}`;
      },
    };
  },
});

export const feed = demonDeed({
  id: 'anima.feed',
  title: 'Drink a soul',
  about:
    'After a kill. If its bearer carries other demons that would gain, they fight over the soul.',
  offered: hasPart('demonic'),
  questions: {
    victim: askOptionalEntry('Victim on the roster', CHARACTERS),
    level: askIf((_, { victim }) => !victim, askNumber('Or the victim’s level', 0, 99, 1)),
  },
  plan(scene, { victim, level = 0 }) {
    const { world, actor } = scene;
    const slain = victim ? characterOf(world, victim) : { level, gnosis: 0, natura: 0 };
    const worth = (demon: Demonic): Figure =>
      demonKill.run({
        itemLevel: demonFigures(demon).level.value,
        victimLevel: slain.level,
        gnosis: slain.gnosis,
        natura: slain.natura,
      }).dp;
    const holder = holderOf(scene);
    const hungry = (holder ? belongings(world, holder) : [actor]).flatMap((item) => {
      const demon = itemOf(world, item).demonic;
      return demon && worth(demon).value > 0 ? { item, demon } : [];
    });
    const rivals = hungry.filter(({ item }) => item.id !== actor.id).map(({ item }) => item.name);
    return {
      figures: [worth(requirePart(scene, 'demonic'))],
      warnings: rivals.length > 0 ? [`Also after this soul: ${rivals.join(', ')}.`] : [],
      perform(dice) {
        const rolls = hungry.map((rival) => ({
          ...rival,
          will: hungry.length > 1 ? willRoll(dice, rival.item, rival.demon) : 0,
        }));
        const winner = maxBy(rolls, ({ will }) => will);
        if (!winner) return `${actor.name} finds the soul too thin`;
        const { item, demon } = winner;
        const [dp, before] = [worth(demon), demonFigures(demon).level.value];
        demon.soulDp += dp.value;
        const after = demonFigures(demon).level.value;
        world.tell({
          about: item.id,
          text: `Gains ${dp.value} DP${after > before ? `, and reaches level ${after}` : ''}.`,
          figure: dp,
        });
        return `${item.name} drinks ${victim ? `the soul of ${victim.name}` : 'a soul'}`;
      },
    };
  },
});
