import { mapFeature } from './maps/feature.ts';
import { plotFeature } from './plots/feature.ts';
import { randomTableFeature } from './randomTables/feature.ts';
import { relationFeature } from './relations/feature.ts';
import { timeFeature } from './time/feature.ts';
import type { Feature } from '#renderer/core/feature.ts';
import { worldFeature } from './world/feature.ts';
import { playFeature } from './play/feature.ts';
import { encounterFeature } from './encounters/feature.ts';
import { diceFeature } from './dice/feature.ts';
import { auditFeature } from './audit/feature.ts';
import { transferFeature } from './transfer/feature.ts';
import { backupFeature } from './backups/feature.ts';
import { systemViews } from '#renderer/systems/registry.ts';

export const features: Feature[] = [
  plotFeature,
  timeFeature,
  mapFeature,
  randomTableFeature,
  relationFeature,
  worldFeature,
  playFeature,
  encounterFeature,
  diceFeature,
  auditFeature,
  transferFeature,
  backupFeature,
  ...systemViews.flatMap(({ id, features: own = [] }) =>
    own.map((part) => ({ ...part, system: id })),
  ),
];
