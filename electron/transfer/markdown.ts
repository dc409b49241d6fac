// Writing Markdown of our own around the user's text.

/** Plain text that must stay plain. */
export function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_[\]<|~]|^[#>+-](?=\s)/gm, '\\$&');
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
    `| ${cells.map((cell) => cell.replace(/(?<!\\)\|/g, '\\|').replaceAll('\n', ' ')).join(' | ')} |`;
  return rows.length > 0 ? [header, header.map(() => '---'), ...rows].map(line).join('\n') : '';
}
