import { createContext, type ReactNode } from 'react';
import type { Roll } from '#shared/rules/statBlock.ts';

/** Gives the button for a row's roll where it is not made as a deed, as in a fight. */
export const OtherButton = createContext<(name: string, roll: Roll) => ReactNode>(() => undefined);
