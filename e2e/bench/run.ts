// Usage: npm run bench [-- SIZE…]. The first size is what the others are compared with.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { median, randomInt } from 'es-toolkit';
import { findBrowser } from '../../build/browser.ts';
import { arbiter } from '../hosts.ts';
import { rosterFile } from './roster.ts';
import { timeScreens } from './screen.ts';

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [100, 10_000, 100_000];
// A new seed each run keeps the inputs ones that nothing was tuned to.
const seed = Number(process.env.SEED ?? randomInt(1, 1_000_000));

function time(...args: string[]) {
  const start = performance.now();
  arbiter(...args);
  return performance.now() - start;
}
const typical = (...args: string[]) => median([1, 2, 3, 4, 5].map(() => time(...args)));

const home = mkdtempSync(join(tmpdir(), 'arbiter-bench-'));
const browser = await chromium.launch({ executablePath: findBrowser() });
const results = [];
for (const size of sizes) {
  console.error(`Timing ${size} NPCs…`);
  const [file, source] = [join(home, `${size}.arbiter`), join(home, 'roster.csv')];
  const { csv, rows } = rosterFile(size, seed);
  const words = [
    ...new Set(rows.flatMap((row, index) => (index < 5 ? row.Notes.split(' ') : []))),
  ].filter((word) => /^[a-z]{6,}$/.test(word));
  writeFileSync(source, csv);
  arbiter('new', file);
  const jobs = {
    '`import`': time('import', file, source),
    '`export`': time('export', file, join(home, 'out.csv')),
    '`check`': time('check', file),
  };
  const commands = {
    '`search`': typical('search', file, words[0]),
    '`call entry.get`': typical('call', file, 'entry.get', '{"id":90}'),
  };
  const { times, longestTasks } = await timeScreens(browser, home, file, words);
  results.push({ size, times: { ...times, ...commands }, jobs, longestTasks });
  rmSync(file);
}
await browser.close();
rmSync(home, { recursive: true });

function table(
  title: string,
  part: string,
  cell: (value: number, first: number, size: number) => string,
) {
  console.log(
    `\n| ${title} | ${sizes.map((size) => `${size.toLocaleString('en')} NPCs`).join(' | ')} |`,
  );
  console.log(`|---|${'--:|'.repeat(sizes.length)}`);
  for (const name of Object.keys(results[0][part])) {
    console.log(
      `| ${name} | ${results.map((result) => cell(result[part][name], results[0][part][name], result.size)).join(' | ')} |`,
    );
  }
}

console.log(`Seed ${seed}`);
table('Action', 'times', (ms, first, size) =>
  size === sizes[0] ? `${ms.toFixed(0)} ms` : `${(ms / first).toFixed(1)}×`,
);
table('Whole-campaign job, for each NPC', 'jobs', (ms, _, size) => `${(ms / size).toFixed(2)} ms`);
table('Longest task on the page', 'longestTasks', (ms) => (ms === 0 ? 'under 50 ms' : `${ms} ms`));
