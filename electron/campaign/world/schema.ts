import type { FeatureSchema } from '../file/columns.ts';

export const worldSchema: FeatureSchema = { sql: '' };
