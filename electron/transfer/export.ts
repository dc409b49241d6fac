import { existsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Output, Parsed } from '#shared/contract/index.ts';
import {
  type ExportFormat,
  type ExportPreview,
  IMPORT_LIMITS,
} from '#shared/features/transfer/commands.ts';
import { allSystems } from '#shared/rules/loadedSystems.ts';
import { onFile } from '#electron/core/file/failures.ts';
import type { Context } from '#electron/core/handler.ts';
import { typedPath } from '#electron/core/file/disk.ts';
import { Reader } from '#electron/core/reader/reader.ts';
import { foggedPictures } from '#electron/features/maps/index.ts';
import { contentsOf, withheldFrom } from './exporting/contents.ts';
import { replaceFile, type Write } from './exporting/disk.ts';
import { type Folder, writeFolder } from './exporting/folder.ts';
import { type ExportJob, exportJobFor } from './exporting/job.ts';
import { safeName } from './exporting/names.ts';
import { assertApartFromCampaigns, assertReplaceable } from './exporting/target.ts';

type Writer =
  | { file(job: ExportJob, write: Write): void }
  | { folder(job: ExportJob, folder: Folder): void };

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
    const job = exportJobFor(context, choice);
    const title = safeName(job.title) + (choice.ids || choice.query ? ' selection' : '');
    const [folder, { ending }] = [dirname(context.store.database.name), FORMATS[choice.format]];
    let name = title + ending;
    for (let number = 2; existsSync(join(folder, name)); number++)
      name = `${title} (${number})${ending}`;
    const withheld = choice.players
      ? withheldFrom(job, exportJobFor(context, { ...choice, players: false }), choice.format)
      : [];
    return { ...contentsOf(job, choice.format), withheld, folder, name };
  };
}

export async function exportAll(
  context: Context,
  { overwrite, ...choice }: Parsed<'transfer.export'>,
): Promise<() => Output<'transfer.export'>> {
  const copiesRows = choice.format === 'json' && !(choice.players || choice.ids || choice.query);
  // Any other export reads sheets, and would be written twice if it missed a system.
  if (!copiesRows) allSystems();
  const writer = await FORMATS[choice.format].load();
  const out = typedPath(choice.out);
  const standIns = choice.players && (await foggedPictures(new Reader(context.store, 'players')));
  return () => {
    const job = exportJobFor(context, choice);
    if (standIns) job.reader.standIns = standIns;
    onFile(out, () => assertApartFromCampaigns(out, context.store.database.name));
    if ('file' in writer) {
      onFile(out, () => assertReplaceable(out, overwrite));
      replaceFile(out, (write) => writer.file(job, write));
    } else writeFolder(context, out, (folder) => writer.folder(job, folder));
    const warnings = [];
    if (choice.format === 'json' && statSync(out).size > IMPORT_LIMITS.bytes)
      warnings.push(
        'The file is too large for Arbiter to import. A Markdown vault keeps pictures as files, and has more room.',
      );
    return { out, ...contentsOf(job, choice.format), warnings };
  };
}
