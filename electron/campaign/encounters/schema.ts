import type { FeatureSchema } from '../file/columns.ts';

export const encounterSchema: FeatureSchema = { sql: '' };
