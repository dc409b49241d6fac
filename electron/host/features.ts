import type { Feature } from '#electron/core/feature.ts';
import * as registry from '#electron/features/registry.ts';
import { transfer } from '#electron/transfer/feature.ts';

/** What a host gives each campaign. Import and export use the other features, so they join here. */
export const FEATURES: Feature[] = [...Object.values(registry), transfer];
