import postcss from 'postcss';
import type { Plugin } from 'vite';

/** Mantine gives each part of a component a class such as `m_77c9d27d`, which its code spells out. */
const PART = /\bm_[\da-f]+\b/g;
/** A part in brackets, as in `:not()` or `:where(a, b)`, need not be on the page for a match. */
const BRACKETED = /\(.*\)/s;

/** The stylesheet less the rules for parts of Mantine that the code never names. */
export function withoutUnusedParts(css: string, code: string): string {
  const used = new Set(code.match(PART));
  const canMatch = (selector: string): boolean =>
    (selector.replace(BRACKETED, '').match(PART) ?? []).every((part) => used.has(part));

  const sheet = postcss.parse(css);
  sheet.walkRules((rule) => {
    if (!rule.selectors.some(canMatch)) rule.remove();
  });
  return sheet.toString();
}

/** Mantine's stylesheet covers all its components, and Arbiter uses about a third of them. */
export const unusedStyles: Plugin = {
  name: 'unused-styles',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      const files = Object.values(bundle);
      const code = files.flatMap((file) => (file.type === 'chunk' ? file.code : [])).join('\n');
      for (const file of files)
        if (file.type === 'asset' && file.fileName.endsWith('.css'))
          file.source = withoutUnusedParts(String(file.source), code);
    },
  },
};
