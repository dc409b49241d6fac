import { type CSSProperties, type ReactNode, useLayoutEffect } from 'react';
import type { Kind } from '#shared/model/kinds.ts';
import { Face } from '#renderer/ui/Face.tsx';
import './tokens.css';
import { useMap, usePixelsAcross } from './useMap.ts';

/** Tells the style sheet how wide the map is, so that a zoom resizes every token without drawing it again. */
export function TokenScale(): ReactNode {
  const [{ canvas }, pixels] = [useMap(), usePixelsAcross()];
  useLayoutEffect(() => {
    canvas.leaflet.getContainer().style.setProperty('--across', `${pixels}px`);
  }, [canvas, pixels]);
  return null;
}

interface Props {
  name: string;
  face: { name: string; kind: Kind; picture?: string | null };
  /** As a share of the map's width. */
  size: number;
  /** Picks the colour of its ring. */
  side: number;
  acting: boolean;
  out: boolean;
  children?: ReactNode;
}

/** Someone on a map that has a `TokenScale`. Copies share a face, so each wears its number. */
export function Token({ name, face, size, side, acting, out, children }: Props): ReactNode {
  const number = / (\d+)$/.exec(name)?.[1];
  return (
    <span
      className="token"
      data-side={side % 3}
      data-acting={acting || undefined}
      data-out={out || undefined}
      style={{ '--share': size } as CSSProperties}
    >
      <Face entry={face} />
      {number && <b className="token-number">{number}</b>}
      {children}
    </span>
  );
}
