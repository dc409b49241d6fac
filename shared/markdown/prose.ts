import { tokensOf } from './parser.ts';
import { spanOf } from './rules/positions.ts';
import { merged, replaceSpans, spansMatching } from './spans.ts';

const NOT_PROSE = [
  'code_inline',
  'code_block',
  'fence',
  'entry_link',
  'link_open',
  'image',
  'address',
  'reference_definition',
  'citation',
  'html',
  'html_program',
  'maths',
  'maths_display',
  'block_id',
  'tag',
];

/** The text with spaces in place of code, links and addresses, so that offsets still hold. */
export function proseOnly(text: string): string {
  const spans = [
    ...tokensOf(text, ...NOT_PROSE).map(spanOf),
    ...spansMatching(text, /\bhttps?:\S+/g),
  ];
  return replaceSpans(text, merged(spans), ({ from, to }) => ' '.repeat(to - from));
}
