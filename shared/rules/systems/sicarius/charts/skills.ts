import { memoize } from 'es-toolkit';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { matchKey } from '#shared/text/fold.ts';
import { readNumber } from '#shared/text/numbers.ts';
import { weakMemoize } from '#shared/weakMemoize.ts';
import { book, type Charts, type ShippedRow } from '#shared/rules/chart.ts';
import { listableName } from '#shared/rules/charts/cells.ts';
import { skillLevel } from '../inputs.ts';
import { COMPONENT_NAMES } from './components.ts';
import { characterChart } from './groups.ts';
import { PRIMARIES, type Primary } from './stats.ts';

export const skillName = listableName('a skill');

const list = (names: string): string[] => names.split(', ');

const SKILLS: Record<Primary, string[]> = {
  MEL: list(
    'Strike, Kick, Bite, Grapple, Knife, Blade, Sword, Fence, Force Blade, Club, Staves, Axe, ' +
      'Bash, Dual Weapon',
  ),
  MIS: list('Bow, Crossbow, Pistol, Rifle, Light Artillery, Heavy Artillery'),
  THR: list('Rocks, Heavy Objects, Knives, Axes, Spears, Disks, Bolos, Nets, Explosives'),
  DEF: list('Evade, Armor, Sword Parry, Stave Parry, Block'),
  ACA: list(
    'Speak, Read/Write, Math, Cartography, Navigate, Physics, Metaphysics, Chemistry, Biology, ' +
      'Mechanics, Engineering, Electronics, Programming, History, Lore, Interrogate, Torture, ' +
      'Poison, JOAT',
  ),
  STE: list('Hide, Stalk, Bushwhack, Cloak'),
  ARB: list('Jump, Roll, Climb, Swim, Dance'),
  SOC: list('Charm, Seduce, Persuade, Discourage, Blend, Command'),
  OCC: [
    ...list(
      'Meditate, Mutate, Link, Sense Aura, See Aura, Cloak Aura, Sense Chaos, Shield, ' +
        'PSI Assault, Mind Grapple, Channel, Web',
    ),
    ...COMPONENT_NAMES,
    ...list('Summoning, Shift, Anark, Prime, Abyss, Unity, Mutari'),
  ],
  CON: list('Pilot, Sleight of Hand, Card Tricks, Lock Picking'),
  SEN: list('Locate, Touch, Sense Mood, Taste/Smell, Hearing'),
};

export const SPECIALITY_SKILLS = ['Speak', 'Read/Write', 'Pilot', 'Dual Weapon'];

export const BOOK_SKILLS = PRIMARIES.flatMap((primary) => SKILLS[primary]);

export const skillChart = characterChart({
  id: 'sicarius.skills',
  title: 'Skills',
  about:
    'The primary skill that each skill adds to its level, and which sets its cost. One that takes ' +
    'a speciality is held as, say, “Pilot (Boat)”.',
  rowTitle: 'Skill',
  columns: ['Primary', 'Speciality'],
  types: {
    Primary: { type: 'choice', options: PRIMARIES },
    Speciality: { type: 'choice', options: ['No', 'Yes'] },
  },
  max: 0,
  open: true,
  fixedNames: true,
  partial: true,
  // A sheet does not name the skills that it is granted.
  feeds: 'roster',
  namedAt: [
    { subject: 'character', path: ['skills', '{}'] },
    { subject: 'character', path: ['overrides', 'rank.{}'] },
    { subject: 'character', path: ['overrides', 'chance.{}'] },
    { subject: 'character', path: ['routine', 'practises'] },
    { subject: 'character', path: ['earned', '{}'] },
    { subject: 'character', path: ['lasting', '*', 'skill'] },
    { subject: 'spell', path: ['skill'] },
    { subject: 'item', path: ['webs', '*', 'skill'] },
  ],
  rows: PRIMARIES.flatMap((primary) =>
    SKILLS[primary].map((name): ShippedRow => [
      name,
      book(primary),
      book(SPECIALITY_SKILLS.includes(name) ? 'Yes' : 'No'),
    ]),
  ),
});

const OTHER_SPELLINGS = [
  ['armour', 'Armor'],
  ['slightofhand', 'Sleight of Hand'],
  ['jackofalltrades', 'JOAT'],
] as const;

const spellingsIn = weakMemoize(
  (charts: Charts) =>
    new Map<string, string>([
      ...OTHER_SPELLINGS,
      ...charts.rows(skillChart).map((name) => [matchKey(name), name] as const),
    ]),
);

/** "Pilot (Boat)" has the base "Pilot" and the speciality "Boat". */
export function splitSkill(name: string): { base: string; speciality: string } {
  const open = name.indexOf('(');
  if (open < 1 || !name.endsWith(')')) return { base: name, speciality: '' };
  return { base: name.slice(0, open).trim(), speciality: name.slice(open + 1, -1).trim() };
}

export function joinSkill(base: string, speciality: string): string {
  return speciality ? `${base} (${speciality})` : base;
}

/** Every rank and price asks for these, and sheets share few names. */
const primariesIn = weakMemoize((charts: Charts) =>
  memoize((name: string) => {
    const found = charts.find(skillChart, name) ?? charts.find(skillChart, splitSkill(name).base);
    return found && (charts.text(skillChart, found.row, 'Primary') as Primary);
  }),
);

/** Undefined for a skill that the chart has never listed. */
export const chartPrimary = (name: string, charts: Charts): Primary | undefined =>
  primariesIn(charts)(name);

/** From the chart, or else as the sheet has it. */
export function primaryOf(
  { skills }: { skills: Record<string, { primary?: Primary }> },
  name: string,
  charts: Charts,
): Primary | undefined {
  return (
    chartPrimary(name, charts) ?? (Object.hasOwn(skills, name) ? skills[name]?.primary : undefined)
  );
}

export function needsSpeciality(name: string, charts: Charts): boolean {
  return charts.has(skillChart, name) && charts.text(skillChart, name, 'Speciality') === 'Yes';
}

/** The chart's spelling of a typed skill, or the typed one if the chart has no such skill. */
export function spellSkill(typed: string, charts: Charts): string {
  if (charts.has(skillChart, typed)) return typed;
  const { base, speciality } = splitSkill(typed.trim());
  return joinSkill(spellingsIn(charts).get(matchKey(base)) ?? base, speciality);
}

/** Splits at semicolons, bars and line ends, and at a comma that follows a level. */
const BETWEEN_SKILLS = /[;|\n]|(?<=\d),(?!\d)/;
const LEVEL_AT_END = /(?<![\d.,])[-−]?\d[\d.,]*%?$/;

/** A roster types the same few names in every row. */
const skillsTypedIn = weakMemoize((charts: Charts) =>
  memoize((typed: string) =>
    spellSkill(parseOrRefuse(skillName, typed.trim().replace(/[:=]$/, '')), charts),
  ),
);

/** Reads "Sword 53; Evade 30" as levels by skill. */
export function readSkillList(text: string, charts: Charts): Map<string, number> {
  const skills = new Map<string, number>();
  for (const item of text.split(BETWEEN_SKILLS).map((part) => part.trim())) {
    if (!item) continue;
    const level = LEVEL_AT_END.exec(item);
    if (!level) throw new Refusal(`The skill "${item}" needs a level, as in "Sword 53".`);
    const name = skillsTypedIn(charts)(item.slice(0, level.index));
    if (skills.has(name)) throw new Refusal(`The skill ${name} is listed twice.`);
    skills.set(name, parseOrRefuse(skillLevel, readNumber(level[0].replace('%', ''))));
  }
  return skills;
}
