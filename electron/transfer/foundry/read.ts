import type { Kind } from '#shared/model/kinds.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { matchKey } from '#shared/text/fold.ts';
import { BatchBuilder } from '../batch/builder.ts';
import { chooseKinds, type Grouped, naming, type Reading, type ImportTask } from '../reading.ts';
import { JSON_FILE } from '../source/names.ts';
import { recallByName } from '../batch/origin.ts';
import { type Document, document, type DocumentType, idOf, isPublic, typeOf } from './documents.ts';
import { FoundryText, sourceOf } from './links.ts';
import { addTableRows } from './table.ts';
import { actorText, journalText } from './texts.ts';

const KIND_OF: Record<DocumentType, Kind> = {
  Journals: 'note',
  'Roll tables': 'table',
  Actors: 'npc',
  'Player actors': 'pc',
  Items: 'item',
};

/** Foundry's own icons, which no export holds and nobody misses. */
const STOCK_PICTURE = /^(?:icons|systems)\//;

/** The system under which an actor's own data is kept, untouched, as a sheet that no rules read. */
const KEPT_AS = 'foundry';

interface Found extends Grouped {
  group: DocumentType;
  path: string;
  key: string;
  id: number;
  given: Document;
}

function findDocuments({ source, each, report }: ImportTask, builder: BatchBuilder): Found[] {
  const found = new Map<string, Found>();
  each(
    'Reading files',
    source.paths.filter((path) => JSON_FILE.test(path)),
    (path) =>
      naming(path, () => {
        for (const json of [source.json(path)].flat()) {
          const group = typeOf(json);
          if (!group) continue;
          source.claim(path);
          const given = parseOrRefuse(document, json);
          const key = idOf(given, path) ?? `${group}/${given.name}`;
          const draft = { kind: KIND_OF[group], name: given.name.trim() || 'Unnamed' };
          if (found.has(key)) report.list('A second file of the same document is left out', path);
          else found.set(key, { group, draft, path, key, id: builder.newId(), given });
        }
      }),
  );
  if (found.size > 0) return [...found.values()];
  throw new Refusal(
    `${source.name} is JSON, but no export of Arbiter's and no Foundry journal, roll table, actor or item.`,
  );
}

export function readFoundry(task: ImportTask): Reading {
  const builder = new BatchBuilder(task);
  const documents = findDocuments(task, builder);
  const origin = recallByName(task, 'foundry');
  const mapping = chooseKinds(
    documents.filter(({ group }) => group !== 'Roll tables'),
    task.mapping,
    origin,
  );
  const text = new FoundryText(task, builder);
  for (const { key, id, given } of documents) {
    text.targets.set(key, { id });
    for (const { _id, name } of given.pages ?? []) {
      if (_id) text.targets.set(_id, { id, page: name ?? undefined });
      if (name) text.journalsByPage.set(matchKey(name), id);
    }
  }

  const { html } = text;
  task.each('Reading documents', documents, ({ group, draft, path, key, id, given }) =>
    naming(path, () => {
      let body;
      if (group === 'Journals') body = journalText(given, html, task.report);
      else if (group === 'Roll tables') {
        body = html.markdown(given.description);
        addTableRows(builder, id, given, text, task.report);
      } else {
        body = actorText(given, html);
        builder.add('sheets', { entry_id: id, system: KEPT_AS, data: JSON.stringify(given) });
      }
      const visibility = group === 'Journals' && isPublic(given) ? 'players' : 'hidden';
      const picture = STOCK_PICTURE.test(given.img ?? '') ? undefined : html.picture(given.img);
      builder.addEntry(id, { ...draft, body, visibility }, { source: sourceOf(key), picture });
    }),
  );
  return { format: 'Foundry VTT export', batch: builder.batch, mapping, origin };
}
