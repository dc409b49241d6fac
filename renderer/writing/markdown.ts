import MarkdownIt from 'markdown-it';

/** HTML in a note stays text. */
const markdown = new MarkdownIt({ html: false, breaks: true });

// The app loads nothing from the network, so a picture by address becomes a link.
markdown.disable('image');

const SECRET_MARK = /^\[!secret\][+-]?\s*/i;

markdown.core.ruler.after('block', 'secrets', ({ tokens }) => {
  for (const [index, token] of tokens.entries()) {
    const text = tokens[index + 2];
    if (token.type !== 'blockquote_open' || !text || !SECRET_MARK.test(text.content)) continue;
    token.attrSet('class', 'secret');
    text.content = text.content.replace(SECRET_MARK, '');
  }
});

markdown.renderer.rules.link_open = (tokens, index, options, _environment, renderer) => {
  tokens[index]?.attrSet('target', '_blank');
  tokens[index]?.attrSet('rel', 'noreferrer');
  return renderer.renderToken(tokens, index, options);
};

export function renderMarkdown(text: string): string {
  return markdown.render(text);
}
