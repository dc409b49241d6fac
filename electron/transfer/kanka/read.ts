import { sortBy, upperFirst } from 'es-toolkit';
import { z } from 'zod';
import type { EntryDraft } from '#shared/model/entry.ts';
import { writeLink } from '#shared/markdown/links.ts';
import { asSecret, bullets, escapeMarkdown, paragraphs, section } from '../markdown.ts';
import { BatchBuilder } from '../batch/builder.ts';
import { chooseKinds, naming, type Reading, type ImportTask } from '../reading.ts';
import { recall } from '../batch/origin.ts';
import { Entities, type Entity } from './entities.ts';
import { ALIAS, isSecret, plainValues, unreadLists } from './records.ts';
import { relationsOf } from './relations.ts';

const MAX_FIELD_NAME = 100;

const campaignFile = z.object({ name: z.string(), entry: z.string().nullish() });

function bodyOf({ given }: Entity, entities: Entities): string {
  const { entity } = given;
  const { html } = entities;
  const guarded = (part: Parameters<typeof isSecret>[0], text: string): string =>
    isSecret(part) ? asSecret(text) : text;
  const posts = sortBy(entity.posts ?? [], [({ position }) => position ?? 0]).map((post) =>
    guarded(
      post,
      paragraphs(`## ${escapeMarkdown(post.name ?? 'Post')}`, html.markdown(post.entry)),
    ),
  );
  const items = (entity.inventories ?? []).map(({ name, item_id, amount, description }) => {
    const id = entities.ofType('item', item_id)?.id;
    const item = id ? writeLink({ id }) : escapeMarkdown(name ?? 'An item that the export lacks');
    return [
      amount && `${escapeMarkdown(amount)} ×`,
      item,
      description && `(${html.markdown(description)})`,
    ]
      .filter(Boolean)
      .join(' ');
  });
  const dates = [...(entity.reminders ?? []), ...(entity.events ?? [])].map(
    ({ day, month, year, comment }) =>
      `Day ${day} of month ${month}, year ${year}: ${html.markdown(comment)}`,
  );
  const lists = paragraphs(
    section('Inventory', bullets(items)),
    section('Reminders', bullets(dates)),
  );
  return paragraphs(html.markdown(entity.entry ?? given.entry), ...posts, asSecret(lists));
}

function fieldsOf({ given }: Entity, { html }: Entities): EntryDraft['fields'] {
  return [
    ...plainValues(given).map(([key, value]) => [upperFirst(key.replaceAll('_', ' ')), value]),
    ...(given.entity.tooltip ? [['Tooltip', given.entity.tooltip]] : []),
    ...(given.characterTraits ?? []).map(({ name, entry }) => [name, entry]),
    ...(given.entity.entityAttributes ?? []).map(({ name, value }) => [name, value]),
  ].map(([name, value]) => ({
    name: name?.trim().slice(0, MAX_FIELD_NAME) || 'Unnamed',
    value: html.markdown(value),
  }));
}

/** Kanka exports no permissions, so everything is hidden, and whatever it kept from players is a secret besides. */
export function readKanka(task: ImportTask): Reading {
  const { source, report, each } = task;
  const builder = new BatchBuilder(task);
  const entities = new Entities(task, builder);
  const campaign = campaignFile.safeParse(source.json('campaign.json')).data;
  const keys = entities.all.map(({ given }) => String(given.entity.id));
  const origin = recall(task, {
    format: 'kanka',
    name: campaign?.name ?? source.name,
    keys: () => keys,
    counts: (key) => key !== 'campaign',
  });
  const { prefix } = origin;
  const mapping = chooseKinds(entities.all, task.mapping, origin);
  const gallery = source.picturesBy('name');
  for (const path of source.paths)
    if (/^(?:info|campaign|gallery\/.*)\.json$/.test(path)) source.claim(path);

  each('Reading entities', entities.all, (entity) =>
    naming(entity.path, () => {
      const { id, draft, given } = entity;
      const { assets, entityTags, image_path, image_uuid } = given.entity;
      const { placeId, relations } = relationsOf(entity, entities, report);
      const aliases = (assets ?? []).flatMap(({ type_id, name }) => {
        if (type_id !== ALIAS)
          report.list('Attached files and links are left out', `${name} (${draft.name})`);
        return (type_id === ALIAS && name?.trim()) || [];
      });
      const tags = (entityTags ?? []).flatMap(
        ({ tag_id }) => entities.ofType('tag', tag_id)?.draft.name ?? [],
      );
      if (given.is_private) tags.push('private');
      const picture = entities.html.picture(
        image_uuid ? (gallery.get(image_uuid) ?? image_uuid) : image_path,
      );
      const [body, fields] = [bodyOf(entity, entities), fieldsOf(entity, entities)];
      builder.addEntry(
        id,
        { ...draft, placeId, aliases, tags, body, fields },
        { source: prefix + given.entity.id, picture },
      );
      for (const relation of relations) builder.add('relations', relation);
      for (const list of unreadLists(given))
        report.list(`Kanka's "${list}" are not imported, of`, draft.name);
    }),
  );
  if (campaign?.entry) {
    const draft = {
      kind: 'note',
      name: campaign.name,
      body: entities.html.markdown(campaign.entry),
    } as const;
    naming('campaign.json', () =>
      builder.addEntry(builder.newId(), draft, { source: `${prefix}campaign` }),
    );
  }
  return { format: 'Kanka export', batch: builder.batch, mapping, origin };
}
