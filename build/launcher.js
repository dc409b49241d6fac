#!/usr/bin/env node
// Plain JavaScript, because it must start on a Node too old for TypeScript and for better-sqlite3.
import { spawn } from 'node:child_process';
import Module from 'node:module';
import { join } from 'node:path';
import { isCheckout, nodeIsRecent, recentNode, root, setUp } from './setup.js';

if (isCheckout) setUp();

// npm runs scripts in the project's folder, but paths were typed where the user stands.
if (isCheckout && process.env.npm_config_local_prefix === root && process.env.INIT_CWD) {
  if (['start', 'arbiter'].includes(process.env.npm_lifecycle_event ?? '')) {
    process.chdir(process.env.INIT_CWD);
  }
}

const commandLine = join(root, 'dist/node/cli.cjs');
if (nodeIsRecent) {
  const { directory } = Module.enableCompileCache();
  // The core's thread reads this.
  if (directory) process.env.NODE_COMPILE_CACHE ??= directory;
  Module.createRequire(import.meta.url)(commandLine);
} else {
  const child = spawn(recentNode(), [commandLine, ...process.argv.slice(2)], { stdio: 'inherit' });
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])) {
    // On Windows the console tells the child itself, and `kill` would not let it close the campaign.
    process.on(signal, () => process.platform === 'win32' || child.kill(signal));
  }
  child.on('error', () => {
    console.error('Arbiter needs Node 22.14 or newer, and its own copy of Node is not installed.');
    process.exit(1);
  });
  child.on('exit', (code) => process.exit(code ?? 1));
}
