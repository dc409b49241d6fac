import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import AdmZip from 'adm-zip';
import { scratchFolder, testCampaign } from '#electron/testing.ts';

type Files = Record<string, string | Buffer | object>;

const bytesOf = (content: Files[string]) =>
  Buffer.from(
    typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content),
  );

/** A picture of one pixel, and another for each number. */
export const picture = (number = 0) =>
  Buffer.concat([
    Buffer.from('R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==', 'base64'),
    Buffer.from([number]),
  ]);

export function folderOf(files: Files, name = 'Source') {
  const folder = join(scratchFolder(), name);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytesOf(content));
  }
  return folder;
}

export function zipOf(files: Files) {
  const zip = new AdmZip();
  for (const [index, [path, content]] of Object.entries(files).entries())
    zip.addFile(`${index}`, bytesOf(content)).entryName = path;
  return zip.toBuffer();
}

export const inPieces = (text: string, size: number) =>
  text.match(new RegExp(`.{1,${size}}`, 'gsu')) ?? [];

export function filesIn(folder: string) {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((item) => item.isFile())
    .map((item) => join(item.parentPath, item.name));
  return Object.fromEntries(
    paths.map((path) => [relative(folder, path).replaceAll('\\', '/'), readFileSync(path, 'utf8')]),
  );
}

/** A test campaign that imports a path, one file, or several as a folder. */
export function transferring(...given: Parameters<typeof testCampaign>) {
  const campaign = testCampaign(...given);
  const { call, get } = campaign;
  const pathOf = (source: string | Files) => {
    if (typeof source === 'string') return source;
    const [only, ...others] = Object.keys(source);
    return join(folderOf(source), others.length > 0 || only.includes('/') ? '' : only);
  };
  const save = async (format, options = {}) =>
    (
      await call('transfer.export', {
        format,
        out: join(scratchFolder(), `out.${format}`),
        ...options,
      })
    ).out;
  return {
    ...campaign,
    save,
    load: (source: string | Files, options = {}) =>
      call('transfer.import', { source: pathOf(source), ...options }),
    look: (source: string | Files, options = {}) =>
      call('transfer.preview', { source: pathOf(source), ...options }),
    /** Without the keys, which differ between campaigns. */
    roster: async (options = {}) =>
      readFileSync(await save('csv', options), 'utf8').replace(/,[\da-f-]{36} \w+(?=\r\n)/g, ','),
    find: (text: string) => get(call('search', { text })[0].id),
    /** Without the record of what was imported, which a restored campaign has and its original lacks. */
    contents: () =>
      Object.fromEntries(
        campaign
          .snapshot()
          .filter(([table]) => table !== 'stage')
          .map(([table, rows]) => [
            table,
            rows.map((row) => ({ ...JSON.parse(row), import_digests: null })),
          ]),
      ),
  };
}
