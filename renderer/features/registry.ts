import type { Feature } from '#renderer/core/feature.ts';
import { activityFeature } from './activity/feature.ts';
import { auditFeature } from './audit/feature.ts';
import { backupFeature } from './backups/feature.ts';
import { blockFeature } from './blocks/feature.ts';
import { boardFeature } from './boards/feature.ts';
import { calculatorFeature } from './calculators/feature.ts';
import { chartFeature } from './charts/feature.ts';
import { chronicleFeature } from './chronicle/feature.ts';
import { clockFeature } from './clock/feature.ts';
import { deedFeature } from './deeds/feature.ts';
import { diceFeature } from './dice/feature.ts';
import { encounterFeature } from './encounters/feature.ts';
import { entryFeature } from './entry/feature.ts';
import { folderFeature } from './folders/feature.ts';
import { fileFeature } from './files/feature.ts';
import { helpFeature } from './help/feature.ts';
import { homeFeature } from './home/feature.ts';
import { listFeature } from './lists/feature.ts';
import { mapFeature } from './maps/feature.ts';
import { npcFeature } from './npcs/feature.ts';
import { playFeature } from './play/feature.ts';
import { playerScreenFeature } from './playerScreen/feature.ts';
import { playerFeature } from './players/feature.ts';
import { plotFeature } from './plots/feature.ts';
import { printFeature } from './print/feature.ts';
import { randomTableFeature } from './randomTables/feature.ts';
import { realmFeature } from './realms/feature.ts';
import { relationFeature } from './relations/feature.ts';
import { statBlockFeature } from './statBlocks/feature.ts';
import { systemFeature } from './systems/feature.ts';
import { templateFeature } from './templates/feature.ts';
import { termFeature } from './terms/feature.ts';
import { timeFeature } from './time/feature.ts';
import { transferFeature } from './transfer/feature.ts';
import { trashFeature } from './trash/feature.ts';
import { writingFeature } from './writing/feature.ts';

/** Links, sections and actions appear in this order. */
export const features: Feature[] = [
  homeFeature,
  entryFeature,
  realmFeature,
  listFeature,
  folderFeature,
  plotFeature,
  timeFeature,
  mapFeature,
  fileFeature,
  boardFeature,
  randomTableFeature,
  relationFeature,
  npcFeature,
  chronicleFeature,
  clockFeature,
  deedFeature,
  statBlockFeature,
  playFeature,
  playerScreenFeature,
  printFeature,
  encounterFeature,
  blockFeature,
  diceFeature,
  auditFeature,
  transferFeature,
  backupFeature,
  templateFeature,
  systemFeature,
  calculatorFeature,
  termFeature,
  chartFeature,
  activityFeature,
  trashFeature,
  writingFeature,
  playerFeature,
  helpFeature,
];
