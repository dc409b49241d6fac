import type { Store } from './store.ts';

export function readPicture(
  store: Store,
  hash: string,
): { mediaType: string; base64: string } | undefined {
  const picture = store.row<{ mediaType: string; bytes: Buffer }>(
    'SELECT media_type AS mediaType, bytes FROM pictures WHERE hash = ?',
    hash,
  );
  return picture && { mediaType: picture.mediaType, base64: picture.bytes.toString('base64') };
}
