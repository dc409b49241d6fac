import { isEqual } from 'es-toolkit';
import { useMemo, useState } from 'react';
import { useSignal } from '#renderer/core/signal.ts';
import { typesetter } from '../useHtml.ts';
import { useLinksByName } from '../useLinksByName.ts';
import { useContextWithResults } from '../useQueryResults.ts';
import type { Surroundings } from './preview.ts';

/** Undefined until the names in the text have first come. It is the same object until it has something new to draw. */
export function useSurroundings(stored: string, entryId?: number): Surroundings | undefined {
  const resolve = useLinksByName(stored);
  const context = useContextWithResults(
    useMemo(() => resolve(stored), [resolve, stored]),
    entryId,
  );
  const typeset = useSignal(typesetter);
  const current = context && { resolve, context: { ...context, typeset, ticks: true } };
  const [kept, keep] = useState(current);
  if (current && !isEqual(current, kept)) keep(current);
  return kept;
}
