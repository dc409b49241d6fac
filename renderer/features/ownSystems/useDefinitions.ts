import type { Definition } from '#shared/ownSystems/definition.ts';
import { useRead } from '#renderer/core/reads.ts';

/** Undefined until they have come. */
export const useDefinitions = (): Definition[] | undefined => useRead('ownSystem.list', {}).data;
