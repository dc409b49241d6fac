import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream/promises';
import { attempt } from 'es-toolkit';
import sirv from 'sirv';
import { type WebSocket, WebSocketServer } from 'ws';
import { MAX_MAP_BYTES } from '#shared/model/file.ts';
import type { HostMessage, NumberedRequest } from '#shared/contract/messages.ts';
import { type Channel, gameMasterChannel, playerChannel } from '#electron/host/channels.ts';
import type { Core } from '#electron/host/core.ts';
import { PAGE_HEADERS } from '#electron/host/headers.ts';
import { PLAYER_PAGE } from '#electron/host/layout.ts';
import { servePicture } from '#electron/host/pictures.ts';
import { isRequest } from '#electron/host/request.ts';
import { isAdmitted } from './guard.ts';

/** Room for the largest map, in base64. */
const MAX_MESSAGE_BYTES = MAX_MAP_BYTES * 1.4;
const POLICY_VIOLATION = 1008;

export type Assets = (request: IncomingMessage, response: ServerResponse) => void;

/** A token, and all that lies under it. */
interface Door {
  token: string;
  assets: Assets;
  channel: Channel;
}

export interface BrowserHost {
  url: string;
  close(): void;
}

const newToken = (): string => randomBytes(24).toString('base64url');

export function builtAssets(folder: string, token: string): Assets {
  // `dev` looks a file up when it is asked for, instead of listing them all at the start.
  const files = sirv(folder, { etag: true, dev: true });
  return (request, response) => {
    request.url = request.url?.slice(token.length + 1);
    response.setHeaders(new Map(Object.entries(PAGE_HEADERS)));
    files(request, response);
  };
}

function answer(door: Door, request: IncomingMessage, response: ServerResponse): void {
  const path = request.url?.slice(door.token.length + 2) ?? '';
  const picture = servePicture(door.channel, path, request.headers.range);
  if (!picture) return door.assets(request, response);
  picture
    .then(({ status, headers, body }) => pipeline(body, response.writeHead(status, headers)))
    // A video that seeks breaks off its request.
    .catch(() => response.destroy());
}

function attend(socket: WebSocket, channel: Channel): void {
  const send = (message: HostMessage): void => socket.send(JSON.stringify(message));
  socket.on(
    'close',
    channel.listen((event) => send({ event })),
  );
  socket.on('error', () => socket.terminate());
  socket.on('message', (data: Buffer) => {
    const [, request] = attempt<NumberedRequest, Error>(() => JSON.parse(data.toString()));
    if (!isRequest(request)) return socket.close(POLICY_VIOLATION, 'Not a request');
    channel.call(request).then(
      (reply) => send({ id: request.id, reply }),
      () => socket.close(POLICY_VIOLATION, 'Nested too deeply'),
    );
  });
}

/** Serves the app on loopback. Every address lies under a token: the game master's or the players'. */
export async function serve(
  core: Core,
  options: { assetsUnder(token: string): Assets | Promise<Assets>; port?: number },
): Promise<BrowserHost> {
  const { assetsUnder, port = 0 } = options;
  const makeDoor = async (channel: Channel): Promise<Door> => {
    const token = newToken();
    return { token, channel, assets: await assetsUnder(token) };
  };
  const players = await makeDoor(playerChannel(core));
  const gameMaster = await makeDoor(
    gameMasterChannel(core, () => addressOf(players) + PLAYER_PAGE),
  );

  const server = createServer();
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const addressOf = ({ token }: Door): string => `http://${host}/${token}/`;
  const doorFor = (request: IncomingMessage): Door | undefined =>
    [gameMaster, players].find(({ token }) => isAdmitted(request, host, token));

  server.on('request', (request, response) => {
    const door = doorFor(request);
    if (door) answer(door, request, response);
    else
      response
        .writeHead(403, { 'Content-Type': 'text/plain' })
        .end('Open the address that Arbiter printed when it started.');
  });

  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  server.on('upgrade', (request, connection, head) => {
    connection.on('error', () => connection.destroy());
    const door = doorFor(request);
    if (door)
      sockets.handleUpgrade(request, connection, head, (socket) => attend(socket, door.channel));
    else connection.end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });

  return {
    url: addressOf(gameMaster),
    close() {
      for (const socket of sockets.clients) socket.terminate();
      server.close().closeAllConnections();
    },
  };
}
