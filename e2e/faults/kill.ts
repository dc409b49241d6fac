// Usage: npm run test:kill [-- TIMES [SEED]]
import { randomInt } from 'node:crypto';
import { killRepeatedly } from './killing.ts';

const [times = 200, seed = randomInt(1_000_000)] = process.argv.slice(2).map(Number);
console.log(`Killing Arbiter ${times} times, with seed ${seed}…`);
console.table(await killRepeatedly(times, seed));
console.log('Every acknowledged change was there, and every check passed.');
