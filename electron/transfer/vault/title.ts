// What a note is called, where its file is named for a web address: "fire-bolt.md" is "Fire Bolt".
import { asList, asText, type Properties } from '#shared/markdown/frontMatter.ts';
import { isSlug, matchKey, queryWords } from '#shared/text/fold.ts';
import { meaningOf } from './keys.ts';

export const MAX_NAME = 200;

/** A heading that opens a note. What follows the name in italics or as a link is a subtitle. */
const OPENING = /^\s*#{1,2}[ \t]+(\S[^\n]{0,300}?)(?:[ \t]*(?:\n(?:[ \t]*\n)*|$)|[ \t]+(?=[*_[]))/;
/** Dataview's way to say the name of the note. */
const OWN_NAME = /^`= ?this\.file\.name`$/;
/** Converters make a note's heading a link to that note. */
const LINKED_NAME = /^\[(.+)\]\((?!\w+:).*\.md\)$/;
const SUBTITLE = /^[*_[]/;
const MARKUP = /[[\]`*<>{}\n]|%%/;

/** `revealed`: an alias or a field may be a secret, so players get it only if the file's name said as much. */
export function readableName(
  title: string,
  properties: Properties,
  body: string,
  revealed: boolean,
): string {
  if (!isSlug(title)) return title;
  const under = (isKey: (key: string) => boolean): unknown[] =>
    Object.entries(properties).flatMap(([key, value]) => (isKey(key) ? [value] : []));
  const usable = (names: string[]): string[] =>
    names
      .map((name) => name.trim())
      .filter((name) => name && name !== title && name.length <= MAX_NAME && !MARKUP.test(name));
  const stated = usable(under((key) => /^(?:name|title)$/i.test(key)).map(asText));
  const aliases = under((key) => meaningOf(key) === 'aliases').flatMap((one) => asList(one, /,/));
  const heading = OPENING.exec(body)?.[1] ?? '';
  const all = [...stated, ...usable([...aliases, heading])];
  const spelt = all.find((name) => matchKey(name) === matchKey(title));
  if (revealed) return spelt ?? usable([heading])[0] ?? title;
  // "bob.md" with the alias "The Butcher" is still about Bob.
  const words = queryWords(title);
  const related = all.find((name) => queryWords(name).some((word) => words.includes(word)));
  return stated[0] ?? spelt ?? related ?? (words.length > 1 ? all[0] : undefined) ?? title;
}

/** The opening heading, if it only repeats the name that the page shows anyway. */
export function titleHeading(body: string, name: string): string {
  const [heading = '', words = ''] = OPENING.exec(body) ?? [];
  const bare = words.replace(LINKED_NAME, '$1');
  return bare.toLowerCase() === name.toLowerCase() || OWN_NAME.test(words) ? heading : '';
}

/** Puts back what `titleHeading` took off, under the entry's present name. */
export function withHeading(heading: string, name: string, body: string): string {
  if (!heading) return body;
  if (!titleHeading(heading, name)) return `# ${name}\n\n${body}`;
  const joins = !body || heading.endsWith('\n') || (/\s$/.test(heading) && SUBTITLE.test(body));
  return heading + (joins ? '' : '\n\n') + body;
}
