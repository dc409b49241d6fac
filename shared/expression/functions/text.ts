import { replaceLinks } from '#shared/markdown/links.ts';
import { tokensOf } from '#shared/markdown/parser.ts';
import type { Builtin, Builtins } from '../syntax.ts';
import { joined, toText } from '../values.ts';
import { typed } from './define.ts';

/** Parsing a character of Markdown costs about this many steps. */
export const PARSING_STEPS = 0.5;

const padding = (side: 'padStart' | 'padEnd'): Builtin =>
  typed(['string', 'number', 'string?'], ([text, length, filler], { budget }) => {
    budget.write(length);
    return text[side](length, filler);
  });

const spacedWords = (text: string): string =>
  ` ${text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_]+/gu, ' ')
    .trim()} `;

export const TEXT_FUNCTIONS: Builtins = {
  string: ([value = null], { budget }) => toText(value, budget),
  lower: typed(['string'], ([text]) => text.toLowerCase()),
  upper: typed(['string'], ([text]) => text.toUpperCase()),
  startswith: typed(['string', 'string'], ([text, start]) => text.startsWith(start)),
  endswith: typed(['string', 'string'], ([text, end]) => text.endsWith(end)),
  containsword: typed(['string', 'string'], ([text, word]) =>
    spacedWords(text).includes(spacedWords(word)),
  ),
  padleft: padding('padStart'),
  padright: padding('padEnd'),
  replace: typed(['string', 'string', 'string'], ([text, sought, replacement], { budget }) =>
    joined(text.split(sought), replacement, budget),
  ),
  substring: typed(['string', 'number', 'number?'], ([text, start, end]) =>
    text.substring(start, end),
  ),
  truncate: typed(['string', 'number', 'string?'], ([text, length, suffix = '...']) =>
    text.length > length ? text.slice(0, Math.max(0, length - suffix.length)) + suffix : text,
  ),
  display([value = null], call) {
    const named = replaceLinks(
      toText(value ?? '', call.budget),
      ({ id, name, label }) => label ?? name ?? call.link(`#${id}`)?.parts.name ?? '',
    );
    call.budget.spend(named.length * PARSING_STEPS);
    return tokensOf(named, 'text', 'code_inline', 'tag', 'dice')
      .map(({ content }) => content)
      .join('');
  },
  /** FNV-1a. It only has to scatter, and to give the same number each time. */
  hash(inputs, { budget }) {
    let hash = 0x81_1c_9d_c5;
    for (const character of joined(inputs, '\n', budget))
      hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x1_00_01_93);
    return hash >>> 0;
  },
};
