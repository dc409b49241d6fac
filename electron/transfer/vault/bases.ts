// A `.base` file is kept as an entry that holds its text in a `base` fence, which makes it a saved view.
export const BASE_FILE = /\.base$/i;

export function baseAsNote(source: string): string {
  const longest = source.match(/`+/g)?.reduce((most, run) => Math.max(most, run.length), 0) ?? 0;
  const fence = '`'.repeat(Math.max(3, longest + 1));
  return `${fence}base\n${source.replace(/\n?$/, '\n')}${fence}`;
}

/** The reverse of `baseAsNote`. Undefined once the entry holds more than its fence. */
export function baseIn(body: string): string | undefined {
  const source = /^(`{3,})base\n([^]*\n)\1$/.exec(body)?.[2];
  return source && baseAsNote(source) === body ? source : undefined;
}
