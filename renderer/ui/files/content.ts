import { noop } from 'es-toolkit';
import { type AttachedFile, MAX_FILE_BYTES } from '#shared/model/file.ts';
import { pictureAddress } from '#shared/model/pictureAddress.ts';
import { assertSize } from '#shared/values.ts';
import { upload } from '#renderer/core/upload.ts';

export interface ShownFile extends AttachedFile {
  name: string;
}

export async function fetchContent(hash: string, headers?: { Range: string }): Promise<Response> {
  const response = await fetch(pictureAddress(hash), { headers });
  if (!response.ok) throw new Error('The file could not be read from the campaign.');
  return response;
}

/** Sends chosen files to the core's disk, for as long as `work` needs them there. */
export async function withUploaded<Value>(
  files: File[],
  work: (uploaded: { name: string; path: string }[]) => Promise<Value>,
  { control = new AbortController(), onShare = noop as (share: number) => void } = {},
): Promise<Value> {
  for (const { name, size } of files)
    assertSize(`${name} is too large. A file`, size, MAX_FILE_BYTES);
  // Numbered, since two of them may have one name.
  const numbered = files.map((file, index) => ({ path: String(index), file }));
  try {
    const folder = await upload(numbered, control.signal, onShare);
    return await work(
      numbered.map(({ path, file }) => ({
        name: file.name.slice(-200),
        path: `${folder}/${path}`,
      })),
    );
  } finally {
    control.abort();
  }
}
