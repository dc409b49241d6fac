// The notes that a journal, an actor or an item becomes.
import { flattenObject, sortBy } from 'es-toolkit';
import type { HtmlReader } from '../html/reader.ts';
import { asSecret, bullets, escapeMarkdown, paragraphs, section } from '../markdown.ts';
import type { Report } from '../report.ts';
import { type Document, isHiddenPage, type Page } from './documents.ts';

function pageText(page: Page, html: HtmlReader, report: Report): string {
  const { type, src, text, image } = page;
  if (type === 'image' && src)
    return paragraphs(html.image(src, page.name ?? ''), escapeMarkdown(image?.caption ?? ''));
  if (text?.content) return html.markdown(text.content);
  if (text?.markdown) return html.marked(text.markdown);
  if (type && type !== 'text')
    report.list('Pages without text keep only their title and address', `${page.name} (${type})`);
  return escapeMarkdown(src ?? '');
}

export function journalText(journal: Document, html: HtmlReader, report: Report): string {
  const pages = sortBy(journal.pages ?? [], [({ sort }) => sort ?? 0]).map((page) => {
    const { name, title } = page;
    const titled = name && name !== journal.name && title?.show !== false;
    const text = paragraphs(
      titled && `${'#'.repeat(title?.level ?? 1)} ${escapeMarkdown(name)}`,
      pageText(page, html, report),
    );
    return isHiddenPage(page) ? asSecret(text) : text;
  });
  return paragraphs(html.markdown(journal.content), ...pages);
}

/** Where game systems keep their prose. */
const PROSE =
  /^(?:details\.)?(?:biography|description|publicNotes|privateNotes|notes|appearance|backstory)(?:\.\w+)?$/;
const FOR_GAME_MASTER = /private|gm/i;

function leavesOf({ system, data }: Pick<Document, 'system' | 'data'>): [string, unknown][] {
  return Object.entries(flattenObject(system ?? data ?? {}));
}

function proseOf(owner: Pick<Document, 'system' | 'data'>, html: HtmlReader): string {
  return paragraphs(
    ...leavesOf(owner).map(([path, value]) => {
      const text = PROSE.test(path) && typeof value === 'string' ? html.markdown(value) : '';
      return FOR_GAME_MASTER.test(path) ? asSecret(text) : text;
    }),
  );
}

/** Its numbers mean nothing to Arbiter's rules, so they are listed to be read, one line a group. */
function numbersOf(actor: Document): string {
  const said = leavesOf(actor).filter(
    ([path, value]) => value && typeof value !== 'object' && !PROSE.test(path),
  );
  const groups = Map.groupBy(said, ([path]) => path.split('.')[0] ?? '');
  return bullets(
    [...groups].map(([group, leaves]) => {
      const values = leaves.map(([path, value]) =>
        [
          ...path
            .split('.')
            .slice(1)
            .filter((key) => !/^(?:value|\d+)$/.test(key)),
          value,
        ].join(' '),
      );
      return `**${escapeMarkdown(group)}:** ${escapeMarkdown(values.join(', '))}`;
    }),
  );
}

export function actorText(actor: Document, html: HtmlReader): string {
  const items = (actor.items ?? []).map((item) =>
    paragraphs(`### ${escapeMarkdown(item.name ?? 'Unnamed')}`, proseOf(item, html)),
  );
  const game = paragraphs(
    section('In Foundry', numbersOf(actor)),
    section('Items and features', paragraphs(...items)),
  );
  return paragraphs(proseOf(actor, html), asSecret(game));
}
