import { dirname, join } from 'node:path';
import react from '@vitejs/plugin-react';
import type { InlineConfig } from 'vite';
import { PLAYER_PAGE } from '../electron/host/layout.ts';

export const root = dirname(import.meta.dirname);

/** Each build lists the libraries that it bundles, for `licences.ts`. */
const license = { fileName: 'licences.json' };

export const rendererConfig: InlineConfig = {
  configFile: false,
  root: join(root, 'renderer'),
  base: './',
  logLevel: 'warn',
  plugins: [react()],
  build: {
    license,
    outDir: join(root, 'dist/renderer'),
    emptyOutDir: true,
    rolldownOptions: {
      input: ['index.html', PLAYER_PAGE].map((page) => join(root, 'renderer', page)),
    },
    // The first with light-dark(), which the colours rely on.
    target: ['chrome123', 'firefox128', 'safari18'],
    reportCompressedSize: false,
    // The limit is meant for pages that travel over a network.
    chunkSizeWarningLimit: 2000,
  },
};

/** The script and styles of an exported site. A page on disk cannot load modules. */
export const siteConfig: InlineConfig = {
  configFile: false,
  root,
  logLevel: 'warn',
  build: {
    license,
    outDir: 'dist/site',
    target: rendererConfig.build?.target,
    lib: {
      entry: 'renderer/transfer/site/search.ts',
      formats: ['iife'],
      name: 'site',
      fileName: () => 'site.js',
      cssFileName: 'site',
    },
  },
};

export function nodeConfig(
  outDir: string,
  format: 'es' | 'cjs',
  input: Record<string, string>,
): InlineConfig {
  const fileNames = format === 'es' ? '[name].js' : '[name].cjs';
  return {
    configFile: false,
    root,
    logLevel: 'warn',
    ssr: { noExternal: true, external: ['electron', 'better-sqlite3'] },
    build: {
      license,
      ssr: true,
      outDir,
      emptyOutDir: true,
      target: 'node22',
      rolldownOptions: {
        input,
        external: ['bufferutil', 'utf-8-validate'],
        output: { format, entryFileNames: fileNames, chunkFileNames: 'part-[hash].js' },
      },
    },
  };
}
