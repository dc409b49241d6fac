// The JSON export for players is built up from what they may read, and never cut down from the campaign's rows.
import { hash } from 'node:crypto';
import { replaceLinks } from '#shared/markdown/links.ts';
import { fileOf } from '#electron/core/entries/files.ts';
import { withLinkNames } from '#electron/core/entries/linkNames.ts';
import { requireRow } from '#electron/core/entries/read.ts';
import { filledFields } from '#electron/features/print/index.ts';
import type { Row } from '../batch/batch.ts';
import { appendicesOf } from '../exporting/appendix.ts';
import { type ExportJob, runsOf } from '../exporting/job.ts';
import { listPages } from '../exporting/lists.ts';
import { escapeMarkdown, paragraphs } from '../markdown.ts';
import type { Archive } from './write.ts';

const entryRow = (identity: string, entry: Row): Row => ({
  // Another identity, so that this copy can never replace the entry that holds the secrets.
  uuid: hash('sha256', identity).slice(0, 32),
  aliases: '[]',
  tags: '[]',
  details: '{}',
  visibility: 'players',
  ...entry,
});

export function playersArchive(job: ExportJob): Archive {
  const { reader } = job;
  const { store } = reader;
  const ids = job.entries.map(({ id }) => id);
  const chosen = new Set<number | null>(ids);
  const lastId = ids.reduce((last, id) => Math.max(last, id), 0);
  const lists = listPages(job).map((page, index) => ({ ...page, id: lastId + index + 1 }));
  const selfContained = (text: string): string =>
    replaceLinks(text, (link) =>
      link.id && !chosen.has(link.id)
        ? escapeMarkdown(withLinkNames(store, text.slice(link.from, link.to)))
        : undefined,
    );

  function* entries(): Generator<Row> {
    for (const id of ids) {
      const { kind, name, picture, place_id } = requireRow(store, id);
      yield entryRow(store.value<string>('SELECT uuid FROM entries WHERE id = ?', id) ?? '', {
        id,
        kind: kind === 'custom' ? 'note' : kind,
        name,
        picture: reader.shownPicture(picture),
        place_id: chosen.has(place_id) ? place_id : null,
      });
    }
    // The oldest entry tells one campaign's lists from another's.
    const campaign = store.value<string>('SELECT uuid FROM entries ORDER BY id LIMIT 1') ?? '';
    for (const { id, name } of lists) yield entryRow(campaign + name, { id, kind: 'note', name });
  }

  function* bodies(): Generator<Row> {
    for (const rows of runsOf(job))
      for (const [id, appendix] of appendicesOf(reader, rows)) {
        const text = paragraphs(reader.markdown(reader.body(id), id), appendix);
        if (text) yield { entry_id: id, text: selfContained(text) };
      }
    for (const { id, markdown } of lists) yield { entry_id: id, text: selfContained(markdown) };
  }

  function* fields(): Generator<Row> {
    for (const id of ids)
      for (const { name, value } of filledFields(reader, id))
        yield { entry_id: id, name, value: selfContained(value.markdown), visibility: 'players' };
  }

  function* files(): Generator<Row> {
    for (const id of ids) {
      const file = fileOf(store, id);
      if (file) yield { entry_id: id, hash: file.hash, extension: file.extension };
    }
  }

  return {
    size: ids.length + lists.length,
    tables: { entries: entries(), bodies: bodies(), fields: fields(), files: files() },
  };
}
