import { existsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Output, Parsed } from '../../shared/contract/index.ts';
import {
  type ExportFormat,
  type ExportPreview,
  IMPORT_LIMITS,
} from '../../shared/contract/transfer.ts';
import { onFile } from '../campaign/file/failures.ts';
import type { Context } from '../campaign/handler.ts';
import { typedPath } from '../host/folders.ts';
import { contentsOf, withheldFrom } from './out/contents.ts';
import { type AddFile, writeFile, writeFolder } from './out/disk.ts';
import { type Errand, errandFor } from './out/errand.ts';
import { safeName } from './out/names.ts';
import { assertApartFromCampaigns } from './out/target.ts';

type Writer =
  | { file(errand: Errand, write: (text: string) => void): void }
  | { folder(errand: Errand, add: AddFile): void };

/** `ending` follows the title in the name that is suggested. */
const FORMATS: Record<ExportFormat, { ending: string; load(): Promise<Writer> }> = {
  json: {
    ending: '.json',
    load: async () => ({ file: (await import('./archive/export.ts')).exportArchive }),
  },
  csv: {
    ending: ' roster.csv',
    load: async () => ({ file: (await import('./roster/write.ts')).writeRoster }),
  },
  markdown: {
    ending: ' vault',
    load: async () => ({ folder: (await import('./vault/write.ts')).writeVault }),
  },
  html: {
    ending: ' site',
    load: async () => ({ folder: (await import('./site/write.ts')).writeSite }),
  },
};

export function preview(
  context: Context,
  choice: Parsed<'transfer.exportPreview'>,
): () => ExportPreview {
  return () => {
    const errand = errandFor(context, choice);
    const title = safeName(errand.title) + (choice.ids || choice.query ? ' selection' : '');
    const [folder, { ending }] = [dirname(context.store.database.name), FORMATS[choice.format]];
    let name = title + ending;
    for (let number = 2; existsSync(join(folder, name)); number++)
      name = `${title} (${number})${ending}`;
    const withheld = choice.players
      ? withheldFrom(errand, errandFor(context, { ...choice, players: false }), choice.format)
      : [];
    return { ...contentsOf(errand, choice.format), withheld, folder, name };
  };
}

export async function exportAll(
  context: Context,
  { overwrite, ...choice }: Parsed<'transfer.export'>,
): Promise<() => Output<'transfer.export'>> {
  const writer = await FORMATS[choice.format].load();
  const out = typedPath(choice.out);
  return () => {
    const errand = errandFor(context, choice);
    onFile(out, () => assertApartFromCampaigns(out, context.store.database.name));
    if ('file' in writer) writeFile(out, overwrite, (write) => writer.file(errand, write));
    else writeFolder(out, (add) => writer.folder(errand, add));
    const warnings = [];
    if (choice.format === 'json' && statSync(out).size > IMPORT_LIMITS.fileBytes)
      warnings.push(
        'The file is too large for Arbiter to import. A Markdown vault keeps pictures as files, and has more room.',
      );
    return { out, ...contentsOf(errand, choice.format), warnings };
  };
}
