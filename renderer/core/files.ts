import { assertSize } from '#shared/values.ts';

export function base64Of(blob: Blob, name: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve((reader.result as string).split(',')[1] ?? ''));
    reader.addEventListener('error', () => reject(new Error(`${name} could not be read.`)));
    reader.readAsDataURL(blob);
  });
}

export async function readBase64(file: File, what: string, maxBytes: number): Promise<string> {
  assertSize(what, file.size, maxBytes);
  return base64Of(file, file.name);
}

const DOWNLOAD_GRACE_MS = 60_000;

/** A download, for which the desktop app shows the system's save dialog. */
export function saveFile(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
}
