// The notes that an entity becomes.
import { compact, sortBy } from 'es-toolkit';
import { asSecret, bullets, escapeMarkdown, paragraphs, section } from '../markdown.ts';
import { writeLink } from '#shared/markdown/links.ts';
import { withAttributeIds } from './attributes.ts';
import type { Entities } from './entities.ts';
import { ALIAS, type Element, isSecret, type KankaRecord, type Reminder } from './records.ts';

const guarded = (part: Parameters<typeof isSecret>[0], text: string): string =>
  isSecret(part) ? asSecret(text) : text;

const inOrder = <Part extends { position?: number | null }>(
  parts: Part[] | null | undefined,
): Part[] => sortBy(parts ?? [], [({ position }) => position ?? 0]);

/** Of a timeline, with a date, or of a quest, with a role. */
function elementText(element: Element, entities: Entities): string {
  const about = entities.entity(element.entity_id);
  const link = entities.link(element.entity_id);
  const date = element.use_event_date ? about && entities.recordOf(about).date : element.date;
  const details = compact([
    element.name && link,
    ...[date, element.role].map((one) => one && `*${escapeMarkdown(one)}*`),
  ]);
  const repeatsEntry = element.use_entity_entry || element.copy_entity_entry;
  return guarded(
    element,
    paragraphs(
      `### ${element.name ? escapeMarkdown(element.name) : (link ?? 'Unnamed')}`,
      details.join(', '),
      !!repeatsEntry && !!about?.id && writeLink({ id: about.id, embed: true }),
      entities.html.markdown(element.entry),
    ),
  );
}

function elementsText({ eras, elements }: KankaRecord, entities: Entities): string {
  const byEra = Map.groupBy(inOrder(elements), ({ era_id }) =>
    eras?.find(({ id }) => id === era_id),
  );
  const textOf = (some: Element[] = []): string =>
    paragraphs(...some.map((one) => elementText(one, entities)));
  const sections = inOrder(eras).map((era) => {
    const { name, abbreviation, start_year: start, end_year: end } = era;
    const years = compact([
      typeof start === 'number' && `from ${start}`,
      typeof end === 'number' && `until ${end}`,
    ]).join(' ');
    const details = compact([abbreviation, years]).join(', ');
    return paragraphs(
      `## ${escapeMarkdown(name ?? 'Era')}`,
      details && `*${escapeMarkdown(details)}*`,
      entities.html.markdown(era.entry),
      textOf(byEra.get(era)),
    );
  });
  return paragraphs(...sections, section('Elements', textOf(byEra.get(undefined))));
}

function layersText({ layers }: KankaRecord, entities: Entities): string {
  const texts = inOrder(layers).map((layer) => {
    const picture = entities.picture(layer);
    const text = paragraphs(
      `### ${escapeMarkdown(layer.name ?? 'Layer')}`,
      picture && entities.html.image(`picture:${picture}`, layer.name ?? ''),
      entities.html.markdown(layer.entry),
    );
    return guarded(layer, text);
  });
  return section('Layers', paragraphs(...texts));
}

/** A file that the export lacks keeps its name. */
function assetsText({ entity }: KankaRecord, entities: Entities): string {
  const lines = (entity.assets ?? [])
    .filter(({ type_id }) => type_id !== ALIAS)
    .map(({ name, image_uuid, metadata }) =>
      compact([
        escapeMarkdown(name ?? ''),
        entities.attachment(image_uuid, metadata?.path) ?? escapeMarkdown(metadata?.url ?? ''),
      ]).join(': '),
    );
  return section('Files and links', bullets(lines));
}

/** `reminders` are those that made no event. */
export function bodyOf(given: KankaRecord, entities: Entities, reminders: Reminder[]): string {
  const { entity } = given;
  const markdown = (html: string | null | undefined): string =>
    entities.html.markdown(withAttributeIds(given, html));
  const posts = inOrder(entity.posts).map((post) =>
    guarded(post, paragraphs(`## ${escapeMarkdown(post.name ?? 'Post')}`, markdown(post.entry))),
  );
  const items = (entity.inventories ?? []).map(({ name, item_id, amount, description }) => {
    const id = entities.ofType('item', item_id)?.id;
    const item = id ? writeLink({ id }) : escapeMarkdown(name ?? 'An item that the export lacks');
    return compact([
      amount && `${escapeMarkdown(amount)} ×`,
      item,
      description && `(${markdown(description)})`,
    ]).join(' ');
  });
  const dates = reminders.map(
    ({ day, month, year, comment }) =>
      `Day ${day} of month ${month}, year ${year}: ${markdown(comment)}`,
  );
  const lists = paragraphs(
    section('Inventory', bullets(items)),
    section('Reminders', bullets(dates)),
    assetsText(given, entities),
  );
  return paragraphs(
    markdown(entity.entry ?? given.entry),
    elementsText(given, entities),
    layersText(given, entities),
    ...posts,
    asSecret(lists),
  );
}
