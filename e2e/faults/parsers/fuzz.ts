import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { Refusal } from '#shared/refusal.ts';

const runs = (count) => ({
  seed: Number(process.env.SEED ?? 1),
  numRuns: count * Number(process.env.RUNS ?? 1),
});

const ODD = [
  ' ',
  '\n',
  '\r\n',
  '\t',
  '\0',
  '\u00a0',
  '\ud800',
  '😀',
  'İ',
  '٣',
  '__proto__',
  'constructor',
  '\\',
  '"',
  "'",
];
const NUMBERS = [
  '0',
  '1',
  '2',
  '6',
  '00',
  '20',
  '100',
  '1e9',
  '1.5',
  '9'.repeat(22),
  '-',
  '−',
  '+',
];

/** Texts that are nearly right reach much further than random ones. */
export const textOf = (tokens, maxLength = 12) =>
  fc
    .array(
      fc.oneof(
        { weight: 6, arbitrary: fc.constantFrom(...tokens) },
        { weight: 3, arbitrary: fc.constantFrom(...NUMBERS) },
        { weight: 1, arbitrary: fc.constantFrom(...ODD) },
      ),
      { maxLength, size: 'max' },
    )
    .map((parts) => parts.join(''));

/** For any one input. The time is the processor's, which a busy machine does not stretch. */
const MOST_SECONDS = 5;
const MOST_MEGABYTES = 300;

function used() {
  const { userCPUTime, systemCPUTime } = process.resourceUsage();
  return {
    seconds: (userCPUTime + systemCPUTime) / 1e6,
    megabytes: process.memoryUsage.rss() / 2 ** 20,
  };
}

/** Fails at a fault, or past a cap. False if next to nothing got past the parser, since that would prove little. */
export async function fuzz(arbitrary, count, work) {
  let accepted = 0;
  const counted = async (input) => {
    const before = used();
    try {
      await work(input);
      accepted += 1;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    const after = used();
    assert(after.seconds - before.seconds < MOST_SECONDS, 'It took too long.');
    assert(after.megabytes - before.megabytes < MOST_MEGABYTES, 'It took too much memory.');
  };
  await fc.assert(fc.asyncProperty(arbitrary, counted), runs(count));
  return accepted > count / 100;
}

export const MARKDOWN = [
  '[[',
  ']]',
  '![[',
  '|',
  '\\|',
  '#',
  '#1',
  '^',
  'Ash',
  '](',
  '![',
  ')',
  'picture:',
  'javascript:',
  '`',
  '```',
  '%%',
  '> ',
  '[!secret]',
  '\n',
  '\n\n',
  '<script>',
  '<img src=x onerror=y>',
  '*',
  '_',
  '{',
  '}',
  '1d6',
  '---',
  ': ',
];

const pathsIn = (value) =>
  Object.entries(typeof value === 'object' && value ? value : {}).flatMap(([key, part]) => [
    [key],
    ...pathsIn(part).map((path) => [key, ...path]),
  ]);
const HTML = [
  '<p>',
  '</p>',
  '<table>',
  '<tr>',
  '<td>',
  '<img src="%">',
  '<section class="secret">',
  '@UUID[',
  'Actor.',
  ']',
  '{',
  '}',
  '[character:',
  '[entity:',
  '|',
  '[[/r ',
  ']]',
  '&amp;',
  '&#',
];
const wrong = fc.oneof(
  fc.constantFrom(
    undefined,
    null,
    true,
    0,
    -1,
    0.5,
    1e21,
    '',
    [],
    [null],
    [[]],
    {},
    'x'.repeat(300),
  ),
  textOf([...HTML, ...MARKDOWN]),
);

/** The same files, with a few of their values swapped for wrong ones. */
export const mangled = (files) =>
  fc
    .array(fc.tuple(fc.constantFrom(...pathsIn(files).filter((path) => path.length > 1)), wrong), {
      minLength: 1,
      maxLength: 2,
    })
    .map((swaps) => {
      const copy = structuredClone(files);
      for (const [path, value] of swaps) {
        const holder = path.slice(0, -1).reduce((part, key) => part?.[key], copy);
        if (holder instanceof Object) holder[path.at(-1)] = structuredClone(value);
      }
      return copy;
    });
