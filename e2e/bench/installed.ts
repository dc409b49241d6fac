// Arbiter as its package installs it. In a checkout, every command also checks that the build is fresh.
import { cpSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { root } from '../hosts.ts';

export const home = mkdtempSync(join(tmpdir(), 'arbiter-bench-'));
process.env.ARBITER_HOME = home;
process.on('exit', () => rmSync(home, { recursive: true, force: true }));

const folder = join(home, 'app');
for (const path of [...manifest.files, 'package.json'])
  cpSync(join(root, path), join(folder, path), { recursive: true });
symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'), 'junction');

export const ARBITER = join(folder, manifest.bin.arbiter);
export const WORKER = join(folder, 'dist/node/worker.cjs');
