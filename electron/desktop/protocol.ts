import { pathToFileURL } from 'node:url';
import { net, protocol } from 'electron';
import { PAGE_HEADERS } from '#electron/host/headers.ts';
import { RENDERER_FOLDER } from '#electron/host/layout.ts';
import { SCHEME, servedFile } from './policy.ts';

/** Must run before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    {
      scheme: SCHEME,
      privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true },
    },
  ]);
}

/** Must run after the app is ready. */
export function serveRenderer(): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const file = servedFile(url, RENDERER_FOLDER);
    const found = file && (await net.fetch(pathToFileURL(file).href).catch(() => undefined));
    if (!found) return new Response('Not found', { status: 404 });
    return new Response(found.body, {
      headers: { ...Object.fromEntries(found.headers), ...PAGE_HEADERS },
    });
  });
}
