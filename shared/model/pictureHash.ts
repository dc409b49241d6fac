// A picture or an attached file goes by the SHA-256 of its content.

/** Spelt out, it lets the engine skip along a text, which `{64}` does not. */
export const HASH_PATTERN = '[0-9a-f]'.repeat(64);

const ONLY_A_HASH = new RegExp(`^${HASH_PATTERN}$`);

export const isHash = (text: string): boolean => ONLY_A_HASH.test(text);

/** The hash in an address such as `picture:HASH`, or one that starts with another prefix. */
export function hashIn(address: string, prefix = 'picture:'): string | undefined {
  const hash = address.slice(prefix.length);
  return address.startsWith(prefix) && isHash(hash) ? hash : undefined;
}
