import { joinSkill, splitSkill } from '../charts/skills.ts';
import { type CharacterSheet, levelOf } from '../sheets/character.ts';

/** A skill that comes with another: at the other's rank, or at a level of its own. */
export interface Grant {
  skill: string;
  from: string;
  level?: number;
}

/** The mastery of Anark that gives Summoning, or of Prime that gives Shift. */
export const MASTERY_FOR_ART = 25;
const SENSES = ['See Aura', 'Sense Aura', 'Sense Chaos'];

function atRank(...skills: string[]): (from: string) => Grant[] {
  return (from) => skills.map((skill) => ({ skill, from }));
}

const GRANTS = new Map<string, { needs: number; gives(from: string, level: number): Grant[] }>([
  ['Anima', { needs: 1, gives: atRank('See Aura', 'Sense Aura') }],
  ['Chaos', { needs: 20, gives: atRank('Web') }],
  ['Corpus', { needs: 30, gives: atRank('Mutate') }],
  ['Exemplaris', { needs: 1, gives: atLevel('Engineering', 'Mechanics') }],
  ['Anark', { needs: 1, gives: rune('Mutari', 'Summoning') }],
  ['Prime', { needs: 1, gives: rune('Unity', 'Shift') }],
  ['Read/Write', { needs: 2, gives: spokenTongue }],
]);

function atLevel(...skills: string[]): (from: string, level: number) => Grant[] {
  return (from, level) => skills.map((skill) => ({ skill, from, level }));
}

function spokenTongue(from: string, level: number): Grant[] {
  const skill = joinSkill('Speak', splitSkill(from).speciality);
  return [{ skill, from, level: Math.floor(level / 2) }];
}

function rune(ward: string, art: string): (from: string, mastery: number) => Grant[] {
  return (from, mastery) => [
    { skill: ward, from },
    ...(mastery >= MASTERY_FOR_ART ? [{ skill: art, from, level: 10 }] : []),
  ];
}

/** What comes with the skills on a sheet, for good. */
export function grantsOfSkills(sheet: CharacterSheet): Grant[] {
  const grants: Grant[] = [];
  for (const name of Object.keys(sheet.skills)) {
    const grant = GRANTS.get(splitSkill(name).base);
    if (!grant) continue;
    const level = levelOf(sheet, name);
    if (level >= grant.needs) grants.push(...grant.gives(name, level));
  }
  return grants;
}

/** With the senses that a rune's image lends for a while. */
export function grantsOf(sheet: CharacterSheet): Grant[] {
  const lent = Object.values(sheet.lasting ?? {}).flatMap(({ name: from, senses: level }) =>
    level ? SENSES.map((skill) => ({ skill, from, level })) : [],
  );
  return [...grantsOfSkills(sheet), ...lent];
}
