import { type AttachedFile, MAX_FILE_BYTES } from '#shared/model/file.ts';
import { pictureAddress } from '#shared/model/pictureAddress.ts';
import { readBase64 } from '#renderer/core/files.ts';

export interface ShownFile extends AttachedFile {
  name: string;
}

export async function fetchContent(hash: string, headers?: { Range: string }): Promise<Response> {
  const response = await fetch(pictureAddress(hash), { headers });
  if (!response.ok) throw new Error('The file could not be read from the campaign.');
  return response;
}

/** A chosen file, as `file.add` and `file.replace` take it. */
export async function uploadOf(file: File): Promise<{ name: string; base64: string }> {
  return {
    name: file.name.slice(-200),
    base64: await readBase64(file, `${file.name} is too large. A file`, MAX_FILE_BYTES),
  };
}
