import type { StateInline } from 'markdown-it';

type InlineRule = (state: StateInline, silent: boolean) => boolean;

/** A rule that makes one token of what a sticky pattern matches. Its `info` is the first group. */
export function patternRule(type: string, pattern: RegExp): InlineRule {
  return (state, silent) => {
    pattern.lastIndex = state.pos;
    const match = pattern.exec(state.src);
    if (!match) return false;
    const [content, info = ''] = match;
    if (!content || state.pos + content.length > state.posMax) return false;
    if (!silent) Object.assign(state.push(type, '', 0), { content, info });
    state.pos += content.length;
    return true;
  };
}
