import { useQueries, type UseQueryResult } from '@tanstack/react-query';
import { type ComponentProps, createContext, type ReactNode, use, useMemo } from 'react';
import type { Output } from '#shared/contract/index.ts';
import { readOptions } from '#renderer/core/reads.ts';

/** For the `accept` of a file chooser. */
export const PICTURE_TYPES =
  'image/png,image/jpeg,image/webp,image/gif,image/avif,image/bmp,image/svg+xml';

/** The player screen can ask for no picture but those that are on it. */
export const PictureCommand = createContext<'picture.get' | 'players.screenPicture'>('picture.get');

type Encoded = Output<'picture.get'>;

export const dataUrl = ({ mediaType, base64 }: Encoded): string =>
  `data:${mediaType};base64,${base64}`;

const loaded = (results: UseQueryResult<Encoded>[]): (Encoded | undefined)[] =>
  results.map(({ data }) => data);

/** Data URLs by hash, of those that have come so far. */
export function usePictures(hashes: string[]): Record<string, string> {
  const command = use(PictureCommand);
  const distinct = [...new Set(hashes)];
  const files = useQueries({
    queries: distinct.map((hash) => readOptions(command, { hash })),
    combine: loaded,
  });
  const list = distinct.join();
  return useMemo(
    () =>
      Object.fromEntries(
        list.split(',').flatMap((hash, index) => {
          const file = files[index];
          return file ? [[hash, dataUrl(file)]] : [];
        }),
      ),
    [list, files],
  );
}

export function Picture({
  hash,
  ...image
}: { hash: string; alt: string } & ComponentProps<'img'>): ReactNode {
  const source = usePictures([hash])[hash];
  return source && <img {...image} src={source} />;
}
