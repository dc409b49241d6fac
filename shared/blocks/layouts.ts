// Where each game prints the keys of a stat block. A key that no layout knows is printed all the same.
import { type Keys, textOf } from './yaml.ts';

export interface Layout {
  /** The line under the name. */
  subtitle: RegExp;
  /** Groups of keys, with a rule between them. Other lines join the group that holds `*`. */
  groups: string[][];
  labels: Record<string, string>;
  /** Whether lists of abilities have headings. */
  headings: boolean;
  /** The keys in which every bonus is for a d20. Undefined if the game is not known to use one. */
  bonuses?: RegExp;
  /** Keys whose value another key prints in full. */
  repeatedIn?: Record<string, string>;
}

const words = (text: string): string[] => text.split(' ');
const LABELS = { ac: 'AC', hp: 'HP', xp: 'XP', cr: 'CR', atk: 'ATK', skillsaves: 'Skills' };

const FIFTH_EDITION: Layout = {
  subtitle: /^(?:size|type|subtype|alignment)$/,
  groups: [
    'ac ac_class hp hit_dice modifier initiative speed',
    'stats',
    'saves skillsaves damage_vulnerabilities damage_resistances damage_immunities condition_immunities senses languages cr *',
    'traits spells',
    'actions bonus_actions reactions legendary_description legendary_actions mythic_description mythic_actions lair_actions regional_effects',
  ].map(words),
  labels: {
    ...LABELS,
    ac: 'Armor Class',
    ac_class: 'Armor',
    hp: 'Hit Points',
    cr: 'Challenge',
    modifier: 'Initiative',
    saves: 'Saving Throws',
    spells: 'Spellcasting',
    fage_stats: 'Fantasy AGE Stats',
  },
  headings: true,
  bonuses: /^(?:saves|skillsaves|skills|modifier|initiative)$/,
};

const PATHFINDER: Layout = {
  subtitle: /^(?:level|rarity|rare_\d+|alignment|size|traits|trait_\d+)$/,
  groups: [
    'modifier perception senses languages skills abilityMods attributes items abilities_top *',
    'ac armorclass saves hp health immunities resistances weaknesses abilities_mid',
    'speed attacks spellcasting abilities_bot',
  ].map(words),
  labels: { ...LABELS, modifier: 'Initiative' },
  headings: false,
  bonuses: /^(?:modifier|perception|skills|armorclass|saves|attacks|stealth)$/,
  repeatedIn: { ac: 'armorclass', hp: 'health', modifier: 'perception' },
};

const AS_WRITTEN: Layout = {
  subtitle: /^(?:size|type|subtype|alignment|role)$/,
  groups: [['*']],
  labels: LABELS,
  headings: true,
};

export function layoutOf(keys: Keys): Layout {
  const named = textOf(keys.layout);
  if (/(?:path(?:finder)?|pf) ?2/i.test(named) || keys.abilityMods) return PATHFINDER;
  const isFifth = /5e|2024/i.test(named) || keys.stats?.length === 6 || (!named && keys.ac);
  return isFifth ? FIFTH_EDITION : AS_WRITTEN;
}
