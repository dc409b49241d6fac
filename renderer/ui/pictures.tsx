import {
  type ComponentProps,
  createContext,
  type ReactNode,
  use,
  useCallback,
  useMemo,
} from 'react';
import { pictureAddress, thumbnailAddress } from '#shared/model/pictureAddress.ts';

/** For the `accept` of a file chooser. */
export const PICTURE_TYPES =
  'image/png,image/jpeg,image/webp,image/gif,image/avif,image/bmp,image/svg+xml';

/** The player screen can ask for no map but the one that is on it. */
export const OnPlayerScreen = createContext(false);

/** How texts find their pictures. Where those are drawn small, it is `thumbnailAddress`. */
export const PictureAddress = createContext(pictureAddress);

/** Addresses by hash, as a text is drawn with them. */
export function usePictures(hashes: string[]): Record<string, string> {
  const addressOf = use(PictureAddress);
  const list = hashes.join();
  return useMemo(
    () => Object.fromEntries(list.split(',').map((hash) => [hash, addressOf(hash)])),
    [list, addressOf],
  );
}

export function Picture({
  hash,
  ...image
}: { hash: string; alt: string } & ComponentProps<'img'>): ReactNode {
  // A new element for each picture, or the last one would stay until this one has come.
  return <img key={hash} {...image} src={pictureAddress(hash)} />;
}

/** Decoration, so a name must stand beside it. */
export function Thumbnail({ hash }: { hash: string }): ReactNode {
  const load = useCallback(
    (image: HTMLImageElement) => {
      image.src = thumbnailAddress(hash);
      // A browser would go on loading one that was scrolled past, ahead of those in view.
      return () => image.removeAttribute('src');
    },
    [hash],
  );
  return <img ref={load} alt="" decoding="async" draggable={false} />;
}
