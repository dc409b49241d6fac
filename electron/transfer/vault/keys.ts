/** The keys of front matter that are no free field, by their other spellings. */
const KEYS: Record<string, string> = {
  type: 'type',
  aliases: 'aliases',
  alias: 'aliases',
  tags: 'tags',
  tag: 'tags',
  visibility: 'visibility',
  picture: 'picture',
  image: 'picture',
  portrait: 'picture',
  cover: 'picture',
  banner: 'picture',
  arbiter: 'arbiter',
};

export function meaningOf(key: string): string | undefined {
  const lower = key.toLowerCase();
  return Object.hasOwn(KEYS, lower) ? KEYS[lower] : undefined;
}
