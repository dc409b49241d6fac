import type { WrittenDefinition } from '../definition.ts';

export const EMPTY_SYSTEM: WrittenDefinition = {
  format: 'arbiter-system',
  version: 1,
  id: 'game',
  name: 'New game',
  sheets: [
    { id: 'character', label: 'Character', for: ['character'], sections: [{ title: 'Basics' }] },
  ],
};
