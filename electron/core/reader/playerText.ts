import { memoize } from 'es-toolkit';
import type { Field } from '#shared/model/entry.ts';
import { indexText } from '#shared/text/fold.ts';
import {
  findLinks,
  linkedIds,
  replaceLinks,
  type TextLink,
  typedWords,
  writeLink,
} from '#shared/markdown/links.ts';
import { linkAt } from '#shared/markdown/linkSyntax.ts';
import { replaceQueries } from '#shared/markdown/queries.ts';
import { parse } from '#shared/markdown/parser.ts';
import { anchorKey, partsOf } from '#shared/markdown/parts.ts';
import { bodyOf, findRow } from '../entries/read.ts';
import type { Store } from '../file/store.ts';
import { withoutSecrets } from '#shared/markdown/secrets.ts';

/** Stands where a link led to something that players do not know. */
const UNKNOWN = '(unknown)';
/** Of a PDF. */
const PAGE = /^page=\d+$/;
const SMALL_WORDS = new Set(['the', 'and']);

/** The words that could give a name away: all but the very short and the very common. */
function tellingWords(text: string): string[] {
  return indexText(text)
    .split(' ')
    .filter((word) => !/^[a-z]{0,2}$/.test(word) && !SMALL_WORDS.has(word));
}

/** A label is the author's prose and stays, unless it gives away a word of the hidden name or an alias. */
function inPlaceOf(store: Store, { id, name, label, embed }: TextLink): string {
  if (!label) return embed ? '' : UNKNOWN;
  const names =
    name ?? store.value<string>("SELECT name || ' ' || aliases FROM entries WHERE id = ?", id);
  if (names === undefined) return UNKNOWN;
  const secrets = tellingWords(names);
  const tells = (word: string): boolean =>
    secrets.some((secret) => word.includes(secret) || secret.startsWith(word));
  return tellingWords(label).some(tells) || indexText(label) === indexText(names) ? UNKNOWN : label;
}

/** Without secrets, and without queries and what was meant as a link but is not one, since those name things. */
function openText(markdown: string): string {
  const open = withoutSecrets(markdown);
  const plain = replaceQueries(open, () => '');
  // Taking a query out can change how the rest parses.
  return (plain === open ? open : withoutSecrets(plain)).replace(
    /\[\[(?:(?!\[\[|\]\]).)*\]\]/g,
    (link) => (linkAt(link, 0) ? link : UNKNOWN),
  );
}

/** A text without its secrets, and without its links to entries that players do not know. */
export function playerMarkdown(
  store: Store,
  markdown: string,
  knows: (id: number) => boolean,
): string {
  const open = openText(markdown);
  const nameOf = (id: number): string | undefined => (knows(id) ? findRow(store, id)?.name : '');
  const keysIn = memoize((id: number | undefined) => {
    const text = id ? openText(bodyOf(store, id)) : open;
    return new Set(partsOf(parse(text), nameOf).map(({ key }) => key));
  });
  // A link follows its heading's rename, so it must not name a heading that is hidden.
  function leadsToOpenPart({ id, anchor = '' }: TextLink): boolean {
    return (
      !anchor ||
      PAGE.test(anchor) ||
      anchor.split('#').every((part) => keysIn(id).has(anchorKey(part)))
    );
  }
  return replaceLinks(open, (link) => {
    const { id, name, label, embed } = link;
    if (id ? !knows(id) : name !== undefined) return inPlaceOf(store, link);
    if (leadsToOpenPart(link)) return undefined;
    if (embed) return '';
    return id ? writeLink({ ...link, anchor: undefined }) : (label ?? UNKNOWN);
  });
}

/** What players may search in a revealed entry. Links go by id, since their targets come and go. */
export function knownWords(body: string, fields: Field[]): { words: string; linksTo: number[] } {
  const revealed = fields.filter(({ visibility }) => visibility === 'players');
  const texts = [body, ...revealed.map(({ value }) => value)].map(openText);
  return {
    words: texts.map((text) => typedWords(replaceLinks(text, () => ' '))).join('\n'),
    linksTo: linkedIds(texts.flatMap(findLinks)),
  };
}
