import type { RuleSystem } from '../system.ts';

export const anima: RuleSystem = { id: 'anima', name: 'Anima', rules: [], charts: [], sheets: {} };
