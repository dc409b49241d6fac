import { uniq } from 'es-toolkit';
import { defineDeed } from '#shared/rules/world/deed.ts';
import { askChoice, askNumber } from '#shared/rules/world/questions.ts';
import { scoresOf } from '../character/body.ts';
import { SKILLS } from '../character/sheet.ts';
import { rungName, rungOf } from '../ladder.ts';
import { Check, modifier, ownSheet } from './deedParts.ts';

export const skillCheck = defineDeed({
  id: 'anima.check',
  title: 'Roll an Anima skill',
  group: 'Checks',
  about: 'An open d100 and the skill, read on the ladder from Routine to Zen.',
  subject: 'character',
  questions: {
    skill: askChoice('Skill', (scene) =>
      uniq([...scoresOf(ownSheet(scene)).map(({ name }) => name), ...SKILLS]),
    ),
    dc: askNumber('DC', 0, 9999, 120),
    modifier,
  },
  plan({ world, actor }, { skill, dc, ...given }) {
    const check = new Check(world, actor, skill, { Modifiers: given.modifier });
    return {
      figures: [check.bonus, check.chance(dc)],
      perform(dice) {
        const total = check.roll(dice, dc);
        world.tell(`Rung reached: ${rungName(rungOf(total))}.`);
        return `${actor.name} ${total >= dc ? 'passes' : 'fails'} a check of ${skill}`;
      },
    };
  },
});
