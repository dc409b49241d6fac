// Installs Arbiter as a user would, and runs it on every Node that is on PATH. Needs the npm registry.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { pickBy, sortBy, uniqBy } from 'es-toolkit';
import which from 'which';
import { ROSTER } from '../app.ts';
import { root } from '../hosts.ts';
import { exploreSample, test } from './scratch.ts';

test.skip(process.platform === 'win32', 'It starts npm and arbiter without a shell.');

const found = which.sync('node', { all: true }).map((path) => ({
  path,
  major: Number.parseInt(execFileSync(path, ['-p', 'process.versions.node'], { encoding: 'utf8' })),
}));
const nodes = sortBy(
  uniqBy(found, ({ major }) => major),
  ['major'],
).filter(({ major }) => major >= 20);

/** A user's shell: this Node first, and nothing that npm sets for the scripts of the checkout. */
function shellOf(node: string, folder: string) {
  const others = (process.env.PATH ?? '')
    .split(delimiter)
    .filter((part) => !part.includes('node_modules'));
  const env = {
    ...pickBy(
      process.env,
      (_value, name) =>
        !/^(npm_(package|lifecycle|config_local|config_allow)|INIT_CWD)/.test(String(name)),
    ),
    PATH: [dirname(node), ...others].join(delimiter),
    ARBITER_HOME: folder,
    // What `xdg-open` runs, so that no window opens.
    BROWSER: 'true',
  };
  return { cwd: folder, env, encoding: 'utf8' } as const;
}

function tarball(folder: string) {
  execFileSync('npm', ['pack', '--pack-destination', folder], { cwd: root, stdio: 'pipe' });
  return join(folder, readdirSync(folder)[0]);
}

const SOURCES = {
  'the tarball': tarball,
  'the last commit, by its git URL': () => `git+${pathToFileURL(root).href}`,
};

for (const [title, sourceIn] of Object.entries(SOURCES)) {
  const majors = nodes.map(({ major }) => major).join(' and ');
  test(`installed from ${title}, arbiter works on Node ${majors}`, async ({ folder, page }) => {
    execFileSync(
      'npm',
      ['install', '--prefix', '.', sourceIn(folder)],
      shellOf(nodes[0].path, folder),
    );
    const command = join(folder, 'node_modules/.bin/arbiter');

    for (const { path, major } of nodes) {
      const shell = shellOf(path, folder);
      const arbiter = (...args: string[]) => execFileSync(command, args, shell);
      const json = (...args: string[]) => JSON.parse(arbiter(...args));
      const file = `Node ${major}.arbiter`;

      arbiter('new', file, '--sample');
      expect(json('search', file, 'tessaly', '--json')[0].name).toBe('Tessaly');
      expect(json('import', file, ROSTER, '--json').created.npc).toBeGreaterThan(0);
      expect(json('call', file, 'campaign.get').name).toBeTruthy();
      expect(arbiter('calc', '--list')).toContain('sicarius');
      arbiter('export', file, `site ${major}`, '--format', 'html');
      expect(readdirSync(join(folder, `site ${major}`))).toContain('index.html');
      expect(arbiter('check', file)).toContain('is sound');

      const app = spawn(command, { ...shell, stdio: ['ignore', 'pipe', 'ignore'] });
      const exited = once(app, 'exit');
      try {
        const [url] = await once(createInterface({ input: app.stdout }), 'line');
        await exploreSample(page, url);
      } finally {
        app.kill();
      }
      expect(await exited).toEqual([0, null]);
    }
  });
}
