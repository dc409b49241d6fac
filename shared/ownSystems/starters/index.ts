// Definitions to start from. They hold arithmetic and common words, and no game's text.
import { d20 } from './d20.ts';
import { percentile } from './percentile.ts';
import { pool } from './pool.ts';

export const STARTERS = { d20, percentile, pool };
