import { sortBy, upperFirst } from 'es-toolkit';
import { z } from 'zod';
import type { EntryDraft } from '#shared/model/entry.ts';
import { paragraphs } from '../markdown.ts';
import { BatchBuilder } from '../batch/builder.ts';
import { chooseKinds, naming, type Reading, type ImportTask } from '../reading.ts';
import { recall } from '../batch/origin.ts';
import { nameOf } from './attributes.ts';
import { CALENDAR_KEYS, Calendars } from './calendars.ts';
import { addMarkers, MAP_KEYS } from './maps.ts';
import { addStatus } from './statuses.ts';
import { bodyOf } from './texts.ts';
import { Entities, type Entity } from './entities.ts';
import { ALIAS, ATTRIBUTE, type KankaRecord, plainValues, TYPE, unreadLists } from './records.ts';
import { relationsOf } from './relations.ts';

const MAX_FIELD_NAME = 100;
/** HTML, a mention or a reference. A field shows any other text as it is typed, escapes and all. */
const MARKED_UP = /[<&{]|\[[\w-]{1,50}:\d/;

const campaignFile = z.object({ name: z.string(), entry: z.string().nullish() });

/** `read` names the values that have found a better place. */
function fieldsOf(
  given: KankaRecord,
  { html, attributes }: Entities,
  read: string[],
  status: string | undefined,
): EntryDraft['fields'] {
  const own = sortBy(given.entity.entityAttributes ?? [], [(one) => one.default_order ?? 0]);
  return [
    ...(status ? [['Status', status]] : []),
    ...plainValues(given)
      .filter(([key]) => !read.includes(key))
      .map(([key, value]) => [upperFirst(key.replaceAll('_', ' ')), value]),
    ...(given.entity.tooltip ? [['Tooltip', given.entity.tooltip]] : []),
    ...(given.characterTraits ?? []).map(({ name, entry }) => [name, entry]),
    ...own
      .filter(({ type_id, name }) => type_id !== ATTRIBUTE.section && name !== '_layout')
      .map((one) => {
        const isTicked = !!one.value && one.value !== '0';
        if (one.type_id === ATTRIBUTE.checkbox) return [nameOf(one), isTicked ? 'yes' : 'no'];
        return [nameOf(one), attributes.valueOf(given, one).text];
      }),
  ].map(([name, value]) => ({
    name: name?.trim().slice(0, MAX_FIELD_NAME) || 'Unnamed',
    value: MARKED_UP.test(value ?? '') ? html.markdown(value) : (value?.trim() ?? ''),
  }));
}

/** Kanka exports no permissions, so everything is hidden, and whatever it kept from players is a secret besides. */
export function readKanka(task: ImportTask): Reading {
  const { source, report, each } = task;
  const builder = new BatchBuilder(task);
  const entities = new Entities(task, builder);
  const campaign = campaignFile.safeParse(source.json('campaign.json')).data;
  const keys = entities.all.map(({ key }) => String(key));
  const origin = recall(task, {
    format: 'kanka',
    name: campaign?.name ?? source.name,
    keys: () => keys,
    counts: (key) => !/^(?:campaign$|calendar:)/.test(key),
  });
  const { prefix } = origin;
  const mapping = chooseKinds(
    entities.all.filter((one) => !one.isCalendar),
    task.mapping,
    origin,
  );
  const calendars = new Calendars(task, builder, entities);
  // Not the key of a calendar that arrived as a note, which would be taken for the campaign's own.
  const calendarSource = ({ key }: Entity): string => `${prefix}calendar:${key}`;
  const keepingTime = new Set(
    entities.all.filter((one) => one.isCalendar && calendars.add(one, calendarSource(one))),
  );
  for (const path of source.paths)
    if (/^(?:info|campaign|settings\/.*|gallery\/.*)\.json$/.test(path)) source.claim(path);

  each('Reading entities', entities.all, (entity) =>
    naming(entity.path, () => {
      const { id, draft } = entity;
      const given = entities.recordOf(entity);
      const { assets, entityTags, reminders, events, type_id: module } = given.entity;
      const { placeId, relations } = relationsOf(entity, given, entities, report);
      const aliases = (assets ?? []).flatMap(
        ({ type_id, name }) => (type_id === ALIAS && name?.trim()) || [],
      );
      const tags = (entityTags ?? []).flatMap(
        ({ tag_id }) => entities.ofType('tag', tag_id)?.draft.name ?? [],
      );
      if (given.is_private || given.entity.is_private) tags.push('private');
      const picture = entities.picture(given.entity);
      const undated = [...(reminders ?? []), ...(events ?? [])].filter(
        (one) => !calendars.addReminder(entity, one),
      );
      const body = paragraphs(
        bodyOf(given, entities, undated),
        addMarkers(builder, report, entities, entity, given, picture),
      );
      const read = [
        ...(keepingTime.has(entity) ? CALENDAR_KEYS : []),
        ...(module === TYPE.map ? MAP_KEYS : []),
      ];
      const fields = fieldsOf(given, entities, read, addStatus(builder, report, entity, given));
      builder.addEntry(
        id,
        { ...draft, placeId, aliases, tags, body, fields, folderId: builder.folder(entity.group) },
        {
          source: keepingTime.has(entity) ? calendarSource(entity) : prefix + given.entity.id,
          picture,
        },
      );
      for (const relation of relations) builder.add('relations', relation);
      for (const list of unreadLists(given, read))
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
  entities.addUnusedFiles();
  return { format: 'Kanka export', batch: builder.batch, mapping, origin };
}
