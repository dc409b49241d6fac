import type { Charts } from '#shared/rules/chart.ts';
import { Dice } from '#shared/rules/dice/random.ts';
import type { Generator, Role, Setting } from '#shared/rules/generator.ts';
import { backgroundChart, speciesChart } from '../charts/characters.ts';
import type { LibrarySpell } from '../library/spell.ts';
import { LIBRARY_SPELLS, spellDraft } from '../library/spells.ts';
import { characterSheet } from '../sheets/character.ts';
import { fillIn } from './fillIn.ts';
import { drawSpecies, generateNpc, type Wish } from './generate.ts';

/** By the names that they ship with. Soldiers and scouts learn no spells. */
const BACKGROUNDS: Record<Role['trade'], string[]> = {
  leader: ['Knight', 'Weapon Master', 'Paladin', 'Rogue'],
  soldier: ['Warrior', 'Knight', 'Weapon Master'],
  scout: ['Ranger'],
  priest: ['Priest', 'Warrior-Priest'],
  mage: ['Sorcerer', 'Magi'],
  commoner: ['Rogue', 'Thief', 'Thug', 'Ranger'],
};

const COMPETENCE = { low: 'Green', middle: 'Capable', high: 'Seasoned' } as const;

/** None, and so any, if the campaign has removed them all. */
function backgroundFor(dice: Dice, trade: Role['trade'], charts: Charts): string | undefined {
  const rows = charts
    .rows(backgroundChart)
    .filter((row) => BACKGROUNDS[trade].includes(charts.baseOf(backgroundChart, row) ?? ''));
  return rows.length > 0 ? dice.pick(rows) : undefined;
}

const ADULT: Wish = { youngest: 18, oldest: 70, competence: 'Capable' };

function people(seed: number, setting: Setting, roles: Role[]): ReturnType<Generator['people']> {
  const [dice, taken, { charts }] = [new Dice(seed), new Set<string>(), setting];
  const species = drawSpecies(dice, charts);
  let familyName: string | undefined;
  return roles.map(({ trade, standing, youngest, oldest, kin }) => {
    const background = backgroundFor(dice, trade, charts);
    const wish = { background, youngest, oldest, competence: COMPETENCE[standing] };
    const npc = generateNpc(dice, kin ? { ...wish, species, familyName } : wish, setting, taken);
    if (kin) familyName = npc.name.split(' ').at(-1);
    return npc;
  });
}

export const generator: Generator = {
  person: (seed, setting) => generateNpc(new Dice(seed), ADULT, setting),
  people,
  species: (charts) => charts.rows(speciesChart),
  fighter(seed, setting, species) {
    const dice = new Dice(seed);
    const background = backgroundFor(dice, 'soldier', setting.charts);
    return generateNpc(dice, { ...ADULT, oldest: 35, species, background }, setting).sheet;
  },
  fillIn: (seed, setting, sheet, age) => fillIn(seed, setting, characterSheet.parse(sheet), age),
  describe({ species, background }) {
    return [species, background].filter((word) => typeof word === 'string').join(' ');
  },
  spells: LIBRARY_SPELLS.map(({ name }) => name),
  spellDraft: (name, charts) =>
    spellDraft(LIBRARY_SPELLS.find((spell) => spell.name === name) as LibrarySpell, charts),
  learn: (ids) => ({
    spells: Object.fromEntries(ids.map((id, index) => [id, { order: index + 1 }])),
  }),
};
