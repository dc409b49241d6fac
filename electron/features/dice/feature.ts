import { defineFeature } from '#electron/core/feature.ts';
import * as tables from './tables.ts';

export const dice = defineFeature({ tables });
