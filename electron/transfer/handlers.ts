import type { Handlers } from '#electron/core/handler.ts';
import { uploadHandlers } from './source/uploads.ts';

// Loaded on first use, so that no other command waits for the parsers.
const importing = (): Promise<typeof import('./import.ts')> => import('./import.ts');
const exporting = (): Promise<typeof import('./export.ts')> => import('./export.ts');

export const transferHandlers: Handlers<'transfer.' | 'upload.'> = {
  ...uploadHandlers,
  'transfer.preview': { prepare: async (...given) => (await importing()).preview(...given) },
  'transfer.import': { prepare: async (...given) => (await importing()).importAll(...given) },
  'transfer.paste': {
    async prepare(_context, { html }) {
      const markdown = (await import('./html/pasted.ts')).pastedMarkdown(html);
      return () => markdown;
    },
  },
  'transfer.exportPreview': { prepare: async (...given) => (await exporting()).preview(...given) },
  'transfer.export': { prepare: async (...given) => (await exporting()).exportAll(...given) },
};
