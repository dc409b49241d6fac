import { unescape } from 'es-toolkit';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { renderMarkdown } from '#shared/markdown/render.ts';
import { withoutSecrets } from '#shared/markdown/secrets.ts';
import { asInlineSecret, escapeMarkdown } from './markdown.ts';

const MARKS =
  '% %% <!-- --> [!secret] [!gm] [[a]] [^1] ![ ]( ) * _ ` ``` ~~ == # #a > - + 1. | \\ &lt; < : a ^ $';
const plainText = fc
  .array(fc.constantFrom(' ', ' ', ...MARKS.split(' ')), { minLength: 1, maxLength: 8 })
  .map((pieces) => pieces.join('').trim())
  .filter(Boolean);
const RUNS = { seed: 1, numRuns: 2000 };

const forPlayers = (markdown) =>
  renderMarkdown(withoutSecrets(markdown), {
    refs: {},
    embeds: {},
    pictures: {},
    pathOf: () => '',
    standalone: true,
  });

test('escaped text reads as it was typed, and leaves the secret after it alone', async () => {
  await fc.assert(
    fc.property(plainText, (text) => {
      const html = forPlayers(`${escapeMarkdown(text)}\n\n%%CANARY%%\n\nEnd`);
      expect(unescape(html)).toBe(`<p>${text}</p>\n<p>End</p>\n`);
    }),
    RUNS,
  );
});

test('no text breaks out of an inline secret', async () => {
  await fc.assert(
    fc.property(plainText, (text) => {
      const secret = asInlineSecret(`${escapeMarkdown(text)} CANARY ${escapeMarkdown(text)}`);
      expect(forPlayers(`A ${secret} b.`)).toMatch(/^<p>A +b\.<\/p>\n$/);
    }),
    RUNS,
  );
});
