import { Refusal } from '#shared/refusal.ts';
import { matchKey } from '#shared/text/fold.ts';
import { countOf } from '#shared/text/numbers.ts';
import { appendRow } from '#shared/rules/rows.ts';
import { defineDeed } from '#shared/rules/world/deed.ts';
import { askEntry, type Scene } from '#shared/rules/world/questions.ts';
import { checkQuestions, group, mageOf, workOf } from './deedParts.ts';
import { rollCheck } from './check.ts';
import { CHIVALRY, methodNamed } from './mage.ts';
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

/** The start of a deed that needs a finished work of one of these types. */
function whenReady(...types: WorkType[]): {
  traits: { group: string; subject: 'item'; offered(scene: Scene): boolean };
  ready(scene: Scene): Work;
} {
  function obstacle({ world, actor }: Scene): string | undefined {
    const work = workOf(world, actor);
    if (!types.includes(work.type))
      return `${actor.name} is a ${WORK_NAMES[work.type].toLowerCase()}.`;
    if (work.state !== 'ready') return `${actor.name} is ${STATE_NAMES[work.state].toLowerCase()}.`;
    return spellsOf(work).length === 0 ? `${actor.name} holds no spell.` : undefined;
  }
  return {
    traits: { group, subject: 'item', offered: (scene) => !obstacle(scene) },
    ready(scene) {
      const reason = obstacle(scene);
      if (reason) throw new Refusal(reason);
      return workOf(scene.world, scene.actor);
    },
  };
}

const potion = whenReady('potion');
const drink = defineDeed({
  ...potion.traits,
  id: 'chivalry.drink',
  title: 'Drink a dose',
  about: 'Its spells take effect, with no roll.',
  questions: {},
  plan(scene) {
    const work = potion.ready(scene);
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

const scroll = whenReady('scroll');
const read = defineDeed({
  ...scroll.traits,
  id: 'chivalry.read',
  title: 'Read it aloud',
  about: 'Anyone who can read the trigger phrase sets it off, as a cantrip and only once.',
  questions: {},
  plan(scene) {
    const work = scroll.ready(scene);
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

const writing = whenReady('scroll', 'text');
const copy = defineDeed({
  ...writing.traits,
  id: 'chivalry.copy',
  title: 'Copy its spells',
  about: 'Adds them to the sheet of a mage, as spells that are not yet learnt.',
  questions: { mage: askEntry('Mage', ['npc', 'pc']) },
  plan(scene, { mage: student }) {
    const { world, actor } = scene;
    const work = writing.ready(scene);
    if (!world.hasSheet(student.id, CHIVALRY))
      throw new Refusal(`${student.name} has no sheet for Chivalry & Sorcery.`);
    const mage = mageOf(world, student);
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

const stored = whenReady('stored');
const setOff = defineDeed({
  ...stored.traits,
  id: 'chivalry.setOff',
  title: 'Set it off',
  about: 'Its trigger is met, and its maker makes the targeting roll.',
  questions: checkQuestions,
  plan(scene, given) {
    const { world, actor } = scene;
    const work = stored.ready(scene);
    if (!work.armed) throw new Refusal(`${actor.name} is disarmed.`);
    if (storageOf(work, world.now).faded.value) throw new Refusal('Its spell has faded away.');
    const own = targetingOf(work, world.now);
    const chance = {
      ...own,
      value: own.value + given.modifier,
      terms: [...own.terms, { label: 'Modifier', value: given.modifier }],
    };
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
