import { partition, uniq } from 'es-toolkit';
import { CHARACTERS } from '#shared/model/kinds.ts';
import { Refusal, refusalOf } from '#shared/refusal.ts';
import type { Figure, Term } from '#shared/rules/figure.ts';
import { optionsFrom } from '#shared/rules/form/field.ts';
import {
  askChoice,
  askEntries,
  askIf,
  askOptionalEntry,
  askOther,
} from '#shared/rules/world/questions.ts';
import type { Roller } from '#shared/rules/world/roller.ts';
import type { World, WorldEntry } from '#shared/rules/world/world.ts';
import { splitSkill } from '../charts/skills.ts';
import { groupCheck, MAX_GROUP, opposed } from '../formulas/contests.ts';
import { Actor, SICARIUS } from '../play/actor.ts';
import { askDifficulty, askSkill, skillsOf } from '../play/questions.ts';
import { rollDeed } from './groups.ts';

/** What a skill is usually met with. Any other is met with itself. */
const COUNTERS = new Map([
  ['Hide', 'Locate'],
  ['Cloak', 'Locate'],
  ['Bushwhack', 'Locate'],
  ['Sleight of Hand', 'Locate'],
  ['Card Tricks', 'Locate'],
  ['Stalk', 'Hearing'],
  ['Locate', 'Hide'],
  ['Hearing', 'Stalk'],
  ['Charm', 'Sense Mood'],
  ['Seduce', 'Sense Mood'],
  ['Persuade', 'Sense Mood'],
  ['Blend', 'Sense Mood'],
]);

const askTheirSkill = askChoice('Their skill', ({ world }, earlier) => {
  const { rival, skill } = earlier as { rival: WorldEntry; skill: string };
  const usual = COUNTERS.get(splitSkill(skill).base) ?? skill;
  return uniq([usual, ...skillsOf(new Actor(world, rival).character)]);
});

interface Try {
  chance: Figure;
  /** Gives the margin. */
  roll(dice: Roller): number;
}

/** The chance bears the name of whoever has it, so that real dice are asked for by name. */
function tryOf(actor: Actor, skill: string, terms: Term[] = []): Try {
  const chance = { ...actor.ready().chance(skill, terms), label: `${skill} of ${actor.name}` };
  return { chance, roll: (dice) => actor.attempt(dice, chance, skill) };
}

const opposedSkill = rollDeed({
  id: 'sicarius.opposed',
  title: 'Oppose a skill',
  about: 'Both roll, and the greater margin wins, even if both fail.',
  questions: {
    skill: askSkill,
    difficulty: askDifficulty,
    rival: askOther('Against'),
    theirs: askTheirSkill,
  },
  plan(scene, { skill, difficulty, rival, theirs }) {
    const { name } = scene.actor;
    const own = tryOf(Actor.in(scene), skill, [difficulty]);
    const other = tryOf(new Actor(scene.world, rival), theirs);
    const { wins, ties, loses } = opposed.run({
      first: own.chance.value,
      second: other.chance.value,
    });
    return {
      figures: [
        { ...wins, label: `${name} wins, %` },
        ties,
        { ...loses, label: `${rival.name} wins, %` },
        own.chance,
        other.chance,
      ],
      perform(dice) {
        const lead = own.roll(dice) - other.roll(dice);
        if (lead === 0) return `${name} and ${rival.name} are evenly matched`;
        return lead > 0
          ? `${name} beats ${rival.name} by ${lead}, with ${skill}`
          : `${rival.name} beats ${name} by ${-lead}, with ${theirs}`;
      },
    };
  },
});

const NEEDS = { half: 'At least half', all: 'Everyone', one: 'Any one' };

function whyLeftOut(world: World, entry: WorldEntry): string | undefined {
  if (!world.hasSheet(entry.id, SICARIUS)) return `${entry.name} has no Sicarius sheet.`;
  return refusalOf(() => new Actor(world, entry).ready());
}

const group = rollDeed({
  id: 'sicarius.groupCheck',
  title: 'Group check',
  about: 'Each rolls the same skill. Against someone, each must beat that one’s margin.',
  partyAnswers: 'members',
  questions: {
    skill: askSkill,
    difficulty: askDifficulty,
    needs: askChoice('Must succeed', optionsFrom(NEEDS)),
    members: askEntries('Who rolls', [...CHARACTERS, 'group', 'faction'], true, ({ actor }) => [
      actor,
    ]),
    rival: askOptionalEntry('Against', CHARACTERS),
    theirs: askIf((_, { rival }) => !!rival, askTheirSkill),
  },
  plan({ world }, { skill, difficulty, needs, members, rival, theirs = skill }) {
    const everyone = uniq(
      members.flatMap((entry) =>
        CHARACTERS.includes(entry.kind) ? entry : world.members(entry.id),
      ),
    ).filter((entry) => entry !== rival);
    if (everyone.length > MAX_GROUP) throw new Refusal(`At most ${MAX_GROUP} can roll together.`);
    const [able, unable] = partition(everyone, (entry) => !whyLeftOut(world, entry));
    if (able.length < 2) throw new Refusal('Choose at least two who can roll, or a group.');

    const tries = able.map((entry) => tryOf(new Actor(world, entry), skill, [difficulty]));
    const against = rival && tryOf(new Actor(world, rival), theirs);
    const needed = { half: Math.ceil(able.length / 2), all: able.length }[needs] ?? 1;
    const { succeeds } = groupCheck.run({
      chances: tries.map(({ chance }) => chance.value),
      needed,
      rival: against?.chance.value,
    });
    return {
      figures: [succeeds, ...[...tries, ...(against ? [against] : [])].map(({ chance }) => chance)],
      warnings: unable.map((entry) => `${whyLeftOut(world, entry)} They do not roll or count.`),
      perform(dice) {
        const least = against ? against.roll(dice) + 1 : 0;
        const made = tries.filter((one) => one.roll(dice) >= least).length;
        const outcome = made >= needed ? 'succeeds' : 'fails';
        return `The group ${outcome} at ${skill}: ${made} of ${able.length} made it`;
      },
    };
  },
});

export const contestDeeds = [opposedSkill, group];
