import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

const BIND =
  "require('./sharpOnLinux.ts').bindSharpToItsOwnGlib(require('path').resolve('main.ts'));";
const DECODE = `
  const sharp = require('sharp');
  sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } }).png().toBuffer()
    .then((png) => sharp(png).resize(4).toBuffer({ resolveWithObject: true }))
    .then(({ info }) => process.stdout.write(String(info.width)))`;

/** Node with the system's GLib loaded first, as it is in Electron. */
const besideGlib = (script) =>
  spawnSync(process.execPath, ['--input-type=commonjs', '-e', script], {
    cwd: import.meta.dirname,
    env: { LD_PRELOAD: 'libgobject-2.0.so.0', G_DEBUG: 'fatal-criticals' },
    encoding: 'utf8',
  }).stdout;

test.runIf(process.platform === 'linux')('sharp decodes beside the system’s GLib', ({ skip }) => {
  skip(besideGlib(DECODE) === '4', 'This system has no GLib that clashes.');
  expect(besideGlib(BIND + DECODE)).toBe('4');
});
