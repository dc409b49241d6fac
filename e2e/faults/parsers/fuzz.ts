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

function unlessRefused(error) {
  if (!(error instanceof Refusal)) throw error;
}

/** Fails at a fault. False if next to nothing got past the parser, since that would prove little. */
export async function fuzz(arbitrary, count, work) {
  let accepted = 0;
  const counted = async (input) => {
    await work(input);
    accepted += 1;
  };
  await fc.assert(
    fc.asyncProperty(arbitrary, (input) => counted(input).catch(unlessRefused)),
    runs(count),
  );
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
