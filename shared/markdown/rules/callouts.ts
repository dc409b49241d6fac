import type { MarkdownIt, StateCore, Token } from 'markdown-it';

const CALLOUT = /^\[!([\w-]+)(?:\|[^\]]*)?\][+-]?[ \t]*/;

/** What is left of a callout's first line is its title. */
function withTitle(children: Token[], state: StateCore): Token[] {
  const lineBreak = children.findIndex(({ tag, level }) => tag === 'br' && level === 0);
  const end = lineBreak < 0 ? children.length : lineBreak;
  if (end === 1 && children[0]?.content === '') return children.slice(2);
  return [
    new state.Token('strong_open', 'strong', 1),
    ...children.slice(0, end),
    new state.Token('strong_close', 'strong', -1),
    ...children.slice(end),
  ];
}

/** `> [!type] Title`. It cuts the mark from the text, so it is used after `positions`. */
export function callouts(markdown: MarkdownIt): void {
  markdown.core.ruler.push('callouts', (state) => {
    for (const [index, token] of state.tokens.entries()) {
      const inline = token.type === 'blockquote_open' ? state.tokens[index + 2] : undefined;
      const text = inline?.children?.[0];
      const [mark, type = ''] = (text?.type === 'text' && CALLOUT.exec(text.content)) || [];
      if (!mark || !text || !inline?.children) continue;
      token.attrSet('data-callout', type.toLowerCase());
      text.content = text.content.slice(mark.length);
      inline.children = withTitle(inline.children, state);
    }
  });
}
