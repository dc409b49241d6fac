import type { CSSProperties, ReactNode } from 'react';
import { emblemOf } from '#shared/model/emblem.ts';
import type { Kind } from '#shared/model/kinds.ts';
import { Thumbnail } from './pictures.tsx';

interface Props {
  entry: { name: string; kind: Kind; picture?: string | null };
  /** In pixels. */
  size?: number;
}

/** An entry's picture or emblem. It is decoration, so the name must stand beside it. */
export function Face({ entry, size = 22 }: Props): ReactNode {
  const { ground, fill, shape, letter } = emblemOf(entry);
  // A map's picture is the map itself, which says nothing at the size of a face.
  const picture = entry.kind !== 'map' && entry.picture;
  return (
    <span
      className="face"
      aria-hidden
      // The style sheet writes the letter, so that it is not copied or found with the name.
      data-letter={picture ? undefined : letter}
      style={{ '--size': `${size}px`, background: ground } as CSSProperties}
    >
      {picture ? (
        <Thumbnail hash={picture} />
      ) : (
        <svg viewBox="0 0 100 100">
          <path d={shape} fill={fill} />
        </svg>
      )}
    </span>
  );
}
