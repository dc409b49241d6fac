// What players never see of a text. Where Markdown leaves room for doubt, more goes rather than less.
import { flatten, parse, sharedTokens } from './parser.ts';
import { findPrograms } from './programs.ts';
import { secretCallouts, secretFences } from './secrets/callouts.ts';
import { fenceEnds, findCode } from './secrets/code.ts';
import { findComments } from './secrets/comments.ts';
import { misplacedDefinitions, uncitedDefinitions } from './secrets/definitions.ts';
import { hiddenElements } from './secrets/html.ts';
import { gapsBetween, lastFrom, merged, replaceSpans, type Span, spansMatching } from './spans.ts';

export interface Secret extends Span {
  kind: 'comment' | 'callout' | 'fence' | 'program' | 'definition';
}

const MAY_HOLD_SECRETS = /^\s*---|%%|<[!%a-zA-Z]|\[!|\]:|```|~~~|\$=|encounter:/;
/** Only code and definitions change what a mark means, so other texts need not be parsed. */
const NEEDS_TOKENS = /`|~~~|\]:|\t| {4}/;
/** Pasted with its note, or not readable on import. Its keys would have been hidden fields. */
const FRONT_MATTER =
  /^\s*---[ \t]*\r?\n(?:#.*\r?\n)*[\p{L}\d_ -]{1,100}:(?=\s)[^]*?\n---[ \t]*(?![^\r\n])/gu;
const MAX_READINGS = 6;

const ofKind = (kind: Secret['kind'], spans: Span[]): Secret[] =>
  spans.map(({ from, to }) => ({ kind, from, to }));

function readOnce(text: string, read: typeof parse): Secret[] {
  if (!MAY_HOLD_SECRETS.test(text)) return [];
  const tokens = NEEDS_TOKENS.test(text) ? flatten(read(text)) : [];
  const code = findCode(text, tokens);
  const comments = merged([...findComments(text, code), ...hiddenElements(text, code)]);
  const ends = fenceEnds(tokens);
  const marked = [
    ...ofKind('comment', [...comments, ...spansMatching(text, FRONT_MATTER)]),
    ...ofKind('callout', secretCallouts(text, comments, code, ends)),
    ...ofKind('program', findPrograms(text, tokens)),
    ...ofKind('fence', secretFences(text, ends)),
  ];
  // What is still cited shows only once the other secrets are out.
  if (marked.length === 0) return ofKind('definition', uncitedDefinitions(tokens));
  return [...marked, ...ofKind('definition', misplacedDefinitions(text, tokens, merged(marked)))];
}

const without = (text: string, spans: Span[]): string => replaceSpans(text, spans, () => '');

/** Turns an offset in what the spans leave of a text into one in the whole text. */
function offsetsBefore(spans: Span[], length: number): (offset: number) => number {
  let kept = 0;
  const anchors = gapsBetween(spans, length).map(({ from, to }) => {
    const anchor = { from: kept, shift: from - kept };
    kept += to - from;
    return anchor;
  });
  return (offset) => offset + (lastFrom(anchors, offset)?.shift ?? 0);
}

/**
 * The secrets of a text, which may overlap. Taking one out can change how the rest parses, so the
 * rest is read again until it holds none.
 */
export function findSecrets(text: string): Secret[] {
  let secrets = readOnce(text, sharedTokens);
  if (secrets.length === 0) return secrets;
  for (let readings = 1; readings < MAX_READINGS; readings += 1) {
    const hidden = merged(secrets);
    const more = readOnce(without(text, hidden), parse);
    if (more.length === 0) return secrets;
    const inText = offsetsBefore(hidden, text.length);
    secrets = secrets.concat(
      more.map(({ kind, from, to }) => ({ kind, from: inText(from), to: inText(to - 1) + 1 })),
    );
  }
  return [{ kind: 'comment', from: 0, to: text.length }];
}

export const withoutSecrets = (text: string): string =>
  without(text, merged(findSecrets(text)))
    .replace(/\r\n?/g, '\n')
    .trim();
