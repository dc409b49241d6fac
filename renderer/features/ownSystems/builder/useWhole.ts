import { attempt } from 'es-toolkit';
import { useDeferredValue, useMemo } from 'react';
import { type Definition, parseDefinition } from '#shared/ownSystems/definition.ts';
import { findMistakes } from '#shared/ownSystems/mistakes.ts';
import { applySteps, type Step } from '#shared/ownSystems/steps.ts';
import { drafts } from '#renderer/core/drafts.ts';
import { useSignal } from '#renderer/core/signal.ts';
import type { Whole } from './part.ts';

/** Starts the key of a formula's draft, before that of its part. */
export const FORMULA_DRAFT = 'formula ';

/** A save works out every sheet again, so formulas are checked here while they are typed. */
export function useWhole(stored: Definition): Whole {
  const steps = [...useSignal(drafts).values()].flatMap(({ key, typed }): Step[] => {
    if (!key.startsWith(FORMULA_DRAFT)) return [];
    const [, id, ...at] = JSON.parse(key.slice(FORMULA_DRAFT.length));
    return id === stored.id ? [{ do: 'set', at, value: String(typed).trimEnd() || undefined }] : [];
  });
  const unsaved = useDeferredValue(JSON.stringify(steps));
  return useMemo(() => {
    const typed =
      attempt(() => parseDefinition(applySteps(stored, JSON.parse(unsaved))))[1] ?? stored;
    return { stored, typed, mistakes: findMistakes(typed) };
  }, [stored, unsaved]);
}
