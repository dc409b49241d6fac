import MarkdownIt, { type Token } from 'markdown-it';

interface Section {
  heading: string;
  /** The file and the anchor, as a link in docs/ would name them. */
  place: string;
  text: string;
}

export interface Page {
  file: string;
  title: string;
  sections: Section[];
  tokens: Token[];
}

const markdown = new MarkdownIt();

const plain = ({ children, content }: Token): string =>
  children?.map((child) => (child.type === 'softbreak' ? ' ' : child.content)).join('') ?? content;

/** As GitHub makes them, so that one link works in both places. */
const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

export function parsePage(file: string, source: string): Page {
  const tokens = markdown.parse(source, {});
  const sections: Section[] = [];
  for (const [index, token] of tokens.entries()) {
    const before = tokens[index - 1];
    const section = sections.at(-1);
    if (before?.type === 'heading_open') {
      const place = `${file}#${anchorOf(plain(token))}`;
      before.attrSet('id', place);
      sections.push({ heading: plain(token), place, text: '' });
    } else if (section && token.content) section.text += `${plain(token)} `;
  }
  return { file, title: sections[0]?.heading ?? file, sections, tokens };
}

/** Where each link of a page leads. */
export function linksOf({ file, tokens }: Page): { token: Token; place: string }[] {
  return tokens
    .flatMap(({ children }) => children ?? [])
    .filter(({ type }) => type === 'link_open')
    .map((token) => ({
      token,
      place: String(token.attrGet('href')).replace(/^#/, `${file}#`),
    }));
}

export const fileOf = (place: string): string => place.replace(/#.*/, '');

/** A link to anything but one of these files, such as source code, is left as plain words. */
export function pageHtml(page: Page, files: string[]): string {
  for (const { token, place } of linksOf(page)) {
    if (files.includes(fileOf(place))) token.attrSet('data-place', place);
    else token.attrs = [];
  }
  return markdown.renderer.render(page.tokens, markdown.options, {});
}
