import { globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const LIBRARY = dirname(fileURLToPath(import.meta.resolve('pdfjs-dist/package.json')));

/** Character maps, symbol fonts and decoders of scanned pages, each with its licence. */
const RESOURCES = [
  'cmaps/*',
  'standard_fonts/{Foxit*,LICENSE_FOXIT}',
  'wasm/{*_nowasm_fallback.js,LICENSE*_JBIG2,LICENSE*_OPENJPEG}',
];

/** PDF.js asks for these files by name when a PDF needs them, so no import leads the bundler to them. */
export const pdfResources: Plugin = {
  name: 'pdf-resources',
  generateBundle() {
    for (const path of globSync(RESOURCES, { cwd: LIBRARY }))
      this.emitFile({
        type: 'asset',
        fileName: `pdf/${path.replaceAll('\\', '/')}`,
        source: readFileSync(join(LIBRARY, path)),
      });
  },
};
