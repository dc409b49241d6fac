import { Refusal } from '#shared/refusal.ts';
import { HOUR } from '#shared/rules/calendar/units.ts';
import { deedsOf } from '#shared/rules/world/deed.ts';
import { askFlag, askNumber, type Scene } from '#shared/rules/world/questions.ts';
import { mechaBuild } from '../gear/mecha.ts';
import { mechaFigures, mechaWarnings } from '../item/gear.ts';
import { skillOf } from '../character/scores.ts';
import { askWorker, Check, hasPart, hours, modifier, requirePart } from './deedParts.ts';
import { characterOf, itemOf } from '../item/inWorld.ts';

const mechaDeed = deedsOf('item', 'Mecha');

const potentialOf = (scene: Scene): number =>
  mechaFigures(requirePart(scene, 'mecha'), scene.world.charts).potential?.value ?? 0;

const design = mechaDeed({
  id: 'anima.design',
  title: 'Design it',
  about: 'Each rung that the check reaches is a potential level.',
  offered: hasPart('mecha'),
  questions: {
    designer: askWorker('Designer'),
    unwritten: askFlag('Plans kept in the head'),
    modifier,
    hours,
  },
  plan(scene, { designer, ...given }) {
    const { world, actor } = scene;
    const mecha = requirePart(scene, 'mecha');
    const skill = skillOf(characterOf(world, designer), 'Design', world.charts).value;
    const check = new Check(world, designer, 'Design', { Modifiers: given.modifier });
    const stale = skill <= (mecha.designSkill ?? -Infinity);
    return {
      figures: [check.bonus],
      warnings: stale
        ? [`A new design needs a Design skill above the last one, ${mecha.designSkill}.`]
        : [],
      perform(dice) {
        mecha.design = check.roll(dice);
        mecha.designSkill = skill;
        mecha.memorize = given.unwritten
          ? new Check(world, designer, 'Memorize').roll(dice)
          : undefined;
        world.pass(HOUR * given.hours);
        return `${designer.name} designs ${actor.name} for level ${potentialOf(scene)}`;
      },
    };
  },
});

const build = mechaDeed({
  id: 'anima.build',
  title: 'Build it',
  about: 'Forging builds a suit and Architecture a ship, at any level up to the potential.',
  offered: hasPart('mecha'),
  questions: {
    builder: askWorker('Builder'),
    level: askNumber('Level', 1, 99, potentialOf),
    modifier,
    hours,
  },
  plan(scene, { builder, level, ...given }) {
    const { world, actor } = scene;
    const mecha = requirePart(scene, 'mecha');
    const { dc } = mechaBuild.run({ size: mecha.size, type: mecha.type, level });
    if (mecha.design === undefined) throw new Refusal(`Design ${actor.name} first.`);
    if (level > potentialOf(scene))
      throw new Refusal(`The design and material allow level ${potentialOf(scene)}.`);
    const check = new Check(world, builder, mecha.ship ? 'Architecture' : 'Forging', {
      Modifiers: given.modifier,
    });
    return {
      figures: [dc, check.chance(dc.value)],
      warnings: mechaWarnings(itemOf(world, actor)),
      perform(dice) {
        world.pass(HOUR * given.hours);
        if (!check.passes(dice, dc.value)) return `${builder.name} fails to build ${actor.name}`;
        Object.assign(mecha, { level, refitAdded: 0, refitSwapped: 0 });
        return `${builder.name} builds ${actor.name} at level ${level}`;
      },
    };
  },
});

export const mechaDeeds = [design, build];
