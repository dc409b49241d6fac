import { resolve } from 'node:path';
import { attempt, noop } from 'es-toolkit';
import { CANCEL } from '#shared/contract/messages.ts';
import { messageOf, Refusal } from '#shared/refusal.ts';
import type { BrowserHost } from '#electron/browser/server.ts';
import { Core } from '#electron/host/core.ts';
import { APP_FOLDER, RENDERER_FOLDER, WORKER_FILE } from '#electron/host/layout.ts';
import { runDesktop } from './desktop.ts';
import { findElectron } from './findElectron.ts';
import { readWhole } from './text.ts';

/** Whether the core can be expected to open the file. If not, the core says why. */
async function looksSound(file: string): Promise<boolean> {
  const { formatOf, visit } = await import('#electron/core/file/connect.ts');
  const [failure] = attempt(() => visit(file, (store) => formatOf(store, file)));
  return !failure;
}

export async function serveApp(file: string | undefined, typedPort = '0'): Promise<string> {
  const port = readWhole('The port', typedPort, 0, 65_535);
  const core = new Core(WORKER_FILE);
  const opened = Promise.resolve(file && core.open(resolve(file)));
  // Awaited below; this only keeps an early failure from counting as unhandled.
  opened.catch(noop);
  let host: BrowserHost | undefined;
  const stop = (): Promise<void> => {
    host?.close();
    void core.call({ command: CANCEL, input: {} });
    return core.stop();
  };
  try {
    const { builtAssets, serve } = await import('#electron/browser/server.ts');
    // A browser can load the page while the core starts, but a bad file gets no address.
    if (file && !(await looksSound(resolve(file)))) await opened;
    host = await serve(core, { port, assetsUnder: (token) => builtAssets(RENDERER_FOLDER, token) });
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void stop());
    console.log(host.url);
    await opened;
    return host.url;
  } catch (error) {
    await stop();
    throw error instanceof Refusal
      ? error
      : new Refusal(`Arbiter cannot serve on port ${port}: ${messageOf(error)}.`);
  }
}

export async function openApp(file: string | undefined): Promise<void> {
  const electron = findElectron();
  const obstacle = electron
    ? await runDesktop(electron, [APP_FOLDER, ...(file ? [resolve(file)] : [])])
    : 'There is no Electron binary here';
  if (!obstacle) return;
  const url = await serveApp(file);
  console.error(
    `${obstacle}, so Arbiter opens in your browser at the address above. Ctrl+C stops it.`,
  );
  const { default: open } = await import('open');
  // Where no browser can be started, the printed address is enough.
  await open(url).catch(() => undefined);
}
