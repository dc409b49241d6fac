import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { attempt } from 'es-toolkit';
import sirv from 'sirv';
import { type WebSocket, WebSocketServer } from 'ws';
import type { CoreEvent, HostMessage, NumberedRequest } from '../../shared/contract/messages.ts';
import type { Core } from '../host/core.ts';
import { PAGE_HEADERS } from '../host/headers.ts';
import { isRequest } from '../host/request.ts';
import { isAdmitted } from './guard.ts';

/** Room for the largest roster file, in base64. */
const MAX_MESSAGE_BYTES = 150 * 2 ** 20;
const POLICY_VIOLATION = 1008;

type Assets = (request: IncomingMessage, response: ServerResponse) => void;

export interface BrowserHost {
  url: string;
  close(): void;
}

export const newToken = (): string => randomBytes(24).toString('base64url');

export function builtAssets(folder: string, token: string): Assets {
  const files = sirv(folder, { etag: true });
  return (request, response) => {
    request.url = request.url?.slice(token.length + 1);
    response.setHeaders(new Map(Object.entries(PAGE_HEADERS)));
    files(request, response);
  };
}

function attend(socket: WebSocket, core: Core): void {
  const send = (message: HostMessage): void => socket.send(JSON.stringify(message));
  const forward = (event: CoreEvent): void => send({ event });
  core.on('event', forward);
  socket.on('close', () => core.off('event', forward));
  socket.on('error', () => socket.terminate());
  socket.on('message', (data: Buffer) => {
    const [, request] = attempt<NumberedRequest, Error>(() => JSON.parse(data.toString()));
    if (!isRequest(request)) return socket.close(POLICY_VIOLATION, 'Not a request');
    core.call(request).then(
      (reply) => send({ id: request.id, reply }),
      () => socket.close(POLICY_VIOLATION, 'Nested too deeply'),
    );
  });
}

/** Serves the app on loopback. Every address lies under the token. */
export async function serve(
  core: Core,
  options: { token: string; assets: Assets; port?: number },
): Promise<BrowserHost> {
  const { token, assets, port = 0 } = options;
  const server = createServer();
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;

  server.on('request', (request, response) => {
    if (isAdmitted(request, host, token)) assets(request, response);
    else
      response
        .writeHead(403, { 'Content-Type': 'text/plain' })
        .end('Open the address that Arbiter printed when it started.');
  });

  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  server.on('upgrade', (request, connection, head) => {
    connection.on('error', () => connection.destroy());
    if (isAdmitted(request, host, token))
      sockets.handleUpgrade(request, connection, head, (socket) => attend(socket, core));
    else connection.end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });

  return {
    url: `http://${host}/${token}/`,
    close() {
      for (const socket of sockets.clients) socket.terminate();
      server.close().closeAllConnections();
    },
  };
}
