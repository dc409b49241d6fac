import { expect, test } from 'vitest';
import { withoutSecrets } from './secrets.ts';

test.each([
  '> [!secret]\n> CANARY\n>\n> CANARY',
  '>[!Secret|wide]- CANARY\r\n>CANARY',
  '> [!note]\n> > [!secret]\n> > CANARY',
  '[!secret] CANARY, with no quotation mark',
  '> [! secrets]\nCANARY',
  '> %%[!secret]%%\n> CANARY',
  '> [!secret] %%\n\nCANARY %% CANARY',
  '%% CANARY\n\nCANARY %%',
])('%j hides all of itself and nothing around it', (secret) => {
  expect(
    withoutSecrets(`Before.\n\n${secret}\n\nAfter.`).replace(/^>.*$/gm, (line) =>
      line.includes('CANARY') ? line : '',
    ),
  ).toMatch(/^Before\.\s+After\.$/);
});

test('a stray mark does not turn the comments after it inside out', () => {
  expect(withoutSecrets('Taxes are 50%%.\n\nThe inn is cosy. %%CANARY%%')).toBe('Taxes are 50');
});
