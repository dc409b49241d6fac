import type { FeatureSchema } from '../campaign/file/columns.ts';

export const transferSchema: FeatureSchema = { sql: '' };
