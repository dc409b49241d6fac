// What every source of monsters is read into. It holds only what the source says, in plain text.

export const ABILITIES = {
  str: 'Strength',
  dex: 'Dexterity',
  con: 'Constitution',
  int: 'Intelligence',
  wis: 'Wisdom',
  cha: 'Charisma',
};
export type Ability = keyof typeof ABILITIES;
export const ABILITY_IDS = Object.keys(ABILITIES) as Ability[];

/** Pathfinder's three saves go by the abilities behind them. */
export const SAVES: Record<string, Ability> = { for: 'con', ref: 'dex', wil: 'wis' };

/** Foundry's key, the name, and the ability of each fifth-edition skill. */
export const SKILLS: [key: string, name: string, ability: Ability][] = [
  ['acr', 'Acrobatics', 'dex'],
  ['ani', 'Animal Handling', 'wis'],
  ['arc', 'Arcana', 'int'],
  ['ath', 'Athletics', 'str'],
  ['dec', 'Deception', 'cha'],
  ['his', 'History', 'int'],
  ['ins', 'Insight', 'wis'],
  ['itm', 'Intimidation', 'cha'],
  ['inv', 'Investigation', 'int'],
  ['med', 'Medicine', 'wis'],
  ['nat', 'Nature', 'int'],
  ['prc', 'Perception', 'wis'],
  ['prf', 'Performance', 'cha'],
  ['per', 'Persuasion', 'cha'],
  ['rel', 'Religion', 'int'],
  ['slt', 'Sleight of Hand', 'dex'],
  ['ste', 'Stealth', 'dex'],
  ['sur', 'Survival', 'wis'],
];

export interface Passage {
  name: string;
  text: string;
}

/** A trait or an action. Its attack, save and uses are read from its name and text. */
export interface Feature extends Passage {
  list: 'traits' | 'actions' | 'bonusActions' | 'reactions' | 'legendaryActions' | 'lairActions';
  /** The whole text, where the source hides some of it from players. */
  withSecrets?: string;
}

export interface Creature {
  /** Whether fifth-edition arithmetic may supply the numbers that are not given. */
  isFifthEdition: boolean;
  /** By the ids of the d20 sheet's fields. */
  values: Record<string, string | number | undefined>;
  skills: { name: string; bonus: number }[];
  resistances: { name: string; degree: 'Resistant' | 'Immune' | 'Vulnerable' }[];
  features: Feature[];
  /** All for which the sheet has no field. */
  details: Passage[];
}
