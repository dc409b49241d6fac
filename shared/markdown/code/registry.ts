import { diceRoller } from './dice.ts';
import { encounters, inlineEncounters } from './encounters.ts';
import { diagrams, otherPlugins, programs } from './folded.ts';
import type { CodeForm } from './form.ts';
import { queries } from './queries.ts';
import { videos } from './videos.ts';

/** The first that matches draws the code. */
export const CODE_FORMS: CodeForm[] = [
  encounters,
  inlineEncounters,
  queries,
  diceRoller,
  programs,
  diagrams,
  otherPlugins,
  videos,
];
