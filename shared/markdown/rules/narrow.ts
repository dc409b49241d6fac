import type { MarkdownIt } from 'markdown-it';

/** With a pattern in `env.within`, the words of each block that does not match it are left unread. */
export function narrow(markdown: MarkdownIt): void {
  markdown.core.ruler.before('inline', 'narrow', ({ tokens, env }) => {
    const within = env.within as RegExp | undefined;
    if (!within) return;
    for (const token of tokens)
      if (token.type === 'inline' && !within.test(token.content))
        Object.assign(token, { type: 'unread', content: '' });
  });
}
