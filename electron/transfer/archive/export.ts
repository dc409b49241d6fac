import { hash } from 'node:crypto';
import { withLinkNames } from '../../campaign/links/names.ts';
import type { Store } from '../../campaign/file/store.ts';
import { replaceLinks } from '../../../shared/markdown/links.ts';
import { escapeMarkdown, paragraphs } from '../markdown.ts';
import type { Errand } from '../out/errand.ts';
import { listPages } from '../out/lists.ts';
import { eachPage } from '../out/pages.ts';
import { collect, completePack } from '../parcel/collect.ts';
import { addRow, type Row, type Tables } from '../parcel/parcel.ts';
import { presentOf } from '../parcel/present.ts';
import { shapesOf } from '../parcel/shapes.ts';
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

function pack({ context: { store }, entries }: Errand): Archive {
  const shapes = shapesOf(store);
  const tables = collect(
    store,
    shapes,
    entries.map(({ id }) => id),
    false,
  );
  return { outside: completePack(store, shapes, tables), tables };
}

/** Built up from what players may read, and never cut down from the campaign's rows. */
function forPlayers(errand: Errand): Archive {
  const { store } = errand.context;
  const tables: Tables = {};
  const chosen = new Set<number | null>(errand.entries.map(({ id }) => id));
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
  eachPage(errand, ({ row: { id, kind, place_id }, profile, appendix }) => {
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
    for (const { name, value } of profile.fields)
      addRow(tables, 'fields', {
        entry_id: id,
        name,
        value: selfContained(value.markdown),
        visibility: 'players',
      });
  });
  let id = errand.entries.reduce((last, entry) => Math.max(last, entry.id), 0);
  // The oldest entry tells one campaign's lists from another's.
  const campaign = store.value<string>('SELECT uuid FROM entries ORDER BY id LIMIT 1') ?? '';
  for (const { name, markdown } of listPages(errand))
    addEntry(campaign + name, { id: ++id, kind: 'note', name }, markdown);
  return { tables };
}

export function exportArchive(errand: Errand, write: (text: string) => void): void {
  const { context, players, picked } = errand;
  const archive = players
    ? forPlayers(errand)
    : picked
      ? pack(errand)
      : wholeCampaign(context.store);
  const present = players ? undefined : presentOf(context.store, archive.tables.entries ?? []);
  writeArchive(context, { ...archive, present }, write);
}
