import { gameTerms } from '#shared/rules/gameTerm.ts';

// prettier-ignore
export const terms = gameTerms([
  ['Energy', '', 'Energy', 'The size of a spell, from its power, intensity, targets and rounds.', 'energy.spell'],
  ['Intensity', '', 'Intensity', 'How hard a spell hits or holds, at one energy for each level.', 'energy.budget'],
  ['Intuition', '', 'Skill', 'The trait that a sorcerer rolls to cast.'],
  ['Defiance', '', 'Portal', 'The trait that a roll against a sorcerer or a subject must reach.'],
  ['Willpower', '', 'Telepathy', 'The trait that the intensity of Telepathy must exceed.'],
  ['Challenge', '', 'Portal', 'The result that a roll needs when nobody opposes it.', 'energy.portal'],
  ['Alter', '', 'Alter', 'The power that changes light, weather, sound or warmth.', 'energy.spell'],
  ['Blast', '', 'Blast', 'The power that does its intensity in damage.', 'energy.blast'],
  ['Hold', '', 'Hold', 'The power that pins a subject until they break free or its rounds run out.', 'energy.spell'],
  ['Portal', '', 'Portal', 'A doorway to another place or realm, which works in both directions.', 'energy.portal'],
  ['Project', '', 'Project', 'The power that sends sight and hearing afar, and leaves the body helpless.', 'energy.spell'],
  ['Telepathy', '', 'Telepathy', 'The power that reads and sends thoughts, and steers mindless things.', 'energy.spell'],
]);
