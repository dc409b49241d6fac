import type { PlayerRef, PlayerText, StaticText } from '#shared/features/players/commands.ts';
import type { Field } from '#shared/model/entry.ts';
import { Refusal } from '#shared/refusal.ts';
import { indexText } from '#shared/text/fold.ts';
import {
  findLinks,
  findPictures,
  linkedIds,
  MAX_EMBEDS,
  replaceLinks,
  type TextLink,
  typedWords,
} from '#shared/markdown/links.ts';
import { linkAt } from '#shared/markdown/linkSyntax.ts';
import { readPicture } from '#electron/core/file/pictures.ts';
import type { Store } from '#electron/core/file/store.ts';
import { withoutSecrets } from '#shared/markdown/secrets.ts';

/** Stands where a link led to something that players do not know. */
const UNKNOWN = '(unknown)';
const SMALL_WORDS = new Set(['the', 'and']);

/** The SQL condition under which players know the row of `entries` that goes by this alias. */
export const isKnown = (alias: string): string =>
  `${alias}.visibility = 'players' AND ${alias}.trashed_at IS NULL`;

export function knownRef(store: Store, id: number | null): PlayerRef | undefined {
  return store.row(`SELECT id, kind, name FROM entries e WHERE id = ? AND ${isKnown('e')}`, id);
}

/** A hidden entry and one that does not exist get the same answer. */
export function requireKnown(store: Store, id: number): PlayerRef {
  const entry = knownRef(store, id);
  if (!entry) throw new Refusal('Players know of no such entry.');
  return entry;
}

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

/** Without secrets, and without what was meant as a link but is not one, since that names its target. */
function openText(markdown: string): string {
  return withoutSecrets(markdown).replace(/\[\[(?:(?!\[\[|\]\]).)*\]\]/g, (link) =>
    linkAt(link, 0) ? link : UNKNOWN,
  );
}

export function knownMarkdown(store: Store, markdown: string): string {
  return replaceLinks(openText(markdown), (link) =>
    link.id && knownRef(store, link.id) ? undefined : inPlaceOf(store, link),
  );
}

/** Every text of the user's passes through here on its way to a player's screen. */
export function knownStaticText(store: Store, stored: string): StaticText {
  const text: StaticText = {
    markdown: knownMarkdown(store, stored),
    refs: {},
    embeds: {},
    pictures: [],
  };
  const known = (links: TextLink[]): PlayerRef[] =>
    linkedIds(links).flatMap((id) => knownRef(store, id) ?? []);

  for (const { id } of known(findLinks(text.markdown).filter(({ embed }) => embed)).slice(
    0,
    MAX_EMBEDS,
  )) {
    text.embeds[id] = knownMarkdown(
      store,
      store.value('SELECT text FROM bodies WHERE entry_id = ?', id) ?? '',
    );
  }
  const shown = [text.markdown, ...Object.values(text.embeds)];
  for (const { id, kind, name } of known(shown.flatMap(findLinks))) text.refs[id] = { kind, name };
  text.pictures = shown.flatMap(findPictures).map(({ hash }) => hash);
  return text;
}

export function knownText(store: Store, stored: string): PlayerText {
  const text = knownStaticText(store, stored);
  const pictures: PlayerText['pictures'] = {};
  for (const hash of new Set(text.pictures)) {
    const picture = readPicture(store, hash);
    if (picture) pictures[hash] = `data:${picture.mediaType};base64,${picture.base64}`;
  }
  return { ...text, pictures };
}

export const knownFields = (fields: Field[]): Field[] =>
  fields.filter(({ visibility }) => visibility === 'players');

/** What players may search in a revealed entry. Links go by id, since their targets come and go. */
export function knownWords(body: string, fields: Field[]): { words: string; linksTo: number[] } {
  const texts = [body, ...knownFields(fields).map(({ value }) => value)].map(openText);
  return {
    words: texts.map((text) => typedWords(replaceLinks(text, () => ' '))).join('\n'),
    linksTo: linkedIds(texts.flatMap(findLinks)),
  };
}
