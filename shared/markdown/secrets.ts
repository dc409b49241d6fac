const COMMENT = /%%[^]*?%%/g;
const ALL_FROM_FIRST_MARK = /%%[^]*/g;
/** Generous, so that a slip such as a missing `>` or `[!secrets]` still hides. */
const SECRET_CALLOUT = /\[!\s*secret/i;

export const isSecretStart = (line: string): boolean => SECRET_CALLOUT.test(line);

/** With a mark left over, there is no telling which ones pair up, so everything from the first is one comment. */
export function commentPattern(markdown: string): RegExp {
  return markdown.split('%%').length % 2 === 1 ? COMMENT : ALL_FROM_FIRST_MARK;
}

/**
 * Drops `%%comments%%` and `> [!secret]` callouts. Where Markdown leaves room for doubt, more goes
 * rather than less: a callout runs to the next blank line.
 */
export function withoutSecrets(markdown: string): string {
  let inSecret = false;
  // A comment keeps the callout mark that it hides, so that it cannot expose the callout's lines.
  const uncommented = markdown.replace(commentPattern(markdown), (comment) =>
    isSecretStart(comment) ? '\n> [!secret]' : '',
  );
  return uncommented
    .split(/\r\n|[\r\n]/)
    .filter((line) => {
      inSecret = isSecretStart(line) || (inSecret && !/^[ \t]*$/.test(line));
      return !inSecret;
    })
    .join('\n')
    .trim();
}
