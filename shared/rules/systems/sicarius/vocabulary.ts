// The first screen shows these words, so this file imports none of the rules.
import type { Vocabulary } from '#shared/rules/vocabulary.ts';
import { HOPELESS, LEVEL_BANDS } from './charts/levels.ts';

export const vocabulary: Vocabulary = {
  level: {
    system: 'sicarius',
    name: 'Chaos/Order',
    abbreviation: 'C/O',
    low: 'Order',
    high: 'Chaos',
    invitation:
      'Give it a level between Order and Chaos, and every occult roll made there follows.',
    affects: { roster: 'skills', items: 'Webs' },
    bands: LEVEL_BANDS,
    hopeless: HOPELESS,
  },
  techLevel: 'Tech Level',
  turn: 20,
  dice: {
    usual: ['ID', 'd100', 'd10', '3d100/3', 'd20', '2d6'],
    exampleCheck: 'ID <= @Sword',
    difficulty: { name: 'Difficulty Factor', abbreviation: 'DF' },
  },
  rosterHint: 'Stats go by their letters or names, and skills read “Sword 53; Evade 30”.',
};
