import { Refusal } from '#shared/refusal.ts';
import { matchKey } from '#shared/text/fold.ts';
import { DAY, HOUR } from '#shared/rules/calendar/units.ts';
import type { Figure } from '#shared/rules/figure.ts';
import { rowOptions } from '#shared/rules/rows.ts';
import type { Plan } from '#shared/rules/world/deed.ts';
import {
  askChoice,
  askFlag,
  askIf,
  type Question,
  type Scene,
} from '#shared/rules/world/questions.ts';
import type { WorldEntry } from '#shared/rules/world/world.ts';
import {
  checkQuestions,
  exert,
  fatigueWarnings,
  mageOf,
  requireMage,
  workDeed,
  workOf,
} from './deedParts.ts';
import { rollCheck, successChance } from './check.ts';
import { BREWING_DAYS, grimoire, scroll } from './crafts.ts';
import { costOf, type Mage, type Skill } from './mage.ts';
import {
  asMadeBy,
  dosesOf,
  holdsSpells,
  spellNames,
  spellsOf,
  type Work,
  WORK_NAMES,
  workFaults,
  workFigures,
} from './work.ts';

function makerOf({ world, actor }: Scene): WorldEntry {
  const maker = world.find(workOf(world, actor).makerId);
  if (!maker) throw new Refusal('Choose its maker in the workshop first.');
  requireMage(world, maker);
  return maker;
}

const makerSheet = (scene: Scene): Mage => mageOf(scene.world, makerOf(scene));

/** The maker's skills, with the one whose name has the word in it first. */
function askSkill(word: string): Question<string> {
  return askChoice('Skill of the maker', (scene) =>
    rowOptions(makerSheet(scene).skills).sort(
      (a, b) => Number(b.label.includes(word)) - Number(a.label.includes(word)),
    ),
  );
}

function unlearnt(work: Work, mage: Mage, maker: WorldEntry): string[] {
  const known = Object.values(mage.spells).flatMap(({ name, learnt }) =>
    learnt ? matchKey(name) : [],
  );
  return spellsOf(work)
    .filter(({ name }) => !known.includes(matchKey(name)))
    .map(({ name }) => `${maker.name} has not fully learnt ${name}.`);
}

const isScroll = ({ world, actor }: Scene): boolean => workOf(world, actor).type === 'scroll';

const make = workDeed({
  id: 'chivalry.make',
  title: 'Make it',
  about: 'Its maker brews, writes or stores what the workshop describes.',
  offered({ world, actor }) {
    const { type, state } = workOf(world, actor);
    return type !== 'grimoire' && state !== 'ready' && state !== 'brewing';
  },
  questions: {
    skill: askIf(isScroll, askSkill('Calligraphy')),
    modifier: askIf(isScroll, checkQuestions.modifier),
    critBonus: askIf(isScroll, checkQuestions.critBonus),
    passTime: askIf(isScroll, askFlag('Move the clock on while it is written', true)),
  },
  plan(scene, given): Plan {
    const { world, actor } = scene;
    const [work, maker, mage] = [workOf(world, actor), makerOf(scene), makerSheet(scene)];
    const spells = holdsSpells(work.type) ? spellsOf(work) : undefined;
    if (work.type === 'grimoire') throw new Refusal('A grimoire is researched demon by demon.');
    if (work.state === 'ready' || work.state === 'brewing')
      throw new Refusal('It is made already.');
    if (spells?.length === 0) throw new Refusal('Give it a spell first.');
    if (work.type === 'potion' && !dosesOf(work)?.value)
      throw new Refusal('Its charges are too few for one dose.');

    const made = asMadeBy(work, mage, world.charts);
    // The text charges Fatigue for a spell that is cast into the item, not for one in a book.
    const cost = spells && ['scroll', 'stored'].includes(work.type) ? costOf(spells) : undefined;
    const skill = given.skill === undefined ? undefined : mage.skills[given.skill];
    const TSC = skill && successChance(skill, { Modifier: given.modifier ?? 0 });
    const figures = [TSC, cost, ...Object.values(workFigures(made))];
    return {
      figures: figures.filter((each): each is Figure => typeof each?.value === 'number'),
      warnings: [
        ...workFaults(made),
        ...(work.type === 'stored' && made.TSC === 0
          ? [`${maker.name} has no chance in the Method of its first spell.`]
          : []),
        ...(spells ? unlearnt(work, mage, maker) : []),
        ...fatigueWarnings(world, maker, cost?.value ?? 0),
      ],
      perform(dice) {
        const about = actor.id;
        const written = TSC && rollCheck(dice, 'Calligraphy', TSC.value, given.critBonus);
        Object.assign(work, made, { madeAt: world.now, dosesSpent: 0 });
        work.state =
          work.type === 'potion' ? 'brewing' : written?.success === false ? 'spoilt' : 'ready';
        if (written)
          world.tell({ text: `The calligraphy is ${written.words}.`, about, figure: TSC });
        const fate =
          work.state === 'brewing' ? `brews for ${BREWING_DAYS} days` : `is ${work.state}`;
        world.tell({ text: `${actor.name} ${fate}.`, about });
        if (written?.critical && !written.success) {
          const text = `${spellNames(work)} goes off from the scroll, in the hands of ${maker.name}.`;
          world.tell({ text, about: maker.id, decision: true });
        }
        exert(world, maker, cost?.value ?? 0);
        if (given.passTime)
          world.pass(
            HOUR * scroll.run({ spellMR: spellsOf(work).map(({ MR }) => MR) }).hours.value,
          );
        return `${maker.name} makes the ${WORK_NAMES[work.type].toLowerCase()} ${actor.name}`;
      },
    };
  },
});

const research = workDeed({
  id: 'chivalry.research',
  title: 'Research a demon',
  about: 'Whether the research is sound is for you alone: nothing that players see tells them.',
  offered: ({ world, actor }) => workOf(world, actor).type === 'grimoire',
  questions: {
    demon: askChoice('Demon', ({ world, actor }) => rowOptions(workOf(world, actor).demons)),
    skill: askSkill('Demon'),
    ...checkQuestions,
    passTime: askFlag('Move the clock on during the research', true),
  },
  plan(scene, given) {
    const { world, actor } = scene;
    const work = workOf(world, actor);
    const demon = work.demons[given.demon] as Work['demons'][string];
    const { pages, days, modifier } = grimoire.run({ demon: demon.rank });
    const skill = makerSheet(scene).skills[given.skill] as Skill;
    const TSC = successChance(skill, { Pages: modifier.value, Modifier: given.modifier });
    return {
      figures: [TSC, pages, days],
      perform(dice) {
        const { success, critical } = rollCheck(dice, 'Demon Lore', TSC.value, given.critBonus);
        if (success) demon.research = critical ? 'exact' : 'sound';
        else demon.research = critical ? 'misleading' : 'useless';
        work.state = 'ready';
        const text = `The pages on ${demon.name} are ${demon.research}.`;
        world.tell({ text, about: actor.id, figure: TSC });
        if (given.passTime) world.pass(DAY * days.value);
        return `${makerOf(scene).name} researches ${demon.name}`;
      },
    };
  },
});

export const makingDeeds = [make, research];
