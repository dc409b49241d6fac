// Installs and builds whatever a checkout lacks. It talks on stderr, because stdout carries results.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

export const root = dirname(import.meta.dirname);
export const isCheckout = existsSync(join(root, 'renderer'));

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
export const nodeIsRecent = major > 22 || (major === 22 && minor >= 14);

const ELECTRON_DOWNLOAD_MS = 300_000;

/** @returns {string} The binary of the npm package `node`. */
export function recentNode() {
  const manifest = createRequire(import.meta.url).resolve('node/package.json');
  return join(dirname(manifest), readJson(manifest).bin.node);
}

/** @param {string} path */
function readJson(path) {
  return JSON.parse(readFileSync(path, 'utf8'));
}

/** @returns {boolean} */
function packagesAreInstalled() {
  const record = join(root, 'node_modules/.package-lock.json');
  if (!existsSync(record)) return false;
  const { packages } = readJson(record);
  const { dependencies, devDependencies } = readJson(join(root, 'package.json'));
  const pinned = Object.entries({ ...dependencies, ...devDependencies });
  return (
    pinned.every(([name, version]) => packages[`node_modules/${name}`]?.version === version) &&
    existsSync(recentNode())
  );
}

/** @returns {boolean} */
function buildIsFresh() {
  const built = statSync(join(root, 'dist/built'), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const sources = ['shared', 'electron', 'renderer', 'build', 'docs'].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((path) =>
      join(folder, path),
    ),
  );
  return [...sources, 'package.json'].every((path) => statSync(join(root, path)).mtimeMs <= built);
}

/**
 * @param {string} doing
 * @param {string} command
 * @param {string[]} [args] Without them, the command is a line for the shell.
 */
function run(doing, command, args) {
  console.error(`${doing}…`);
  const { status } = spawnSync(command, args ?? [], {
    cwd: root,
    shell: !args,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) {
    console.error(`${doing} failed; the messages above say why.`);
    process.exit(1);
  }
}

/** @returns {void} */
export function setUp() {
  // `npm ci` would first delete the Node that is running, which Windows refuses.
  const install = process.execPath.startsWith(join(root, 'node_modules'))
    ? 'install --no-save'
    : 'ci';
  if (!packagesAreInstalled())
    run('Installing packages', `npm ${install} --include=dev --loglevel=error`);
  if (!buildIsFresh()) run('Building Arbiter', recentNode(), ['build/bundle.ts']);
}

/** A failure is not fatal: Arbiter then opens in the browser, and says why. */
function downloadElectron() {
  const electron = join(root, 'node_modules/electron');
  if (existsSync(join(electron, 'path.txt')) || process.env.ELECTRON_SKIP_BINARY_DOWNLOAD) return;
  console.error('Downloading Electron…');
  spawnSync(recentNode(), [join(electron, 'install.js')], {
    stdio: 'ignore',
    timeout: ELECTRON_DOWNLOAD_MS,
  });
}

if (process.argv[1] === import.meta.filename) {
  setUp();
  if (process.argv.includes('--electron')) downloadElectron();
}
