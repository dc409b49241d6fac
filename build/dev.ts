// Serves the app from its sources: an edit to a screen swaps it in place, and one to the core restarts it.
import { join, relative } from 'node:path';
import open from 'open';
import { createServer } from 'vite';
import { newToken, serve } from '../electron/browser/server.ts';
import { Core } from '../electron/host/core.ts';
import { rendererConfig, root } from './vite.ts';

const token = newToken();
const vite = await createServer({
  ...rendererConfig,
  base: `/${token}/`,
  server: { middlewareMode: true, hmr: { host: '127.0.0.1' } },
});

const core = new Core(join(root, 'electron/host/worker.ts'));
const [file] = process.argv.slice(2);
if (file) await core.open(file);

vite.watcher.add([join(root, 'electron'), join(root, 'shared')]).on('change', (path) => {
  if (!relative(root, path).startsWith('renderer')) void core.restart();
});

const { url } = await serve(core, { token, assets: vite.middlewares });
console.log(url);
await open(url);
