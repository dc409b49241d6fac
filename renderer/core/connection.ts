import type { CommandName, Input, Output } from '#shared/contract/index.ts';
import type {
  CoreEvent,
  DesktopBridge,
  HostMessage,
  Reply,
  Request,
  Transport,
} from '#shared/contract/messages.ts';
import { PendingCalls } from '#shared/contract/pending.ts';
import { Refusal } from '#shared/refusal.ts';
import { Signal } from './signal.ts';

const RECONNECT_MS = 1000;
export const LOST_HOST = 'Arbiter is no longer running behind this page. Start it again to go on.';

export const connected = new Signal(true);

function socketTransport(): Transport & { ready: Promise<unknown> } {
  const pending = new PendingCalls();
  const listeners: ((event: CoreEvent) => void)[] = [];
  const emit = (event: CoreEvent): void => listeners.forEach((listener) => listener(event));
  let answered = false;

  function connect(): WebSocket {
    const next = new WebSocket(
      `ws://${location.host}${location.pathname.replace(/[^/]*$/, 'core')}`,
    );
    next.addEventListener('open', () => {
      if (connected.get()) return;
      connected.set(true);
      emit({ type: 'changed' });
    });
    next.addEventListener('message', ({ data }) => {
      const message: HostMessage = JSON.parse(data);
      answered ||= 'reply' in message;
      if ('reply' in message) pending.settle(message.id, message.reply);
      // The core may open the campaign after the page has asked. Until an answer, none is stale.
      else if (answered || message.event.type === 'progress') emit(message.event);
    });
    next.addEventListener('close', () => {
      connected.set(false);
      pending.failAll(LOST_HOST);
      emit({ type: 'progress', progress: null });
      setTimeout(() => (socket = connect()), RECONNECT_MS);
    });
    return next;
  }
  let socket = connect();

  return {
    ready: new Promise((resolve) => {
      for (const type of ['open', 'close']) socket.addEventListener(type, resolve);
    }),
    onEvent: (listener) => void listeners.push(listener),
    call: (request) =>
      pending.send((id) => {
        const post = (): void => socket.send(JSON.stringify({ id, ...request }));
        if (socket.readyState === WebSocket.OPEN) post();
        else if (socket.readyState === WebSocket.CONNECTING) socket.addEventListener('open', post);
        else pending.failAll(LOST_HOST);
      }),
  };
}

/** Present in the desktop app, absent in a browser. */
export const desktop = (window as { arbiter?: DesktopBridge }).arbiter;

const transport = desktop ? { ...desktop, ready: Promise.resolve() } : socketTransport();

/** Resolves when the requests made so far can go out, or have failed. */
export const { ready } = transport;

export const onEvent = (listener: (event: CoreEvent) => void): void => transport.onEvent(listener);
export const send = (request: Request): Promise<Reply> => transport.call(request);

export function valueOf<Name extends CommandName>(reply: Reply): Output<Name> {
  if (!reply.ok) throw new Refusal(reply.error.message, reply.error.code);
  return reply.value as Output<Name>;
}

/** Runs a command that no control waits for, such as the reads that fill a screen. */
export async function ask<Name extends CommandName>(
  command: Name,
  input: Input<Name>,
  run?: string,
): Promise<Output<Name>> {
  return valueOf(await send({ command, input, run }));
}

/** The answer to the last thing that the user did. */
export const latestCall = new Signal<Promise<unknown>>(Promise.resolve());

/** Runs a command for the user. Commands of one `run` are undone together. */
export function call<Name extends CommandName>(
  command: Name,
  input: Input<Name>,
  run?: string,
): Promise<Output<Name>> {
  const answer = ask(command, input, run);
  latestCall.set(answer);
  return answer;
}
