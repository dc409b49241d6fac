import { useMemo } from 'react';
import type { Output } from '#shared/contract/index.ts';
import { findLinks, linkedIds } from '#shared/markdown/links.ts';
import { shownPictures } from '#shared/markdown/shownPictures.ts';
import { useRead } from '#renderer/core/reads.ts';
import { entryPath } from '../navigation.ts';
import { usePictures } from '../pictures.tsx';
import type { TextContext } from '#shared/markdown/render.ts';

const NO_TARGETS: Output<'link.targets'> = { refs: {}, embeds: {} };

/** The names, embedded texts and pictures that a text points to. Undefined until the names have come. */
export function useTextContext(text: string): TextContext | undefined {
  const links = useMemo(() => findLinks(text), [text]);
  const ids = linkedIds(links);
  const input = { ids, embedIds: linkedIds(links.filter(({ embed }) => embed)) };
  const { data } = useRead('link.targets', input, { enabled: ids.length > 0, keep: true });
  const targets = ids.length > 0 ? data : NO_TARGETS;

  const pictures = usePictures(
    useMemo(() => shownPictures(text, targets ?? NO_TARGETS), [text, targets]),
  );
  return useMemo(() => targets && { ...targets, pictures, pathOf: entryPath }, [targets, pictures]);
}
