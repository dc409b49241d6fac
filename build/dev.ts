// Serves the app from its sources: an edit to a screen swaps it in place, and one to the core restarts it.
import { join, relative } from 'node:path';
import react from '@vitejs/plugin-react';
import open from 'open';
import { createServer, type ViteDevServer } from 'vite';
import { type Assets, serve } from '#electron/browser/server.ts';
import { Core } from '#electron/host/core.ts';
import { rendererConfig, root } from './vite.ts';

const FIRST_RELOAD_PORT = 24_678;
const servers: ViteDevServer[] = [];

/** Vite writes its base into every page, so each token needs a server of its own. */
async function assetsUnder(token: string): Promise<Assets> {
  const vite = await createServer({
    ...rendererConfig,
    // A plugin remembers the base of the last server that used it.
    plugins: [react()],
    base: `/${token}/`,
    cacheDir: join(root, `node_modules/.vite/${servers.length}`),
    server: {
      middlewareMode: true,
      hmr: { host: '127.0.0.1', port: FIRST_RELOAD_PORT + servers.length },
    },
  });
  servers.push(vite);
  return vite.middlewares;
}

const core = new Core(join(root, 'electron/host/worker.ts'));
const [file] = process.argv.slice(2);
if (file) await core.open(file);

const { url } = await serve(core, { assetsUnder });
servers[0]?.watcher.add([join(root, 'electron'), join(root, 'shared')]).on('change', (path) => {
  if (!relative(root, path).startsWith('renderer')) void core.restart();
});

console.log(url);
await open(url);
