import type { CodeForm } from './form.ts';
import { queries } from './queries.ts';

/** The first that matches draws the code. */
export const CODE_FORMS: CodeForm[] = [queries];
