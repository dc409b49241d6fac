// Skill checks, and the two ways to come by Fatigue Points before the night.
import { Refusal } from '#shared/refusal.ts';
import { rowOptions } from '#shared/rules/rows.ts';
import { askChoice, askFlag, askIf, askNumber, askOther } from '#shared/rules/world/questions.ts';
import { checkQuestions, exert, fatigueWarnings, mageDeed, mageOf } from './deedParts.ts';
import { LONGEST_REST, rest } from './basics.ts';
import { rollCheck, successChance } from './check.ts';
import { channelling, type RESISTANCE } from './formulas.ts';
import { CHIVALRY, fatigueLeft, type Skill } from './mage.ts';

const skillCheck = mageDeed({
  id: 'chivalry.check',
  title: 'Check a skill with the crit die',
  about: 'A d100 against the Total Success Chance; a crit die of 10 makes either result critical.',
  questions: {
    skill: askChoice('Skill', ({ world, actor }) => {
      const { methods, skills } = mageOf(world, actor);
      return [
        ...rowOptions(methods).map((option) => ({ ...option, value: `methods ${option.value}` })),
        ...rowOptions(skills).map((option) => ({ ...option, value: `skills ${option.value}` })),
      ];
    }),
    ...checkQuestions,
  },
  plan({ world, actor }, given) {
    const [list, id] = given.skill.split(' ') as ['methods' | 'skills', string];
    const skill = mageOf(world, actor)[list][id] as Skill;
    const TSC = successChance(skill, { Modifier: given.modifier });
    return {
      figures: [TSC],
      perform(dice) {
        const { words } = rollCheck(dice, skill.name, TSC.value, given.critBonus);
        world.tell({ text: `The check is ${words}.`, about: actor.id, figure: TSC });
        return `${actor.name} checks ${skill.name}`;
      },
    };
  },
});

const spend = mageDeed({
  id: 'chivalry.exert',
  title: 'Spend Fatigue',
  about: 'For an effort that has no deed of its own. A rest that was under way starts again.',
  questions: { FP: askNumber('FP', 1, 9999) },
  plan: ({ world, actor }, { FP }) => ({
    figures: [],
    warnings: fatigueWarnings(world, actor, FP),
    perform() {
      exert(world, actor, FP);
      return `${actor.name} spends ${FP} FP`;
    },
  }),
});

const takeRest = mageDeed({
  id: 'chivalry.rest',
  title: 'Rest to regain Fatigue',
  about: 'Moves the clock on. After an hour in all, only sleep brings more back.',
  offered: ({ world, actor }) => mageOf(world, actor).fatigueSpent > 0,
  questions: { minutes: askNumber('Minutes', 1, LONGEST_REST, 10) },
  plan({ world, actor }, { minutes }) {
    const mage = mageOf(world, actor);
    if (mage.restedMinutes === LONGEST_REST)
      throw new Refusal(`${actor.name} has rested for an hour; more takes sleep.`);
    const inAll = Math.min(LONGEST_REST, mage.restedMinutes + minutes);
    const whole = rest.run({ ...mage, minutes: inAll }).FP;
    const earlier = rest.run({ ...mage, minutes: mage.restedMinutes }).FP.value;
    const value = Math.min(whole.value - earlier, Math.max(0, mage.fatigueSpent));
    const terms = [
      ...whole.terms,
      { label: 'Regained earlier', value: 0 - earlier },
      { label: 'Not needed', value: value + earlier - whole.value },
    ];
    return {
      figures: [{ ...whole, value, terms }],
      perform() {
        mage.fatigueSpent -= value;
        mage.restedMinutes = inAll;
        world.tell({ text: `${value} FP return.`, about: actor.id, figure: fatigueLeft(mage) });
        world.pass(60 * minutes);
        return `${actor.name} rests`;
      },
    };
  },
});

const channel = mageDeed({
  id: 'chivalry.channel',
  title: 'Channel Fatigue',
  about: 'Draws Fatigue Points from someone else, willing or not.',
  questions: {
    method: askChoice('Method', ({ world, actor }) => rowOptions(mageOf(world, actor).methods)),
    donor: askOther('Donor'),
    FP: askNumber('FP to draw', 1, 9999),
    cost: askNumber('FP that Channelling costs', 0, 9999),
    willing: askFlag('The donor is willing', true),
    resistance: askIf(
      (_, { willing }) => !willing,
      askNumber('Their chance to resist', 0, 100, 50),
    ),
    ...checkQuestions,
  },
  plan({ world, actor }, given) {
    const { donor, FP, resistance } = given;
    const mage = mageOf(world, actor);
    const chanceIf = (stance: keyof typeof RESISTANCE): ReturnType<typeof successChance> =>
      successChance(mage.methods[given.method] as Skill, [
        ...channelling.run({ donor: stance }).modifier.terms,
        { label: 'Modifier', value: given.modifier },
      ]);
    const booked = world.hasSheet(donor.id, CHIVALRY);
    return {
      figures: given.willing
        ? [chanceIf('willing')]
        : [
            chanceIf('unresisted'),
            { ...chanceIf('resisted'), label: 'If resisted' },
            { ...chanceIf('criticallyResisted'), label: 'If resisted critically' },
          ],
      warnings: [
        ...fatigueWarnings(world, actor, given.cost),
        ...(booked ? fatigueWarnings(world, donor, FP) : []),
      ],
      perform(dice) {
        let TSC = chanceIf('willing');
        if (resistance !== undefined) {
          const { success, critical, words } = rollCheck(dice, 'Resistance', resistance);
          world.tell({ text: `The resistance of ${donor.name} is ${words}.`, about: donor.id });
          TSC = chanceIf(success ? (critical ? 'criticallyResisted' : 'resisted') : 'unresisted');
        }
        const { success, words } = rollCheck(dice, 'Channelling', TSC.value, given.critBonus);
        world.tell({ text: `The Channelling is ${words}.`, about: actor.id, figure: TSC });
        exert(world, actor, given.cost);
        if (success) {
          if (booked) exert(world, donor, FP);
          mage.fatigueSpent -= FP;
          const text = `${actor.name} draws ${FP} FP from ${donor.name}.`;
          world.tell({ text, about: actor.id, figure: fatigueLeft(mage) });
        }
        return `${actor.name} channels from ${donor.name}`;
      },
    };
  },
});

export const staminaDeeds = [skillCheck, spend, takeRest, channel];
