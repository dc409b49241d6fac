import type { FeatureSchema } from '../file/columns.ts';

export const rollSchema: FeatureSchema = { sql: '' };
