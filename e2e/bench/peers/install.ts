import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import manifest from './package.json' with { type: 'json' };

export const requirePeer = createRequire(import.meta.url);

export function installPeers() {
  const installed = Object.entries(manifest.dependencies).every(([name, version]) => {
    const file = join(import.meta.dirname, 'node_modules', name, 'package.json');
    return existsSync(file) && requirePeer(file).version === version;
  });
  if (installed) return;
  console.error('Installing the peers…');
  execSync('npm ci --ignore-scripts', { cwd: import.meta.dirname, stdio: ['ignore', 2, 2] });
}
