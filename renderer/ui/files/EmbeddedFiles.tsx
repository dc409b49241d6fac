import { type ReactNode, type RefObject, useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import type { TextContext } from '#shared/markdown/context.ts';
import { pageIn } from '#shared/model/file.ts';
import { FileView } from './FileView.tsx';

interface Props {
  /** The element that shows a text, and what it was last given to show. */
  textRef: RefObject<HTMLElement | null>;
  html: object;
  refs: TextContext['refs'] | undefined;
}

/** Puts a viewer or a player into each place where a drawn text embeds a file. */
export function EmbeddedFiles({ textRef, html, refs }: Props): ReactNode {
  const [places, setPlaces] = useState<HTMLElement[]>([]);
  useEffect(() => {
    const text = textRef.current;
    if (text) setPlaces([...text.querySelectorAll<HTMLElement>('[data-file]')]);
  }, [textRef, html]);
  return places.map((place) => {
    const id = Number(place.dataset.file);
    const { name = '', file } = refs?.[id] ?? {};
    const page = pageIn(place.querySelector('a')?.dataset.spot);
    return file && createPortal(<FileView file={{ ...file, name }} page={page} />, place);
  });
}
