import type { MarkdownIt } from 'markdown-it';
import { spanOf } from './positions.ts';

const BOX = /^\[(.)\](?: |$)/;

/** `- [ ] Buy rope`. A `task` token's `info` is what stands in the box. It is used after `positions`. */
export function tasks(markdown: MarkdownIt): void {
  markdown.core.ruler.push('tasks', ({ tokens, Token }) => {
    for (const [index, item] of tokens.entries()) {
      if (item.type !== 'list_item_open') continue;
      const inline = tokens[index + 2];
      const text = inline?.children?.[0];
      const [box, info] = (text?.type === 'text' && BOX.exec(inline?.content ?? '')) || [];
      if (!box || !text?.content.startsWith(box)) continue;
      const { from } = spanOf(text);
      const meta = { span: { from, to: from + 3 } };
      inline?.children?.unshift(Object.assign(new Token('task', '', 0), { info, meta }));
      text.content = text.content.slice(box.length);
      item.attrSet('data-task', info ?? '');
    }
  });
}
