import { hash } from 'node:crypto';
import { fileOf } from '#electron/core/entries/files.ts';
import { withLinkNames } from '#electron/core/entries/linkNames.ts';
import { HASH } from '#electron/core/file/pictures.ts';
import { LISTED, type Store } from '#electron/core/file/store.ts';
import { replaceLinks } from '#shared/markdown/links.ts';
import { escapeMarkdown, paragraphs } from '../markdown.ts';
import type { ExportJob } from '../exporting/job.ts';
import { listPages } from '../exporting/lists.ts';
import { eachPage } from '../exporting/pages.ts';
import { collect, completePack } from '../batch/collect.ts';
import { addRow, type Row, type Tables } from '../batch/batch.ts';
import { presentOf } from '../batch/present.ts';
import { shapesOf } from '../batch/shapes.ts';
import { type Archive, writeArchive } from './write.ts';

function wholeCampaign(store: Store): Archive {
  const ids = store.values<number>('SELECT id FROM entries');
  return {
    whole: true,
    tables: collect(store, shapesOf(store), ids, true),
    versions: store.rows(
      'SELECT entry_id, at, text FROM versions WHERE entry_id IN (SELECT id FROM entries) ORDER BY id',
    ),
  };
}

function pack({ context: { store }, entries }: ExportJob): Archive {
  const shapes = shapesOf(store);
  const tables = collect(
    store,
    shapes,
    entries.map(({ id }) => id),
    false,
  );
  const systems = JSON.stringify(tables.sheets?.map(({ system }) => system) ?? []);
  const own = store.rows<Row>(`SELECT * FROM own_systems WHERE id IN ${LISTED}`, systems);
  if (own.length > 0) tables.own_systems = own;
  return { outside: completePack(store, shapes, tables), tables };
}

/** Built up from what players may read, and never cut down from the campaign's rows. */
function forPlayers(job: ExportJob): Archive {
  const { store } = job.context;
  const tables: Tables = {};
  const chosen = new Set<number | null>(job.entries.map(({ id }) => id));
  const selfContained = (text: string): string =>
    replaceLinks(text, (link) =>
      link.id && !chosen.has(link.id)
        ? escapeMarkdown(withLinkNames(store, text.slice(link.from, link.to)))
        : undefined,
    );
  const addEntry = (identity: string, entry: Row & { id: number }, markdown: string): void => {
    addRow(tables, 'entries', {
      // Another identity, so that this copy can never replace the entry that holds the secrets.
      uuid: hash('sha256', identity).slice(0, 32),
      aliases: '[]',
      tags: '[]',
      details: '{}',
      visibility: 'players',
      ...entry,
    });
    if (markdown) addRow(tables, 'bodies', { entry_id: entry.id, text: selfContained(markdown) });
  };
  eachPage(job, ({ row: { id, kind, place_id }, profile, appendix }) => {
    addEntry(
      store.value<string>('SELECT uuid FROM entries WHERE id = ?', id) ?? '',
      {
        id,
        kind: kind === 'custom' ? 'note' : kind,
        name: profile.name,
        picture: profile.picture,
        place_id: chosen.has(place_id) ? place_id : null,
      },
      paragraphs(profile.body.markdown, appendix),
    );
    const file = fileOf(store, id);
    if (file) addRow(tables, 'files', { entry_id: id, hash: file.hash, extension: file.extension });
    for (const { name, value } of profile.fields)
      addRow(tables, 'fields', {
        entry_id: id,
        name,
        value: selfContained(value.markdown),
        visibility: 'players',
      });
  });
  let id = job.entries.reduce((last, entry) => Math.max(last, entry.id), 0);
  // The oldest entry tells one campaign's lists from another's.
  const campaign = store.value<string>('SELECT uuid FROM entries ORDER BY id LIMIT 1') ?? '';
  for (const { name, markdown } of listPages(job))
    addEntry(campaign + name, { id: ++id, kind: 'note', name }, markdown);
  return { tables };
}

export function exportArchive(job: ExportJob, write: (text: string) => void): void {
  const { context, reader, picked } = job;
  const players = !reader.isGameMaster;
  const archive = players ? forPlayers(job) : picked ? pack(job) : wholeCampaign(context.store);
  const present = players ? undefined : presentOf(context.store, archive.tables.entries ?? []);
  // An import checks each picture against its hash, so a stand-in goes by its own.
  const renamed = new Map(
    [...reader.standIns].map(([key, { bytes }]) => [key, hash('sha256', bytes)]),
  );
  writeArchive({ ...context, reader }, { ...archive, present }, (text) =>
    write(renamed.size > 0 ? text.replace(HASH, (key) => renamed.get(key) ?? key) : text),
  );
}
