// Electron on Linux has the system's GLib loaded, and sharp's libvips carries another. Left alone, sharp
// hands the objects of one to the other, which crashes on some systems (electron/electron#46323).
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { constants } from 'node:os';
import { dirname, join } from 'node:path';
import { attempt } from 'es-toolkit';

/** Must run before any thread loads sharp, and holds for them all. `from` is a file that can require it. */
export function bindSharpToItsOwnGlib(from: string): void {
  const { resolve } = createRequire(from);
  const { RTLD_NOW, RTLD_DEEPBIND } = constants.dlopen;
  // First and in the ordinary way, so that it allocates as Electron does. It is no addon, so this
  // throws, but it is marked to stay loaded.
  const libvips = resolve(`@img/sharp-libvips-linux-${process.arch}/binary`);
  attempt(() => process.dlopen({ exports: {} }, libvips, RTLD_NOW));
  const folder = join(dirname(resolve(`@img/sharp-linux-${process.arch}/package`)), 'lib');
  for (const addon of readdirSync(folder).filter((name) => name.endsWith('.node')))
    process.dlopen({ exports: {} }, join(folder, addon), RTLD_NOW | RTLD_DEEPBIND);
}
