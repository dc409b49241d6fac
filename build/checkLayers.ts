// Part of `npm run lint`. Imports of types count too, since a reader has to follow them.
import { globSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { parseSync } from 'oxc-parser';
import { type Import, layerFaults } from './layers.ts';

const root = join(import.meta.dirname, '..');

function importsOf(from: string): Import[] {
  const source = readFileSync(join(root, from), 'utf8');
  const { staticImports, staticExports, dynamicImports } = parseSync(from, source).module;
  const requests = [
    ...[...staticImports, ...staticExports.flatMap(({ entries }) => entries)].map(
      ({ moduleRequest }) => moduleRequest?.value ?? '',
    ),
    ...dynamicImports.map(({ moduleRequest: { start, end } }) => source.slice(start + 1, end - 1)),
  ];
  return [...new Set(requests)].flatMap((request) => {
    if (request.startsWith('#')) return { from, to: request.slice(1) };
    return request.startsWith('.') ? { from, to: posix.join(from, '..', request) } : [];
  });
}

const files = globSync('{shared,electron,renderer}/**/*.{ts,tsx}', { cwd: root })
  .map((file) => file.replaceAll(sep, '/'))
  .filter((file) => !/(\.test|\/testing)\.ts$/.test(file));

const faults = layerFaults(files.flatMap(importsOf));
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
