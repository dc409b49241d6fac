import { dirname, join } from 'node:path';
import react from '@vitejs/plugin-react';
import type { InlineConfig } from 'vite';
import { PLAYER_PAGE } from '#electron/host/layout.ts';
import { pdfResources } from './pdfResources.ts';
import { unusedStyles } from './unusedStyles.ts';

export const root = dirname(import.meta.dirname);

/** Each build lists the libraries that it bundles, for `licences.ts`. */
const license = { fileName: 'licences.json' };

/** The builds run side by side, so each would report the others' time as its own. */
const checks = { bundlerTimings: false };

/** Importing one name from a feature's `index.ts` must not bring in all that it exports. */
const treeshake = {
  moduleSideEffects: [{ test: /renderer.features.\w+\W(?!main\.)\w+\.tsx?$/, sideEffects: false }],
};

/**
 * Left alone, the bundler makes a file for each set of screens that share a module, and an entry's
 * page needs over a hundred. So the first screen, that page, the other common parts and each game's
 * rules are a file each. The formula language is large, and stays with the screens that use it.
 */
const codeSplitting = {
  groups: [
    { name: 'start', tags: ['$initial' as const] },
    { name: 'entry', test: /EntryScreen/ },
    {
      name: 'common',
      test: /@mantine|@tabler|es-toolkit|renderer.(core|ui)\W|shared.(?!rules.systems|ownSystems|expression|queries)/,
      minShareCount: 2,
    },
    { name: (path: string) => /shared.rules.systems.(\w+)[\\/]/.exec(path)?.[1] },
  ],
};

export const rendererConfig: InlineConfig = {
  configFile: false,
  root: join(root, 'renderer'),
  base: './',
  logLevel: 'warn',
  plugins: [react(), pdfResources, unusedStyles],
  // A worker of the default format is one file, with every rule system in it.
  worker: { format: 'es' },
  build: {
    license,
    outDir: join(root, 'dist/renderer'),
    emptyOutDir: false,
    rolldownOptions: { checks, treeshake, output: { codeSplitting } },
    // One stylesheet, so that the order of its rules does not depend on which screen opens first.
    cssCodeSplit: false,
    // The first with light-dark(), which the colours rely on.
    target: ['chrome123', 'firefox128', 'safari18'],
    reportCompressedSize: false,
    // The limit is meant for pages that travel over a network.
    chunkSizeWarningLimit: 2000,
  },
};

/** Built apart, so that the game master's page starts from one script and not from shared pieces. */
export const playerPageConfig: InlineConfig = {
  ...rendererConfig,
  plugins: [react()],
  build: {
    ...rendererConfig.build,
    license: { fileName: 'player-licences.json' },
    rolldownOptions: { checks, treeshake, input: join(root, 'renderer', PLAYER_PAGE) },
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
      entry: 'renderer/features/transfer/site/search.ts',
      formats: ['iife'],
      name: 'site',
      fileName: () => 'site.js',
      cssFileName: 'site',
    },
  },
};

/**
 * CommonJS, because importing one of Node's own modules loads all that it offers, such as a whole
 * HTTP client with `node:http`, where `require` loads what is used.
 */
export function nodeConfig(outDir: string, input: Record<string, string>): InlineConfig {
  return {
    configFile: false,
    root,
    logLevel: 'warn',
    ssr: { noExternal: true, external: ['electron', 'better-sqlite3', 'sharp'] },
    build: {
      license,
      ssr: true,
      outDir,
      target: 'node22',
      rolldownOptions: {
        input,
        external: ['bufferutil', 'utf-8-validate'],
        output: {
          format: 'cjs',
          strict: true,
          // Node reads and checksums the source at each start, and does so fastest in ASCII.
          charset: 'ascii',
          comments: false,
          entryFileNames: '[name].cjs',
          chunkFileNames: 'part-[hash].cjs',
        },
      },
    },
  };
}
