import { execFileSync } from 'node:child_process';
import type { Figures } from './measure.ts';
import { COMPARED_SIZE, options } from './options.ts';

/** Runs one part of another checkout's own benchmark with this run's seed, and reads the tables that it prints. */
export function figuresOf(checkout: string, part: string): Figures {
  const flags = ['--only', part, '--sizes', COMPARED_SIZE, '--seed', options.seed].map(String);
  const printed = execFileSync(
    process.execPath,
    ['e2e/bench/run.ts', ...flags, ...(options.cpu ? ['--cpu'] : [])],
    { cwd: checkout, encoding: 'utf8', stdio: ['ignore', 'pipe', 2] },
  );
  const rows = printed.matchAll(/^\| (.+?) \| ([\d,.]+) \|/gm);
  return Object.fromEntries(
    rows.map(([, name, value]) => [name, Number(value.replaceAll(',', ''))]),
  );
}
