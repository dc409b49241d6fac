// Usage: npm run build && npx node e2e/bench/import.ts [NOTES…]
// Times `arbiter import` on a vault with ten links a note, against bare better-sqlite3 on the same text.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median, randomInt, startCase } from 'es-toolkit';
import { Dice } from '../../shared/rules/dice/random.ts';
import { arbiter, root } from '../hosts.ts';
import { wordsOf } from './words.ts';

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [10_000, 100_000];
const seed = Number(process.env.SEED ?? randomInt(1, 1_000_000));
const wordsInNote = Number(process.env.WORDS ?? 300);
const LINKS_IN_NOTE = 10;
const FOLDERS = ['Characters', 'Locations', 'Factions', 'Lore', 'Journal'];
const RUNS = 3;

function writeVault(vault: string, size: number) {
  const dice = new Dice(seed);
  const word = wordsOf(dice);
  const notes = Array.from({ length: size }, (_, index) => ({
    folder: FOLDERS[index % FOLDERS.length],
    name: `${startCase(`${word()} ${word()}`)} ${index}`,
  }));
  const link = () => {
    const { folder, name } = dice.pick(notes);
    const forms = [
      `[[${name}]]`,
      `[[${name}|${word()}]]`,
      `[${word()}](${folder}/${encodeURI(name)}.md)`,
    ];
    return dice.pick(forms);
  };
  const paragraph = () =>
    `${Array.from({ length: wordsInNote / LINKS_IN_NOTE }, word).join(' ')}, ${link()}.`;
  for (const folder of FOLDERS) mkdirSync(join(vault, folder), { recursive: true });
  for (const { folder, name } of notes) {
    const front = `---\ntags: [tag${dice.roll(30)}, tag${dice.roll(30)}]\nstatus: ${word()}\n---\n`;
    writeFileSync(
      join(vault, folder, `${name}.md`),
      front + Array.from({ length: LINKS_IN_NOTE }, paragraph).join('\n\n'),
    );
  }
}

const REPORT_USAGE = `data:text/javascript,process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))`;

function run(script: string, ...args: string[]) {
  const start = performance.now();
  const { stdout, stderr, status } = spawnSync(
    process.execPath,
    ['--import', REPORT_USAGE, join(root, script), ...args],
    { encoding: 'utf8' },
  );
  const ms = performance.now() - start;
  if (status !== 0) throw new Error(stderr);
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(stderr);
  return {
    ...JSON.parse(stdout),
    ms,
    cpuMs: (userCPUTime + systemCPUTime) / 1000,
    mb: maxRSS / 1024,
  };
}

const typical = (runs, key: string) => median(runs.map((one) => one[key]));
const seconds = (runs, key: string) => `${(typical(runs, key) / 1000).toFixed(2)} s`;

console.log(`Seed ${seed}, ${wordsInNote} words a note, the median of ${RUNS} runs\n`);
console.log(
  '| Notes | Import | Bare | Ratio | Ratio of CPU time | Bare, inserts alone | Ratio to those | Peak memory |',
);
console.log(`|${'--:|'.repeat(8)}`);
for (const size of sizes) {
  const home = mkdtempSync(join(tmpdir(), 'arbiter-bench-'));
  const [vault, file] = [join(home, 'vault'), join(home, 'campaign.arbiter')];
  writeVault(vault, size);
  const [ours, bare] = [[], []];
  for (let count = 0; count < RUNS; count++) {
    bare.push(run('e2e/bench/bare-fts.ts', file, vault));
    rmSync(file);
    arbiter('new', file);
    ours.push(run('dist/node/cli.js', 'import', file, vault, '--json'));
    rmSync(file);
  }
  rmSync(home, { recursive: true });
  if (ours[0].links.resolved !== size * LINKS_IN_NOTE) throw new Error('Links were lost.');
  const ratio = (key: string, bareKey = key) =>
    `${(typical(ours, key) / typical(bare, bareKey)).toFixed(1)}×`;
  const cells = [
    size.toLocaleString('en'),
    seconds(ours, 'ms'),
    seconds(bare, 'ms'),
    ratio('ms'),
    ratio('cpuMs'),
    seconds(bare, 'insertMs'),
    ratio('ms', 'insertMs'),
    `${typical(ours, 'mb').toFixed(0)} MB`,
  ];
  console.log(`| ${cells.join(' | ')} |`);
}
