import { Refusal } from '#shared/refusal.ts';
import { matchKey } from '#shared/text/fold.ts';
import { countOf } from '#shared/text/numbers.ts';
import { inPercent } from '#shared/rules/figure.ts';
import { appendRow } from '#shared/rules/rows.ts';
import { askEntry, type Scene } from '#shared/rules/world/questions.ts';
import { checkQuestions, requireMage, workDeed, workOf } from './deedParts.ts';
import { rollCheck } from './check.ts';
import { methodNamed } from './mage.ts';
import {
  dosesLeft,
  spellNames,
  spellsOf,
  STATE_NAMES,
  storageOf,
  targetingOf,
  type Work,
  WORK_NAMES,
  type WorkType,
} from './work.ts';

/** Why the item is not a finished work of one of these types. */
function obstacle({ world, actor }: Scene, types: WorkType[]): string | undefined {
  const work = workOf(world, actor);
  if (!types.includes(work.type))
    return `${actor.name} is a ${WORK_NAMES[work.type].toLowerCase()}.`;
  if (work.state !== 'ready') return `${actor.name} is ${STATE_NAMES[work.state].toLowerCase()}.`;
  return spellsOf(work).length === 0 ? `${actor.name} holds no spell.` : undefined;
}

function requireReady(scene: Scene, types: WorkType[]): Work {
  const reason = obstacle(scene, types);
  if (reason) throw new Refusal(reason);
  return workOf(scene.world, scene.actor);
}

const drink = workDeed({
  id: 'chivalry.drink',
  title: 'Drink a dose',
  about: 'Its spells take effect, with no roll.',
  offered: (scene) => !obstacle(scene, ['potion']),
  questions: {},
  plan(scene) {
    const work = requireReady(scene, ['potion']);
    if (dosesLeft(work) === 0) throw new Refusal(`${scene.actor.name} has no dose left.`);
    return {
      figures: [],
      perform() {
        work.dosesSpent += 1;
        if (dosesLeft(work) === 0) work.state = 'spent';
        const text = `${spellNames(work)} takes effect. ${countOf(dosesLeft(work), 'dose')} left.`;
        scene.world.tell({ text, about: scene.actor.id });
        return `Drink a dose of ${scene.actor.name}`;
      },
    };
  },
});

const read = workDeed({
  id: 'chivalry.read',
  title: 'Read it aloud',
  about: 'Anyone who can read the trigger phrase sets it off, as a cantrip and only once.',
  offered: (scene) => !obstacle(scene, ['scroll']),
  questions: {},
  plan(scene) {
    const work = requireReady(scene, ['scroll']);
    return {
      figures: [],
      perform() {
        work.state = 'spent';
        const text = `${spellNames(work)} goes off, and the scroll crumbles.`;
        scene.world.tell({ text, about: scene.actor.id });
        return `Read ${scene.actor.name} aloud`;
      },
    };
  },
});

const copy = workDeed({
  id: 'chivalry.copy',
  title: 'Copy its spells',
  about: 'Adds them to the sheet of a mage, as spells that are not yet learnt.',
  offered: (scene) => !obstacle(scene, ['scroll', 'text']),
  questions: { mage: askEntry('Mage', ['npc', 'pc']) },
  plan(scene, { mage: student }) {
    const { world, actor } = scene;
    const work = requireReady(scene, ['scroll', 'text']);
    const mage = requireMage(world, student);
    const known = Object.values(mage.spells).map(({ name }) => matchKey(name));
    const fresh = spellsOf(work).filter(({ name }) => !known.includes(matchKey(name)));
    if (fresh.length === 0) throw new Refusal(`${student.name} has all of its spells already.`);
    const foreign = work.type === 'text' && matchKey(work.mode) !== matchKey(mage.mode);
    return {
      figures: [],
      warnings: foreign ? [`It was written for another Mode than that of ${student.name}.`] : [],
      perform() {
        for (const { name, MR, FP, method } of fresh) {
          const methodId = methodNamed(mage, method);
          appendRow(mage.spells, { name, MR, FP, methodId, learnt: false });
          world.tell({ text: `${student.name} copies ${name}.`, about: student.id });
        }
        return `${student.name} copies from ${actor.name}`;
      },
    };
  },
});

const setOff = workDeed({
  id: 'chivalry.setOff',
  title: 'Set it off',
  about: 'Its trigger is met, and its maker makes the targeting roll.',
  offered: (scene) => !obstacle(scene, ['stored']),
  questions: checkQuestions,
  plan(scene, given) {
    const { world, actor } = scene;
    const work = requireReady(scene, ['stored']);
    if (!work.armed) throw new Refusal(`${actor.name} is disarmed.`);
    if (storageOf(work, world.now).faded.value) throw new Refusal('Its spell has faded away.');
    const own = targetingOf(work, world.now);
    const chance = inPercent({
      ...own,
      value: own.value + given.modifier,
      terms: [...own.terms, { label: 'Modifier', value: given.modifier }],
    });
    return {
      figures: [chance],
      perform(dice) {
        const { words } = rollCheck(dice, 'Targeting', chance.value, given.critBonus);
        work.state = 'spent';
        const text = `${spellNames(work)} goes off. The targeting is ${words}.`;
        world.tell({ text, about: actor.id, figure: chance });
        return `Set off ${actor.name}`;
      },
    };
  },
});

export const usingDeeds = [drink, read, copy, setOff];
