import { parseArgs } from 'node:util';
import { randomInt } from 'es-toolkit';

export const PARTS = ['peers', 'dice', 'battle', 'pictures', 'screen', 'core', 'jobs', 'cli'];
/** The size at which the targets are set, and another checkout is timed. */
export const COMPARED_SIZE = 10_000;
const USAGE = `Usage: npm run bench -- [--only ${PARTS.join(',')}] [--sizes 1000,10000] [--pictures 200,5000] [--seed N] [--all] [--cpu] [--keep FOLDER] [--against CHECKOUT]`;

const { values } = parseArgs({
  options: {
    only: { type: 'string', default: PARTS.join() },
    sizes: { type: 'string', default: '1000,10000,100000' },
    pictures: { type: 'string', default: '200' },
    // A new seed each run keeps the inputs ones that nothing was tuned to.
    seed: { type: 'string', default: String(randomInt(1, 1_000_000)) },
    all: { type: 'boolean', default: false },
    cpu: { type: 'boolean', default: false },
    keep: { type: 'string' },
    against: { type: 'string' },
  },
});

export const options = {
  ...values,
  only: values.only.split(','),
  sizes: values.sizes.split(',').map(Number),
  pictures: values.pictures.split(',').map(Number),
  seed: Number(values.seed),
};

const known = options.only.every((part) => PARTS.includes(part));
const sized = [...options.sizes, ...options.pictures].every(
  (size) => Number.isInteger(size) && size >= 200,
);
if (!known || !sized || !Number.isInteger(options.seed)) {
  console.error(`${USAGE}\nA size is 200 entries or pictures, or more.`);
  process.exit(1);
}
