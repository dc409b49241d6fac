/** Markdown inside a callout. Its type is what the style sheets know it by. */
export const asCallout = (type: string, title: string, body: string): string =>
  `[!${type}] ${title.replace(/\s+/g, ' ')}\n\n${body}`
    .trim()
    .split(/\r\n?|\n/)
    .map((line) => `> ${line}`.trimEnd())
    .join('\n');
