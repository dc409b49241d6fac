import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { median } from 'es-toolkit';
import { options } from './options.ts';

/** Milliseconds, or megabytes where the name says so, by the name of a table's row. */
export type Figures = Record<string, number>;

function now() {
  const { user, system } = process.cpuUsage();
  return options.cpu ? (user + system) / 1000 : performance.now();
}

export async function time(work: () => unknown) {
  const start = now();
  await work();
  return now() - start;
}

export async function medianOf(runs: number, one: (index: number) => number | Promise<number>) {
  const times = [];
  while (times.length < runs) times.push(await one(times.length));
  return median(times);
}

const REPORT_USAGE = ['--require', join(import.meta.dirname, 'report-usage.cjs')];
const usageIn = (stderr: string) => JSON.parse(stderr.trim().split('\n').at(-1));

/** Runs a script to its end. The time includes starting Node. */
export function runScript(script: string, ...args: string[]) {
  const start = performance.now();
  const { stdout, stderr, status } = spawnSync(
    process.execPath,
    [...REPORT_USAGE, script, ...args],
    { encoding: 'utf8' },
  );
  const elapsed = performance.now() - start;
  if (status !== 0) throw new Error(stderr);
  const { maxRSS, userCPUTime, systemCPUTime } = usageIn(stderr);
  const ms = options.cpu ? (userCPUTime + systemCPUTime) / 1000 : elapsed;
  return { stdout, ms, megabytes: maxRSS / 1024 };
}

/** Starts a script that prints its address. Stopping it gives the most memory that it held. */
export async function startServer(script: string, ...args: string[]) {
  const server = spawn(process.execPath, [...REPORT_USAGE, script, ...args]);
  const [stderr, exited] = [text(server.stderr), once(server, 'exit')];
  const kill = () => server.kill();
  process.once('exit', kill);
  for await (const line of createInterface({ input: server.stdout })) {
    const url = /http:\/\/127\.0\.0\.1:\d+[\w/-]*/.exec(line)?.[0];
    if (!url) continue;
    server.stdout.resume();
    return {
      url,
      async stop() {
        process.off('exit', kill);
        kill();
        const [code] = await exited;
        return code === 0 ? usageIn(await stderr).maxRSS / 1024 : NaN;
      },
    };
  }
  throw new Error(await stderr);
}
