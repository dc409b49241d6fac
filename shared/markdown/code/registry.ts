import type { CodeForm } from './form.ts';

/** The first that matches draws the code. */
export const CODE_FORMS: CodeForm[] = [];
