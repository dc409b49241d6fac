import type { FeatureSchema } from '../file/columns.ts';

export const timeSchema: FeatureSchema = { sql: '' };
