import { compact, range } from 'es-toolkit';
import { CHARACTERS } from '#shared/model/kinds.ts';
import { Refusal } from '#shared/refusal.ts';
import { DAY } from '#shared/rules/calendar/units.ts';
import { deedsOf } from '#shared/rules/world/deed.ts';
import {
  askChoice,
  askEntry,
  askFlag,
  askOptionalEntry,
  askText,
} from '#shared/rules/world/questions.ts';
import { skillOf } from '../character/scores.ts';
import { LONGEST_NAME } from '../inputs.ts';
import { keysOf } from '#shared/values.ts';
import { languageStudy } from '../people/knowledge.ts';
import {
  checksNeeded,
  healing,
  paceBonus,
  PROCEDURES,
  TIME_STEPS,
  TIMES,
} from '../people/medicine.ts';
import { Check, modifier, ownSheet } from './deedParts.ts';
import { characterOf } from '../item/inWorld.ts';

const learningDeed = deedsOf('character', 'Learning');
const MONTH = 30 * DAY;
const MASTERY = 200;

const study = learningDeed({
  id: 'anima.study',
  title: 'Study a language',
  about: 'When the clock has run that long, the language joins the sheet at no cost in KP.',
  questions: {
    language: askText('Language', '', LONGEST_NAME),
    teacher: askOptionalEntry('Teacher', CHARACTERS),
    mixed: askFlag('Other languages are spoken there', true),
    dead: askFlag('A dead language'),
    littleExposure: askFlag('Little exposure'),
  },
  plan(scene, { language, teacher, ...conditions }) {
    const { world, actor } = scene;
    const sheet = ownSheet(scene);
    if (language === '') throw new Refusal('Name the language.');
    if (teacher === actor) throw new Refusal('The teacher has to be someone else.');
    const { months } = languageStudy.run({
      intelligence: sheet.stats.INT,
      teacher: teacher && characterOf(world, teacher).stats.INT,
      ...conditions,
    });
    return {
      figures: [months],
      warnings: sheet.study ? [`This ends the study of ${sheet.study.name}.`] : [],
      perform() {
        sheet.study = { name: language, until: world.now + months.value * MONTH };
        return `${actor.name} begins to study ${language}`;
      },
    };
  },
});

const treat = learningDeed({
  id: 'anima.treat',
  title: 'Treat wounds',
  about: 'Heals a share of the wounds by Medicine. A second try helps only by doing better.',
  questions: {
    patient: askEntry('Patient', CHARACTERS),
    procedure: askChoice('Procedure', keysOf(PROCEDURES)),
    taken: askChoice('Time taken', (_, { procedure }) => {
      const normal = TIME_STEPS.indexOf(PROCEDURES[procedure as keyof typeof PROCEDURES]);
      return [0, 1, 2, -1, -2].flatMap((steps) => TIME_STEPS[normal + steps] ?? []);
    }),
    inCombat: askFlag('In combat'),
    untreated: askFlag('The wound needed another procedure'),
    modifier,
  },
  plan(scene, { patient, procedure, taken, inCombat, untreated, ...given }) {
    const { world, actor } = scene;
    const hurt = characterOf(world, patient);
    const master = skillOf(ownSheet(scene), 'Medicine', world.charts).value >= MASTERY;
    const pace = paceBonus(PROCEDURES[procedure], taken, master);
    // Nobody lies under the knife while a remedy brews.
    const checks = checksNeeded(
      PROCEDURES[procedure],
      procedure === 'Brew a remedy' ? PROCEDURES[procedure] : taken,
      master,
    );
    const check = new Check(world, actor, 'Medicine', {
      Time: pace.value,
      Modifiers: given.modifier,
    });
    const earlier =
      hurt.treated?.after === hurt.wounds ? hurt.treated : { percent: 0, before: hurt.wounds };
    return {
      figures: [pace, checks, check.chance(120, 'Chance of each check to heal')],
      warnings: compact([
        hurt.wounds === 0 && `${patient.name} has no wounds.`,
        earlier.percent > 0 && `These wounds have been healed by ${earlier.percent}% already.`,
      ]),
      perform(dice) {
        const worst = Math.min(...range(checks.value).map(() => check.roll(dice)));
        const { healPct, effect } = healing.run({ results: [worst], inCombat, untreated });
        const [percent, { before }] = [Math.max(earlier.percent, healPct.value), earlier];
        const after = before - Math.floor((before * percent) / 100);
        world.tell({
          about: patient.id,
          text: `${effect.value}. Heals ${hurt.wounds - after} LP.`,
          figure: healPct,
        });
        hurt.wounds = after;
        hurt.treated = after > 0 ? { percent, before, after } : undefined;
        world.pass(TIMES[taken]);
        return `${actor.name} treats ${patient.name}`;
      },
    };
  },
});

export const learningDeeds = [study, treat];
