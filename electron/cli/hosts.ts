import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { messageOf, parseOrRefuse, Refusal } from '../../shared/refusal.ts';
import { readNumber } from '../../shared/text/numbers.ts';
import { wholeNumber } from '../../shared/values.ts';
import { type BrowserHost, builtAssets, serve } from '../browser/server.ts';
import { Core } from '../host/core.ts';
import { APP_FOLDER, RENDERER_FOLDER, WORKER_FILE } from '../host/layout.ts';
import { ELECTRON_FLAGS, findElectron } from './electron-binary.ts';

export async function serveApp(file: string | undefined, typedPort = '0'): Promise<string> {
  const port = parseOrRefuse(wholeNumber('The port', 0, 65_535), readNumber(typedPort));
  const core = new Core(WORKER_FILE);
  let host: BrowserHost;
  try {
    if (file) await core.open(resolve(file));
    host = await serve(core, { port, assetsUnder: (token) => builtAssets(RENDERER_FOLDER, token) });
  } catch (error) {
    await core.stop();
    throw error instanceof Refusal
      ? error
      : new Refusal(`Arbiter cannot serve on port ${port}: ${messageOf(error)}.`);
  }
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => {
      host.close();
      void core.stop();
    });
  }
  console.log(host.url);
  return host.url;
}

export async function openApp(file: string | undefined): Promise<void> {
  const electron = findElectron();
  if (electron) {
    // Editors built on Electron set this in their terminals, and it would start plain Node.
    const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
    const args = [...ELECTRON_FLAGS, APP_FOLDER, ...(file ? [resolve(file)] : [])];
    const [code] = await once(spawn(electron, args, { stdio: 'inherit', env }), 'exit');
    if (code !== 0)
      throw new Refusal(
        'Electron stopped with an error. "arbiter serve" opens the same app in a browser.',
      );
    return;
  }
  const url = await serveApp(file);
  console.error(
    'There is no Electron binary here, so Arbiter opens in your browser at the address above. Ctrl+C stops it.',
  );
  const { default: open } = await import('open');
  // Where no browser can be started, the printed address is enough.
  await open(url).catch(() => undefined);
}
