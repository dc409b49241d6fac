import { sortBy, sumBy } from 'es-toolkit';
import { weakMemoize } from '#shared/weakMemoize.ts';
import type { Dice } from '#shared/rules/dice/random.ts';
import type { Setting } from '#shared/rules/generator.ts';
import { Character } from '../character/character.ts';
import { COMPONENT_NAMES } from '../charts/components.ts';
import { casting } from '../formulas/spells.ts';
import { LIBRARY_SPELLS } from '../library/spells.ts';
import { type CharacterSheet, levelOf } from '../sheets/character.ts';
import {
  costOf,
  type Design,
  effectsBeyond,
  foundationOf,
  isFounded,
  meanRank,
  spellSheet,
  suggestFoundation,
} from '../sheets/spell.ts';
import { artistOf, memoryOf } from '../spell/caster.ts';

/** Fully prepared and at Link 100. */
const RELIABLE = 50;
const LEVELS_FOR_A_SPELL = 30;

interface Candidate {
  name: string;
  design: Design;
  CL: number;
  pow: number;
  foundation: number;
}

/** The library as the campaign has it: a spell that was edited there counts as edited. */
const candidatesIn = weakMemoize(({ charts, spellbook = {} }: Setting): Candidate[] =>
  LIBRARY_SPELLS.flatMap(({ name, design: shipped }) => {
    const design = Object.hasOwn(spellbook, name)
      ? spellSheet.parse(spellbook[name])
      : { ...shipped, foundation: suggestFoundation(shipped, charts) };
    if (Object.keys(design.effects).length === 0 || !isFounded(design, charts)) return [];
    const { CL, pow } = costOf(design, charts);
    const foundation = foundationOf(design, charts).points.value;
    return { name, design, CL: CL.value, pow: pow.value, foundation };
  }),
);

/** Spells within the character's skill, POW and memory, the strongest likeliest. */
export function chooseSpells(dice: Dice, sheet: CharacterSheet, setting: Setting): string[] {
  const levels = sumBy(COMPONENT_NAMES, (component) => levelOf(sheet, component));
  if (levels === 0) return [];
  const character = new Character(sheet, setting.charts);
  const artist = artistOf('', character);
  const { RE = 0 } = character.stats;
  const chanceOf = ({ design, CL, foundation }: Candidate): number =>
    casting.run({
      ASR: meanRank('', design, artist).value,
      CL,
      link: 100,
      chaos: setting.level ?? 0,
      foundation,
      preparation: RE,
      RE,
    }).chance.value;

  const castable = candidatesIn(setting)
    .filter(({ pow }) => pow < (character.core.POW?.value ?? 0))
    .filter(({ design }) => effectsBeyond(design, artist).length === 0)
    .map((spell) => ({
      name: spell.name,
      shortfall: Math.max(0, RELIABLE - chanceOf(spell)),
      appeal: spell.CL + dice.roll(40),
    }));

  return sortBy(castable, ['shortfall', ({ appeal }) => -appeal])
    .filter(({ shortfall }, place) => shortfall === 0 || place === 0)
    .slice(0, Math.min(memoryOf(sheet), 2 + Math.floor(levels / LEVELS_FOR_A_SPELL)))
    .map(({ name }) => name);
}
