import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { gatherLicences } from './licences.ts';
import { nodeConfig, rendererConfig, root, siteConfig } from './vite.ts';

const stamp = join(root, 'dist/built');
rmSync(stamp, { force: true });

await Promise.all([
  build(rendererConfig),
  build(siteConfig),
  build(
    nodeConfig('dist/node', 'es', {
      main: 'electron/main.ts',
      cli: 'electron/cli/main.ts',
      worker: 'electron/host/worker.ts',
      inspector: 'electron/campaign/backups/inspector.ts',
    }),
  ),
  // A sandboxed preload must be one CommonJS file.
  build(nodeConfig('dist/preload', 'cjs', { preload: 'electron/preload.ts' })),
  build(nodeConfig('dist/player-preload', 'cjs', { preload: 'electron/desktop/playerPreload.ts' })),
]);

gatherLicences();
writeFileSync(stamp, '');
