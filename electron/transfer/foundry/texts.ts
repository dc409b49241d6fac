// The notes that a journal, an actor or an item becomes.
import { flattenObject, lowerCase, noop, omitBy, sortBy, upperFirst } from 'es-toolkit';
import { asSecret, bullets, escapeMarkdown, paragraphs, section } from '../markdown.ts';
import type { Report } from '../report.ts';
import { type Document, isHiddenPage, type Page } from './documents.ts';
import { type FoundryText, sourceOf } from './links.ts';
import { fillIn, listAt, type Scope } from './rollData.ts';

function pageText(page: Page, links: FoundryText, report: Report): string {
  const { html } = links;
  const { type, src, text, image } = page;
  if (type === 'image' && src)
    return paragraphs(html.image(src, page.name ?? ''), escapeMarkdown(image?.caption ?? ''));
  if (text?.content) return html.markdown(text.content);
  if (text?.markdown) return html.marked(text.markdown);
  const file = src && html.attachment(src, sourceOf('file/'));
  if (file) return file;
  // A game system's own page, such as a class or a list of spells.
  const listed = ['item', 'spells'].flatMap((key) => listAt(page.system, key)).filter(Boolean);
  const own = paragraphs(
    proseOf(page, {}, links),
    bullets(listed.map((address) => links.link(String(address), undefined))),
  );
  if (own) return own;
  if (type && type !== 'text')
    report.list('Pages without text keep only their title and address', `${page.name} (${type})`);
  return escapeMarkdown(src ?? '');
}

export const headingOf = ({ name, title }: Page, journal: Document): string | undefined =>
  name && name !== journal.name && title?.show !== false ? name : undefined;

export function journalText(journal: Document, links: FoundryText, report: Report): string {
  const pages = sortBy(journal.pages ?? [], [({ sort }) => sort ?? 0]).map((page) => {
    const heading = headingOf(page, journal);
    const text = paragraphs(
      heading && `${'#'.repeat(page.title?.level ?? 1)} ${escapeMarkdown(heading)}`,
      pageText(page, links, report),
    );
    return isHiddenPage(page) ? asSecret(text) : text;
  });
  return paragraphs(links.html.markdown(journal.content), ...pages);
}

/** Where game systems keep their prose. */
const PROSE =
  /^(?:details\.)?(?:biography|description|publicNotes|privateNotes|notes|appearance|backstory|disable|routine|reset)(?:\.\w+)?$/;
/** What only Foundry's automation reads. It stays in the document, which is kept whole. */
const AUTOMATION =
  /^(?:activities|advancement|startingEquipment|rules|identifier|slug|_migration|description\.chat)\b|^skills\.\w+\.ability$|\.img$/;
/** The id or address of another document. */
const POINTER = /^(?:[\w.-]+\.)?(?=\w*[a-z]\w*[A-Z\d]\w*[A-Z\d])\w{16}$/;
const ON_THE_SHEET =
  /^(?:abilities|attributes|skills|saves|perception|initiative|traits|details\.(?:cr|type|alignment|level|languages))\b/;
const FOR_GAME_MASTER = /private|gm/i;

function leavesOf({ system, data }: Pick<Document, 'system' | 'data'>): [string, unknown][] {
  // Most of a document is automation, so that goes first.
  const rest = omitBy(system ?? data ?? {}, (_, key) => AUTOMATION.test(key));
  return Object.entries(flattenObject(rest)).filter(([path]) => !AUTOMATION.test(path));
}

function proseOf(
  owner: Pick<Document, 'system' | 'data'>,
  scope: Scope,
  links: FoundryText,
): string {
  const texts = new Map(
    leavesOf(owner).flatMap(([path, value]) =>
      PROSE.test(path) && typeof value === 'string' ? [[path, links.markdownOf(scope, value)]] : [],
    ),
  );
  return paragraphs(
    ...[...texts].map(([path, text]) => {
      // Beside a public biography, the full one is for those who own the actor.
      const open = path.endsWith('.value') && texts.get(path.replace(/value$/, 'public'));
      if (open === text) return '';
      return open || FOR_GAME_MASTER.test(path) ? asSecret(text) : text;
    }),
  );
}

const inWords = (key: string): string => (/^[a-z]+[A-Z]/.test(key) ? lowerCase(key) : key);

/** Its numbers mean nothing to Arbiter's rules, so they are listed to be read, one line a group. */
function numbersOf(actor: Document, scope: Scope, hasSheet: boolean): string {
  const said = leavesOf(actor).filter(
    ([path, value]) =>
      value &&
      typeof value !== 'object' &&
      !POINTER.test(`${value as string}`) &&
      !PROSE.test(path) &&
      !(hasSheet && ON_THE_SHEET.test(path)),
  );
  const groups = Map.groupBy(said, ([path]) => path.split('.')[0] ?? '');
  return bullets(
    [...groups].map(([group, leaves]) => {
      const values = leaves.map(([path, value]) =>
        [
          ...path
            .split('.')
            .slice(1)
            .filter((key) => !/^(?:value|\d+)$/.test(key))
            .map(inWords),
          typeof value === 'string' && /(?<!\w)@[a-z]/.test(value)
            ? fillIn(scope, value, noop)
            : value,
        ].join(' '),
      );
      return `**${escapeMarkdown(upperFirst(inWords(group)))}:** ${escapeMarkdown(values.join(', '))}`;
    }),
  );
}

/** `onSheet` matches the types of the items that a creature's sheet holds. */
export function actorText(actor: Document, links: FoundryText, onSheet?: RegExp): string {
  const scope = actor.items ? { actor } : { item: actor };
  const items = (actor.items ?? [])
    .filter(({ type }) => !onSheet?.test(type ?? ''))
    .map((item) =>
      paragraphs(
        `### ${escapeMarkdown(item.name ?? 'Unnamed')}`,
        proseOf(item, { actor, item }, links),
      ),
    );
  const game = paragraphs(
    section('In Foundry', numbersOf(actor, scope, !!onSheet)),
    section('Items and features', paragraphs(...items)),
  );
  return paragraphs(proseOf(actor, scope, links), asSecret(game));
}
