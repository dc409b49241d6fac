import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { WebSocket } from 'ws';
import { PendingCalls } from '#shared/contract/pending.ts';

export const COMMAND_LINE = join(import.meta.dirname, '../../dist/node/cli.cjs');

export const commandLine = (...args: string[]) =>
  spawnSync(process.execPath, [COMMAND_LINE, ...args], { encoding: 'utf8' });

/** The built app in a process of its own, asked as a window asks it. `through` is a program that starts it. */
export async function startHost(file: string, through: string[] = []) {
  const [program, ...args] = [...through, process.execPath, COMMAND_LINE, 'serve', file];
  const child = spawn(program, args, {
    env: { ...process.env, ARBITER_HOME: dirname(file) },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const [url] = await Promise.race([
    once(createInterface({ input: child.stdout }), 'line'),
    exited.then(() => [undefined]),
  ]);
  if (!url) throw new Error(`Arbiter did not open ${file}.`);

  const pending = new PendingCalls();
  const socket = new WebSocket(url.replace('http', 'ws'));
  socket.on('message', (data: Buffer) => {
    const { id, reply } = JSON.parse(data.toString());
    if (reply) pending.settle(id, reply);
  });
  socket.on('error', () => socket.terminate());
  socket.on('close', () => pending.failAll('killed'));
  await once(socket, 'open');

  return {
    ask: (command: string, input: object = {}) =>
      pending.send((id) => {
        if (socket.readyState === WebSocket.OPEN)
          socket.send(JSON.stringify({ id, command, input }));
        else pending.failAll('killed');
      }),
    async kill() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}
