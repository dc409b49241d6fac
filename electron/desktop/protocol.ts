import { ReadableStream as NodeStream } from 'node:stream/web';
import { pathToFileURL } from 'node:url';
import { net, protocol } from 'electron';
import type { Channel } from '#electron/host/channels.ts';
import { PAGE_HEADERS } from '#electron/host/headers.ts';
import { RENDERER_FOLDER } from '#electron/host/layout.ts';
import { servePicture } from '#electron/host/pictures.ts';
import { SCHEME, servedFile, type Side, sideOf } from './policy.ts';

/** Must run before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    {
      scheme: SCHEME,
      // Without `stream`, sound and video wait for the whole file.
      privileges: {
        standard: true,
        secure: true,
        supportFetchAPI: true,
        stream: true,
        codeCache: true,
      },
    },
  ]);
}

const notFound = (): Response => new Response('Not found', { status: 404 });

async function appFile(url: string): Promise<Response> {
  const file = servedFile(url, RENDERER_FOLDER);
  const found = file && (await net.fetch(pathToFileURL(file).href).catch(() => undefined));
  if (!found) return notFound();
  return new Response(found.body, {
    headers: { ...Object.fromEntries(found.headers), ...PAGE_HEADERS },
  });
}

/** Must run after the app is ready. */
export function serveRenderer(channels: Record<Side, Channel>): void {
  protocol.handle(SCHEME, async (request: Request & { initiatorOrigin?: string }) => {
    const { url, initiatorOrigin = url } = request;
    const side = sideOf(url);
    // Both windows are in one session, and neither may load anything under the other's name.
    if (!side || sideOf(initiatorOrigin) !== side) return notFound();
    const path = new URL(url).pathname.slice(1);
    const picture = await servePicture(channels[side], path, request.headers.get('Range'));
    if (!picture) return appFile(url);
    return new Response(NodeStream.from(picture.body) as ReadableStream, picture);
  });
}
