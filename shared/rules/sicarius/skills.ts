import { matchKey } from '../../text/fold.ts';
import { COMPONENT_NAMES } from './components.ts';
import { PRIMARIES, type Primary } from './stats.ts';

const list = (names: string): string[] => names.split(', ');

export const SKILLS: Record<Primary, string[]> = {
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

const primaries = new Map(
  PRIMARIES.flatMap((primary) => SKILLS[primary].map((name) => [name, primary] as const)),
);

const spellings = new Map([
  ...BOOK_SKILLS.map((name) => [matchKey(name), name] as const),
  ['armour', 'Armor'],
  ['slightofhand', 'Sleight of Hand'],
  ['jackofalltrades', 'JOAT'],
]);

/** "Pilot (Boat)" has the base "Pilot" and the speciality "Boat". */
export function splitSkill(name: string): { base: string; speciality: string } {
  const open = name.indexOf('(');
  if (open < 1 || !name.endsWith(')')) return { base: name, speciality: '' };
  return { base: name.slice(0, open).trim(), speciality: name.slice(open + 1, -1).trim() };
}

export function joinSkill(base: string, speciality: string): string {
  return speciality ? `${base} (${speciality})` : base;
}

export function bookPrimary(name: string): Primary | undefined {
  return primaries.get(name) ?? primaries.get(splitSkill(name).base);
}

/** The book's spelling of a typed skill, or the typed one if the book has no such skill. */
export function spellSkill(typed: string): string {
  if (primaries.has(typed)) return typed;
  const { base, speciality } = splitSkill(typed.trim());
  return joinSkill(spellings.get(matchKey(base)) ?? base, speciality);
}
