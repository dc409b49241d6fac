const COMMENT = /%%[^]*?(?:%%|$)/g;
/** Generous, so that a slip such as a missing `>` or `[!secrets]` still hides. */
const SECRET_CALLOUT = /\[!\s*secret/i;

/**
 * Drops `%%comments%%` and `> [!secret]` callouts. Where Markdown leaves room for doubt, more goes
 * rather than less: an open comment runs to the end, and a callout to the next blank line.
 */
export function withoutSecrets(markdown: string): string {
  let inSecret = false;
  // A comment keeps the callout mark that it hides, so that it cannot expose the callout's lines.
  const uncommented = markdown.replace(COMMENT, (comment) =>
    SECRET_CALLOUT.test(comment) ? '\n> [!secret]' : '',
  );
  return uncommented
    .split(/\r\n|[\r\n]/)
    .filter((line) => {
      inSecret = SECRET_CALLOUT.test(line) || (inSecret && !/^[ \t]*$/.test(line));
      return !inSecret;
    })
    .join('\n')
    .trim();
}

export const isSecretStart = (line: string): boolean => SECRET_CALLOUT.test(line);
