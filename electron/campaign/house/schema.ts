import type { FeatureSchema } from '../file/columns.ts';

export const houseSchema: FeatureSchema = { sql: '' };
