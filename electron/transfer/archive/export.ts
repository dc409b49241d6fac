import { hash } from 'node:crypto';
import { withLinkNames } from '../../campaign/links/names.ts';
import type { Store } from '../../campaign/file/store.ts';
import { replaceLinks } from '../../../shared/markdown/links.ts';
import { paragraphs } from '../markdown.ts';
import type { Errand } from '../out/errand.ts';
import { eachPage } from '../out/pages.ts';
import { collect, completePack } from '../parcel/collect.ts';
import { addRow, type Tables } from '../parcel/parcel.ts';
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
        ? withLinkNames(store, text.slice(link.from, link.to))
        : undefined,
    );
  eachPage(errand, ({ row: { id, kind, place_id }, profile, appendix }) => {
    addRow(tables, 'entries', {
      id,
      // Another identity, so that this copy can never replace the entry that holds the secrets.
      uuid: hash(
        'sha256',
        store.value<string>('SELECT uuid FROM entries WHERE id = ?', id) ?? '',
      ).slice(0, 32),
      kind: kind === 'custom' ? 'note' : kind,
      name: profile.name,
      aliases: '[]',
      tags: '[]',
      details: '{}',
      picture: profile.picture,
      visibility: 'players',
      place_id: chosen.has(place_id) ? place_id : null,
    });
    const text = selfContained(paragraphs(profile.body.markdown, appendix));
    if (text) addRow(tables, 'bodies', { entry_id: id, text });
    for (const { name, value } of profile.fields)
      addRow(tables, 'fields', {
        entry_id: id,
        name,
        value: selfContained(value.markdown),
        visibility: 'players',
      });
  });
  return { tables };
}

export function exportArchive(errand: Errand, write: (text: string) => void): void {
  const { context, players, picked } = errand;
  const archive = players
    ? forPlayers(errand)
    : picked
      ? pack(errand)
      : wholeCampaign(context.store);
  writeArchive(context, archive, write);
}
