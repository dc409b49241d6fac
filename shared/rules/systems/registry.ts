import type { OfferedSystem } from '#shared/rules/loadedSystems.ts';
import { vocabulary } from './sicarius/vocabulary.ts';

/** Where two systems have a word or a roster column for the same thing, the earlier one has it. */
export const systemRegistry: OfferedSystem[] = [
  {
    id: 'sicarius',
    standard: true,
    vocabulary,
    load: async () => (await import('./sicarius/index.ts')).sicarius,
  },
  { id: 'chivalry', load: async () => (await import('./chivalry/index.ts')).chivalry },
  { id: 'solar', load: async () => (await import('./solar/index.ts')).solar },
  { id: 'energy', load: async () => (await import('./energy/index.ts')).energy },
  { id: 'anima', load: async () => (await import('./anima/index.ts')).anima },
];
