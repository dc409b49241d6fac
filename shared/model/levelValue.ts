import { wholeNumber } from '#shared/values.ts';
import { MAX_LEVEL } from './levels.ts';

export const level = wholeNumber('C/O', -MAX_LEVEL, MAX_LEVEL);
