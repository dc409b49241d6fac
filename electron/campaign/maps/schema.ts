import type { FeatureSchema } from '../file/columns.ts';

export const mapSchema: FeatureSchema = { sql: '' };
