import { gameTerms } from '#shared/rules/gameTerm.ts';

// prettier-ignore
export const terms = gameTerms([
  ['Solar-ka', '', 'Resistance Table', 'A psychic’s raw talent, from which the strength of each sphere follows.', 'solar.strength'],
  ['Sphere', '', 'Resistance Table', 'One of four families of powers: Time, Matter, Space and Mind.', 'solar.strength'],
  ['Strength', '', 'Resistance Table', 'The share of solar-ka that a psychic has in one sphere.', 'solar.strength'],
  ['Factor', '', 'Factor Chart', 'One measure of a task, such as its range or weight, on a scale of 1 to 20.', 'solar.factor'],
  ['Difficulty', '', 'Factor Chart', 'The factors of a task added up; each point costs 5% of the chance.', 'solar.task'],
  ['Stress', '', 'Factor Chart', 'What danger or distraction takes off the chance, up to 25.', 'solar.check'],
  ['Resistance roll', '', 'Resistance Table', 'The first of a power’s two rolls, which sets strength against difficulty.', 'solar.check'],
  ['Ka roll', '', 'Ka roll', 'The second of a power’s two rolls, at twice solar-ka.', 'solar.kaRoll'],
  ['Aura', '', 'Aura', 'The stamina that powers spend, which returns at a point an hour.', 'solar.check'],
  ['Constitution', 'CON', 'Aura', 'Bodily health, which is also a psychic’s full Aura.'],
  ['Intelligence', 'INT', 'Sphere of Mind', 'The wits of a target, half of which resists powers that invade the mind.'],
]);
