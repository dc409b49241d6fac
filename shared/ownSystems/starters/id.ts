import { z } from 'zod';

export const starterId = z.enum(['d20', 'percentile', 'pool']);
