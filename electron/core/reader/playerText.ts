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
import { readAlt } from '#shared/markdown/plain.ts';
import { bodyOf, findRow } from '../entries/read.ts';
import type { Store } from '../file/store.ts';
import { withoutSecrets } from '#shared/markdown/secrets.ts';
import { numbered, withNumberedBlocks } from './blockIds.ts';
import { withoutUndrawn } from '#shared/markdown/undrawn.ts';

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

/** A label is the author's prose and stays, unless it gives away a word of what is hidden. */
function givesAway(label: string, hidden: string): boolean {
  const secrets = tellingWords(hidden);
  const tells = (word: string): boolean =>
    secrets.some((secret) => word.includes(secret) || secret.startsWith(word));
  return tellingWords(label).some(tells) || indexText(label) === indexText(hidden);
}

function inPlaceOf(store: Store, { id, name, label, embed }: TextLink): string {
  // The label of an embed may be only its size.
  if (!label || (embed && !readAlt(label).alt)) return embed ? '' : UNKNOWN;
  const names =
    name ?? store.value<string>("SELECT name || ' ' || aliases FROM entries WHERE id = ?", id);
  return names === undefined || givesAway(label, names) ? UNKNOWN : label;
}

/** Without secrets, and without what names things: queries, undrawn source, and what was meant as a link but is not one. */
function openText(markdown: string): string {
  const open = withoutSecrets(markdown);
  const plain = withoutUndrawn(replaceQueries(open, () => ''));
  // Taking those out can change how the rest parses.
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
  const nameOf = (id: number): string | undefined => findRow(store, id)?.name;
  const isUnknown = ({ id, name }: TextLink): boolean => (id ? !knows(id) : name !== undefined);
  const keysIn = memoize((id: number | undefined) => {
    const text = replaceLinks(id ? openText(bodyOf(store, id)) : open, (link) =>
      isUnknown(link) ? inPlaceOf(store, link) : undefined,
    );
    return new Set(partsOf(parse(text), nameOf).map(({ key }) => numbered(key)));
  });
  // A link follows its heading's rename, so it must not name a heading that is hidden.
  function leadsToOpenPart({ id, anchor = '' }: TextLink): boolean {
    return (
      !anchor ||
      PAGE.test(anchor) ||
      anchor.split('#').every((part) => keysIn(id).has(numbered(anchorKey(part))))
    );
  }
  const known = replaceLinks(open, (link) => {
    const { id, anchor = '', embed } = link;
    if (isUnknown(link)) return inPlaceOf(store, link);
    if (leadsToOpenPart(link)) return undefined;
    if (embed) return '';
    const label = link.label && !givesAway(link.label, anchor) ? link.label : undefined;
    return id ? writeLink({ ...link, anchor: undefined, label }) : (label ?? UNKNOWN);
  });
  return withNumberedBlocks(known);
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
