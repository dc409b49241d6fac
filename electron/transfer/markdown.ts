// Writing Markdown of our own around the user's text.

const MARKUP = new RegExp(
  [
    /[\\`*_[\]<|~$]/,
    // A comment or a highlight. A lone % stays, for "d%", unless it could join the text before it.
    /%(?=%)|(?<=%|^)%|=(?==)/,
    // A callout, an HTML comment, a tag, an entity.
    /(?<=[[<])!|(?<=^|\s)#|&(?=#?\w+;)/,
    // A field, the id of a block.
    /(?<=:):|(?<=^|\s)\^/,
    // What begins a block.
    /(?<=^ {0,3})(?:[>=]|[+-](?=[\s-]|$))|(?<=^ {0,3}\d{1,9})[.)](?=\s|$)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gm',
);

/** Plain text that must stay plain. */
export const escapeMarkdown = (text: string): string => text.replace(MARKUP, '\\$&');

/** For a link's label and a picture's description, where a backslash would show: spaces break up the marks of a secret. */
export const withoutSecretMarks = (text: string): string => text.replace(/%(?=%)|<(?=!--)/g, '$& ');

/** Another program's `[[#1]]` must not pass for a link to the entry with that id. A plain space would end a link's hidden definition. */
export const defused = (text: string): string => text.replace(/\[\[#(?=\d)/g, '[[#\u00a0');

/** A secret within a sentence or a cell, which nothing in it can end early. */
export function asInlineSecret(markdown: string): string {
  const line = withoutSecretMarks(markdown.replace(/\s*\n\s*/g, ' '));
  return line && `%%${line.replace(/%$/, '% ')}%%`;
}

/** Every line is quoted, since a blank one would end the secret. */
export function asSecret(markdown: string): string {
  return markdown && `> [!secret]\n${markdown.replace(/^/gm, '> ')}`;
}

export function paragraphs(...texts: (string | false | null | undefined)[]): string {
  return texts.filter(Boolean).join('\n\n');
}

export function bullets(items: string[]): string {
  return items.map((item) => `- ${item.replaceAll('\n', '\n  ')}`).join('\n');
}

/** Nothing, if there is nothing to stand under the heading. */
export function section(title: string, markdown: string): string {
  return markdown && `## ${escapeMarkdown(title)}\n\n${markdown}`;
}

export function table(header: string[], rows: string[][]): string {
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replace(/(?<!\\)\||\n/g, (mark) => (mark === '|' ? '\\|' : ' '))).join(' | ')} |`;
  return rows.length > 0 ? [header, header.map(() => '---'), ...rows].map(line).join('\n') : '';
}
