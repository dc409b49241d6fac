import type { CSSProperties, ReactNode } from 'react';
import { emblemOf } from '#shared/model/emblem.ts';
import type { Kind } from '#shared/model/kinds.ts';
import { Picture } from './pictures.tsx';

interface Props {
  entry: { name: string; kind: Kind; picture?: string | null };
  /** In pixels. */
  size?: number;
  /** The address of its picture, where that cannot be asked for by its hash. */
  source?: string;
}

const IMAGE = { alt: '', decoding: 'async', draggable: false } as const;

/** An entry's picture or emblem. It is decoration, so the name must stand beside it. */
export function Face({ entry, size = 22, source }: Props): ReactNode {
  const { ground, fill, shape, letter } = emblemOf(entry);
  // A map's picture is the map itself, which is too large to load for a face.
  const picture = entry.kind !== 'map' && entry.picture;
  return (
    <span
      className="face"
      aria-hidden
      // The style sheet writes the letter, so that it is not copied or found with the name.
      data-letter={picture || source ? undefined : letter}
      style={{ '--size': `${size}px`, background: ground } as CSSProperties}
    >
      {source && <img src={source} {...IMAGE} alt="" />}
      {picture && <Picture hash={picture} {...IMAGE} />}
      {!picture && !source && (
        <svg viewBox="0 0 100 100">
          <path d={shape} fill={fill} />
        </svg>
      )}
    </span>
  );
}
