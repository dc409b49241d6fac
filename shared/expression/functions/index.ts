import type { Builtins } from '../syntax.ts';
import { LIST_FUNCTIONS } from './lists.ts';
import { PATTERN_FUNCTIONS } from './patterns.ts';
import { SCALAR_FUNCTIONS } from './scalars.ts';
import { TEXT_FUNCTIONS } from './text.ts';

export const FUNCTIONS: Builtins = {
  ...SCALAR_FUNCTIONS,
  ...TEXT_FUNCTIONS,
  ...PATTERN_FUNCTIONS,
  ...LIST_FUNCTIONS,
};
