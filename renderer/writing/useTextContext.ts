import { useQueries, type UseQueryResult } from '@tanstack/react-query';
import { uniq } from 'es-toolkit';
import { useMemo } from 'react';
import type { Output } from '../../shared/contract/index.ts';
import type { LinkTargets } from '../../shared/contract/writing.ts';
import { findLinks, findPictures, linkedIds } from '../../shared/text/links.ts';
import { readOptions, useRead } from '../core/reads.ts';
import { entryPath } from '../ui/navigation.ts';
import type { TextContext } from '../../shared/text/markdown.ts';

const NO_TARGETS: LinkTargets = { refs: {}, embeds: {} };

const loaded = (
  results: UseQueryResult<Output<'picture.get'>>[],
): (Output<'picture.get'> | undefined)[] => results.map(({ data }) => data);

/** The names, embedded texts and pictures that a text points to. Undefined until the names have come. */
export function useTextContext(text: string): TextContext | undefined {
  const links = findLinks(text);
  const ids = linkedIds(links);
  const input = { ids, embedIds: linkedIds(links.filter(({ embed }) => embed)) };
  const { data } = useRead('link.targets', input, { enabled: ids.length > 0, keep: true });
  const targets = ids.length > 0 ? data : NO_TARGETS;

  const hashes = uniq(
    [text, ...Object.values(targets?.embeds ?? {})].flatMap(findPictures).map(({ hash }) => hash),
  );
  const files = useQueries({
    queries: hashes.map((hash) => readOptions('picture.get', { hash })),
    combine: loaded,
  });
  const hashList = hashes.join();
  const pictures = useMemo(
    () =>
      Object.fromEntries(
        hashList
          .split(',')
          .flatMap((hash, index) =>
            files[index]
              ? [[hash, `data:${files[index].mediaType};base64,${files[index].base64}`]]
              : [],
          ),
      ),
    [hashList, files],
  );
  return useMemo(() => targets && { ...targets, pictures, pathOf: entryPath }, [targets, pictures]);
}
