import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { Campaign } from '#electron/core/campaign.ts';
import { FEATURES } from '#electron/host/features.ts';
import { SAMPLE_FILE, SAMPLE_NAME } from '#electron/sample/file.ts';
import { fillSample } from '#electron/sample/fill.ts';
import { loadSystems, offerSystems } from '#shared/rules/loadedSystems.ts';
import { systemRegistry } from '#shared/rules/systems/registry.ts';
import { gatherLicences } from './licences.ts';
import { nodeConfig, playerPageConfig, rendererConfig, root, siteConfig } from './vite.ts';

rmSync(join(root, 'dist'), { force: true, recursive: true });

await Promise.all([
  build(rendererConfig),
  build(playerPageConfig),
  build(siteConfig),
  build(
    nodeConfig('dist/node', {
      main: 'electron/main.ts',
      cli: 'electron/cli/main.ts',
      worker: 'electron/host/worker.ts',
      backupThread: 'electron/features/backups/backupThread.ts',
      exportThread: 'electron/transfer/exporting/exportThread.ts',
    }),
  ),
  // A sandboxed preload must be one file.
  build(nodeConfig('dist/preload', { preload: 'electron/preload.ts' })),
  build(nodeConfig('dist/player-preload', { preload: 'electron/desktop/playerPreload.ts' })),
]);

offerSystems(systemRegistry);
await loadSystems();
Campaign.create(SAMPLE_FILE, FEATURES, SAMPLE_NAME, fillSample);

gatherLicences();
writeFileSync(join(root, 'dist/built'), '');
