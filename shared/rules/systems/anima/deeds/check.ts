import { clamp, compact, sumBy, uniq } from 'es-toolkit';
import { Refusal } from '#shared/refusal.ts';
import { figure, sumOf } from '#shared/rules/figure.ts';
import { inOrder } from '#shared/rules/rows.ts';
import { deedsOf } from '#shared/rules/world/deed.ts';
import {
  askChoice,
  askFlag,
  askIf,
  askNumber,
  type Earlier,
  type Question,
  type Scene,
} from '#shared/rules/world/questions.ts';
import { optionsFrom } from '#shared/rules/form/field.ts';
import { specialtiesIn } from '../character/arms.ts';
import { checkScore, numberOf, skillsOf, traitTerms } from '../character/scores.ts';
import { type Characteristic, CHARACTERISTICS, SKILLS } from '../character/sheet.ts';
import { LOVE, PREY } from '../character/traitEffects.ts';
import { newSkillChart } from '../charts/arms.ts';
import { rollTotal } from '../dice.ts';
import { rungName, rungOf } from '../ladder.ts';
import { AIDED_SKILLS, BONUS_A_PIECE, revealed } from '../mystic/blackMetal.ts';
import { fatigueIn, psychicEffect } from '../mystic/psychic.ts';
import { SPECIALTY_BONUS } from '../people/development.ts';
import { isAmong } from '../skillNames.ts';
import { Check, modifier, ownSheet } from './deedParts.ts';

const checkDeed = deedsOf('character', 'Checks');

const traitBonus = (circumstance: string, scene: Scene): number =>
  sumBy(traitTerms(circumstance, ownSheet(scene), scene.world.charts), ({ value }) => value);
const askAbout = (circumstance: string): Question<boolean | undefined> =>
  askIf((scene) => traitBonus(circumstance, scene) !== 0, askFlag(circumstance));

const combatPenalty = ({ world: { charts } }: Scene, { skill }: Earlier): number =>
  charts.has(newSkillChart, String(skill))
    ? charts.cell(newSkillChart, String(skill), 'In combat').value
    : 0;

const skillCheck = checkDeed({
  id: 'anima.check',
  title: 'Roll an Anima skill',
  about: 'An open d100 and the skill, read on the ladder from Routine to Zen.',
  questions: {
    skill: askChoice('Skill', (scene) =>
      uniq([...skillsOf(ownSheet(scene), scene.world.charts).map(({ label }) => label), ...SKILLS]),
    ),
    dc: askNumber('DC', 0, 9999, 120),
    specialty: askIf(
      (scene, { skill }) => specialtiesIn(ownSheet(scene), String(skill)).length > 0,
      askFlag('Within a specialty'),
    ),
    prey: askAbout(PREY),
    love: askAbout(LOVE),
    flustered: askIf(
      (...asked) => combatPenalty(...asked) < 0,
      askFlag('In combat, without Composure 120'),
    ),
    blackMetal: askIf(
      (scene, { skill }) => ownSheet(scene).blackMetal > 0 && isAmong(AIDED_SKILLS, String(skill)),
      askFlag('Consulting the Black Metal'),
    ),
    modifier,
  },
  plan(scene, { skill, dc, ...given }) {
    const { world, actor } = scene;
    const check = new Check(world, actor, skill, {
      Specialty: given.specialty ? SPECIALTY_BONUS : 0,
      [PREY]: given.prey ? traitBonus(PREY, scene) : 0,
      [LOVE]: given.love ? traitBonus(LOVE, scene) : 0,
      'In combat': given.flustered ? combatPenalty(scene, { skill }) : 0,
      'Black Metal': given.blackMetal ? BONUS_A_PIECE * ownSheet(scene).blackMetal : 0,
      Modifiers: given.modifier,
    });
    return {
      figures: [check.bonus, check.chance(dc)],
      perform(dice) {
        const total = check.roll(dice, dc);
        world.tell(`Rung reached: ${rungName(rungOf(total))}.`);
        if (given.blackMetal)
          world.tell(`The Black Metal gives: ${revealed(total, skill === 'Occult')}.`);
        return `${actor.name} ${total >= dc ? 'passes' : 'fails'} a check of ${skill}`;
      },
    };
  },
});

const characteristicCheck = checkDeed({
  id: 'anima.characteristic',
  title: 'Roll an Anima characteristic',
  about: 'A d10 and the characteristic, against a difficulty.',
  questions: {
    stat: askChoice('Characteristic', optionsFrom(CHARACTERISTICS)),
    difficulty: askNumber('Difficulty', 0, 99, 10),
  },
  plan(scene, { stat, difficulty }) {
    const { world, actor } = scene;
    const score = checkScore(ownSheet(scene), stat as Characteristic, world.charts);
    const percent = clamp(10 * (11 + score.value - difficulty), 0, 100);
    const terms = [
      ...score.terms,
      { label: 'Difficulty', value: difficulty },
      { label: 'Sides of the die', value: 10, house: true },
    ];
    return {
      figures: [
        score,
        figure('Chance in %', percent, 'That a d10 and the score reach the difficulty', terms),
      ],
      perform(dice) {
        const total = sumOf(stat, 'The score and a d10', [
          ...score.terms,
          { label: 'Roll', value: dice.roll(stat, 10) },
        ]);
        world.tell({
          about: actor.id,
          text: `${stat} ${total.value} against ${difficulty}.`,
          figure: total,
        });
        return `${actor.name} ${total.value >= difficulty ? 'passes' : 'fails'} a check of ${stat}`;
      },
    };
  },
});

const powersOf = (scene: Scene): string[] =>
  uniq(inOrder(ownSheet(scene).psychic).map(([, { name }]) => name));

const psychicPower = checkDeed({
  id: 'anima.psychic',
  title: 'Use a psychic power',
  about:
    'Rolls the Psychic Potential, reads the power’s effect, and books the Fatigue of a failure.',
  offered: (scene) => powersOf(scene).length > 0,
  questions: { power: askChoice('Power', powersOf), modifier },
  plan(scene, { power, ...given }) {
    const { world, actor } = scene;
    const sheet = ownSheet(scene);
    const potential = numberOf(sheet, 'Psychic Potential', world.charts);
    if (!potential) throw new Refusal(`Type the Psychic Potential of ${actor.name} first.`);
    const terms = compact([
      ...potential.terms,
      given.modifier !== 0 && { label: 'Modifiers', value: given.modifier },
    ]);
    const bonus = sumOf(potential.label, 'The potential and its modifiers', terms);
    return {
      figures: [bonus],
      perform(dice) {
        const total = rollTotal(dice, bonus.label, bonus);
        const effect = psychicEffect(power, total.value, world.charts).value;
        sheet.fatigueSpent += fatigueIn(effect);
        world.tell({
          about: actor.id,
          text: `Potential ${total.value}: ${effect}.`,
          figure: total,
        });
        return `${actor.name} uses ${power}`;
      },
    };
  },
});

export const checkDeeds = [skillCheck, characteristicCheck, psychicPower];
