import type { FeatureSchema } from '../file/columns.ts';

export const systemSchema: FeatureSchema = { sql: '' };
