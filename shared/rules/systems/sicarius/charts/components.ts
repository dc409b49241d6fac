import { keysOf } from '#shared/values.ts';

function inTriad(
  triad: string,
  effects: Record<string, number>,
): { triad: string; effects: typeof effects } {
  return { triad, effects };
}

/** The nine components of Magna Artium, and the level at which each effect opens. */
export const COMPONENTS = {
  Chaos: inTriad('Forces', {
    Sense: 1,
    'Pseudo Creation': 10,
    'Web Working': 20,
    'Minor Creation': 30,
    Destruction: 40,
    Animation: 50,
    Creation: 60,
    Repair: 70,
    'Major Creation': 80,
    'Guide Creation': 90,
    'True Creation': 100,
  }),
  'Omnis Vis': inTriad('Forces', {
    Sense: 1,
    Repel: 10,
    'Minor Control': 20,
    Summon: 30,
    Shape: 40,
    'Call Weather': 50,
    Destroy: 60,
    'Master of Forces': 80,
    Banish: 100,
  }),
  Corruptio: inTriad('Forces', {
    Sense: 1,
    Odds: 10,
    Repel: 20,
    'Alter Decay': 30,
    'Effect Potential': 40,
    'Form Decay': 50,
    'Massive Decay': 70,
    Destroy: 90,
    'Infernal Word': 100,
  }),
  Materia: inTriad('Physical', {
    Sense: 1,
    Shape: 10,
    Alter: 25,
    Transmute: 40,
    Destroy: 60,
    Create: 80,
    Banish: 100,
  }),
  Exemplaris: inTriad('Physical', {
    Sense: 1,
    Perception: 10,
    'Perceive Other Realms': 25,
    Gateway: 40,
    Transport: 50,
    'Alter Size': 60,
    'Side Step Space': 80,
    'Alter Dimensions': 100,
  }),
  Tempus: inTriad('Physical', {
    Sense: 1,
    Perceive: 15,
    Haste: 25,
    Hinder: 30,
    Alter: 50,
    Halt: 65,
    'Future Travel': 80,
    Exit: 90,
    'Past Travel': 100,
  }),
  Conscientia: inTriad('Life', {
    Sense: 1,
    Repel: 10,
    Penetrate: 20,
    Manipulate: 30,
    Call: 40,
    Shape: 50,
    Communicate: 60,
    Destroy: 70,
    Heal: 80,
    Geas: 90,
    'Create or Transplant': 100,
  }),
  Corpus: inTriad('Life', {
    Sense: 1,
    Repel: 10,
    Control: 20,
    Shape: 30,
    Call: 40,
    Destroy: 50,
    Healing: 60,
    Cure: 70,
    Regenerate: 80,
    'Alter Living Pattern': 90,
    Immortality: 100,
  }),
  Anima: inTriad('Life', {
    Sense: 1,
    'Etheric Sight': 10,
    'Communicate with Spirit': 20,
    'Speak with the Dead': 30,
    'Find Spirit': 40,
    'Spirit Walk': 50,
    Freedom: 60,
    'Command the Dead': 70,
    'Summon Soul': 80,
    Bindings: 90,
    'Destruction or Rite of Black Eternity': 100,
  }),
};

export type Component = keyof typeof COMPONENTS;
export const COMPONENT_NAMES = keysOf(COMPONENTS);

export function isComponent(name: string): name is Component {
  return Object.hasOwn(COMPONENTS, name);
}

export interface Effect {
  /** "Omnis Vis: Summon", which is how a spell stores it. */
  id: string;
  component: Component;
  level: number;
  /** For an enchanted bonus of +N. */
  bonus?: number;
}

export const LEVELS_PER_BONUS = 5;
const MAX_BONUS = 30;
const ENCHANTERS: Component[] = ['Chaos', 'Materia'];

function effectsOf(component: Component): Effect[] {
  const named = Object.entries(COMPONENTS[component].effects).map(([name, level]) => ({
    id: `${component}: ${name}`,
    component,
    level,
  }));
  if (!ENCHANTERS.includes(component)) return named;
  const bonuses = Array.from({ length: MAX_BONUS }, (_, index) => ({
    id: `${component}: Bonus +${index + 1}`,
    component,
    level: LEVELS_PER_BONUS * (index + 1),
    bonus: index + 1,
  }));
  return [...named, ...bonuses];
}

export const EFFECTS = new Map(
  COMPONENT_NAMES.flatMap(effectsOf).map((effect) => [effect.id, effect]),
);
