// Looks into a packaged app and runs its core on plain Node. Electron itself is never started.
// PACKAGED_RESOURCES names a real package's resources folder; without it, a stand-in is packaged.
import { createRequire } from 'node:module';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { extractAll } from '@electron/asar';
import { expect } from '@playwright/test';
import { builtAssets, serve } from '#electron/browser/server.ts';
import { outsideArchive } from '#electron/desktop/policy.ts';
import { bindSharpToItsOwnGlib } from '#electron/desktop/sharpOnLinux.ts';
import { Core } from '#electron/host/core.ts';
import { root } from '../hosts.ts';
import { exploreSample, test } from './scratch.ts';

/** How Electron's binary marks its fuses: a sentinel, a version, their number, then a digit each. */
const FUSE_HEADER = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x08';
const DEFAULT_FUSES = '10110001';

function packageStandIn(folder: string) {
  const electronDist = join(folder, 'electron');
  mkdirSync(join(electronDist, 'resources'), { recursive: true });
  writeFileSync(join(electronDist, 'electron'), FUSE_HEADER + DEFAULT_FUSES);
  execFileSync(
    process.execPath,
    [
      'node_modules/electron-builder/cli.js',
      '--config=build/packages.ts',
      '--linux=dir',
      `-c.electronDist=${electronDist}`,
      `-c.directories.output=${join(folder, 'out')}`,
    ],
    { cwd: root, stdio: 'inherit', env: { ...process.env, NO_UPDATE_NOTIFIER: '1' } },
  );
  const [unpacked] = readdirSync(join(folder, 'out')).filter((name) => name.endsWith('unpacked'));
  const app = join(folder, 'out', unpacked);
  // Only the archive's integrity and loading from the archive alone are on.
  expect(readFileSync(join(app, 'arbiter-desktop'), 'latin1')).toBe(`${FUSE_HEADER}00001100`);
  return join(app, 'resources');
}

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll('\\', '/'));

const NEEDED =
  /^(package\.json|build\/icon\.png|dist\/renderer\/pdf\/.*|dist\/[\w-]+\/.*\.([cm]?js|css|html|md|png|svg|woff2)|node_modules\/better-sqlite3\/(LICENSE|package\.json|lib\/.*\.js))$/;
const SHARP = /^node_modules\/(sharp|@img|detect-libc|semver)\//;

test('the package holds what it needs and no more, and its core runs', async ({ folder, page }) => {
  const given = process.env.PACKAGED_RESOURCES;
  test.skip(!given && process.platform !== 'linux', 'The stand-in is a Linux app.');
  const resources = given ? resolve(root, given) : packageStandIn(folder);
  const archive = join(resources, 'app.asar');
  const app = join(folder, 'extracted');
  extractAll(archive, app);

  const files = filesIn(app);
  const built = filesIn(join(root, 'dist')).map((path) => `dist/${path}`);
  expect(built.filter((path) => !files.includes(path))).toEqual([
    'dist/built',
    'dist/node/cli.cjs',
  ]);
  expect(files.filter((path) => !NEEDED.test(path) && !SHARP.test(path))).toEqual([
    'dist/sample/sample.arbiter',
    `node_modules/better-sqlite3/prebuilds/${process.platform}-${process.arch}.node`,
  ]);
  const worker = outsideArchive(join(archive, 'dist/node/worker.cjs'));
  if (process.platform === 'linux') bindSharpToItsOwnGlib(worker);
  const unpacked = createRequire(worker);
  expect(unpacked.resolve('sharp')).toContain('app.asar.unpacked');
  expect(unpacked('sharp').versions.vips).toBeDefined();
  const { main, productName } = JSON.parse(readFileSync(join(app, 'package.json'), 'utf8'));
  expect([existsSync(join(app, main)), productName]).toEqual([true, 'Arbiter']);

  process.env.ARBITER_HOME = folder;
  const core = new Core(outsideArchive(join(archive, dirname(main), 'worker.cjs')));
  const host = await serve(core, {
    assetsUnder: (token) => builtAssets(join(app, 'dist/renderer'), token),
  });
  try {
    await exploreSample(page, host.url);
    const out = join(folder, 'site');
    const input = { format: 'html', out };
    expect(await core.call({ command: 'transfer.export', input })).toMatchObject({ ok: true });
    expect(filesIn(out)).toContain('site.js');
    const ask = (command: string) => core.call({ command, input: {} });
    await ask('backup.start');
    await expect
      .poll(() => ask('backup.list'))
      .toMatchObject({
        value: {
          backups: expect.arrayContaining([expect.objectContaining({ occasion: 'request' })]),
        },
      });
  } finally {
    host.close();
    await core.stop();
  }
});
