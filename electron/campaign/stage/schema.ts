import type { FeatureSchema } from '../file/columns.ts';

export const stageSchema: FeatureSchema = { sql: '' };
