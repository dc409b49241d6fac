import { mapFeature } from '../maps/index.ts';
import { plotFeature } from '../plots/index.ts';
import { rollFeature } from '../rolls/index.ts';
import { tieFeature } from '../ties/index.ts';
import { timeFeature } from '../time/index.ts';
import type { Feature } from './feature.ts';
import { worldFeature } from '../world/index.ts';
import { stageFeature } from '../stage/index.ts';
import { encounterFeature } from '../encounters/index.ts';
import { diceFeature } from '../dice/index.ts';
import { auditFeature } from '../audit/index.ts';
import { transferFeature } from '../transfer/index.ts';
import { backupFeature } from '../backups/index.ts';
import { systemViews } from '../systems/registry.ts';

export const features: Feature[] = [
  plotFeature,
  timeFeature,
  mapFeature,
  rollFeature,
  tieFeature,
  worldFeature,
  stageFeature,
  encounterFeature,
  diceFeature,
  auditFeature,
  transferFeature,
  backupFeature,
  ...systemViews.flatMap(({ id, features: own = [] }) =>
    own.map((part) => ({ ...part, system: id })),
  ),
];
