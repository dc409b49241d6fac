import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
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
    }),
  ),
  // A sandboxed preload must be one file.
  build(nodeConfig('dist/preload', { preload: 'electron/preload.ts' })),
  build(nodeConfig('dist/player-preload', { preload: 'electron/desktop/playerPreload.ts' })),
]);

gatherLicences();
writeFileSync(join(root, 'dist/built'), '');
