import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { attempt } from 'es-toolkit';

/** Looks without importing `electron`, because that would start a download. */
export function findElectron(): string | undefined {
  const [, binary] = attempt(() => {
    const folder = dirname(createRequire(import.meta.url).resolve('electron/package.json'));
    return join(folder, 'dist', readFileSync(join(folder, 'path.txt'), 'utf8'));
  });
  return binary && existsSync(binary) ? binary : undefined;
}
