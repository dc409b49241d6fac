import type { FeatureSchema } from '../file/columns.ts';

export const plotSchema: FeatureSchema = { sql: '' };
