// Run when a format is released. The tests open what it stores with every later version.
import { existsSync, writeFileSync } from 'node:fs';
import { campaignToStore, storedCampaign } from '#electron/core/file/formats/testing.ts';
import { MIGRATIONS } from '#electron/core/file/schema.ts';
import '#shared/rules/systems/testing.ts';

const path = storedCampaign(MIGRATIONS.length);
if (existsSync(path)) {
  console.error(`${path} exists. A released format never changes: append a migration instead.`);
  process.exitCode = 1;
} else {
  writeFileSync(path, campaignToStore());
  console.log(`Wrote ${path}`);
}
