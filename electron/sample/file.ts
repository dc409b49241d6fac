// Filling the sample takes a second, so the build does it once, and users get a copy.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inNewFile } from '#electron/core/file/open.ts';

export const SAMPLE_NAME = 'The Salt Road';

/** This file and its bundle both lie two folders down. */
export const SAMPLE_FILE = join(import.meta.dirname, '../../dist/sample/sample.arbiter');

export function copySample(file: string): void {
  const content = readFileSync(SAMPLE_FILE);
  inNewFile(file, () => writeFileSync(file, content, { flush: true }));
}
