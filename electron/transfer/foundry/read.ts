import { MAX_FOLDER_DEPTH } from '#shared/model/entry.ts';
import { type Kind, KINDS } from '#shared/model/kinds.ts';
import { Refusal } from '#shared/refusal.ts';
import { matchKey } from '#shared/text/fold.ts';
import { BatchBuilder } from '../batch/builder.ts';
import { chooseKinds, naming, type Reading, type ImportTask } from '../reading.ts';
import { recallByName } from '../batch/origin.ts';
import { CreatureSheets } from '../creatures/sheet.ts';
import { dnd5eCreature, dnd5eFeatures } from './dnd5eCreature.ts';
import { PF2E_FEATURES, pf2eCreature } from './pf2eCreature.ts';
import { type Document, type DocumentType, gameOf, isHiddenPage, isPublic } from './documents.ts';
import { findDocuments, type Found } from './find.ts';
import { FoundryText, sourceOf, type Target } from './links.ts';
import { addScene } from './scene.ts';
import { addTableRows } from './table.ts';
import { actorText, headingOf, journalText } from './texts.ts';

const KIND_OF: Record<DocumentType, Kind> = {
  Journals: 'note',
  'Roll tables': 'table',
  Actors: 'npc',
  Creatures: 'creature',
  'Player actors': 'pc',
  Items: 'item',
  Spells: 'spell',
  Scenes: 'map',
  Adventures: 'note',
};

/** Foundry's own icons, which no export holds and nobody misses. */
const STOCK_PICTURE = /^(?:icons|systems)\//;

/** Foundry makes one of each scene for its own lists. */
const THUMBNAIL = /(?:^|\/)(?:assets\/scenes\/\w{16}-thumb|scenes\/thumbs\/\w{16})\.\w+$/;

/** The system under which an actor's own data is kept, untouched, as a sheet that no rules read. */
const KEPT_AS = 'foundry';

const GAMES = {
  dnd5e: { read: dnd5eCreature, onSheet: dnd5eFeatures },
  pf2e: { read: pf2eCreature, onSheet: () => PF2E_FEATURES },
};

type Numbered = Found & { id: number; draft: { kind: Kind; name: string } };

/** Before version 10, `system` was called `data`. */
const upToDate = <Owner extends Pick<Document, 'system' | 'data'>>(owner: Owner): Owner => ({
  ...owner,
  system: owner.system ?? owner.data,
});

function addTargets(
  { targets, rules, names }: FoundryText,
  { key, pack, id }: Numbered,
  given: Document,
): void {
  names.set(id, given.name);
  const add = (foundryId: string, target: Target): void => {
    if (!targets.has(foundryId)) targets.set(foundryId, target);
    if (pack) targets.set(`${pack}.${foundryId}`, target);
  };
  add(key, { id });
  for (const page of given.pages ?? []) {
    // A link that players can read must not spell the heading of a hidden page.
    const heading = isHiddenPage(page) ? undefined : headingOf(page, given);
    const target = { id, page: page.name ?? undefined, heading };
    if (page._id) add(page._id, target);
    const rule = matchKey(page.name ?? '');
    if (page.type === 'rule' || !rules.has(rule)) rules.set(rule, target);
  }
}

/** Adds the rows that the document has beside its entry. Gives its text and the address of its picture. */
function addParts(
  { report }: ImportTask,
  builder: BatchBuilder,
  text: FoundryText,
  sheets: CreatureSheets,
  { group, id, draft }: Numbered,
  given: Document,
): { body: string; picture: string | null | undefined } {
  if (group === 'Scenes') return addScene(builder, id, given, text, report);
  const picture = STOCK_PICTURE.test(given.img ?? '') ? undefined : given.img;
  if (group === 'Journals') return { body: journalText(given, text, report), picture };
  if (group === 'Roll tables') addTableRows(builder, id, given, text, report);
  if (group === 'Roll tables' || group === 'Adventures')
    return { body: text.html.markdown(given.description), picture };
  builder.add('sheets', { entry_id: id, system: KEPT_AS, data: JSON.stringify(given) });
  const game = KINDS[draft.kind].subject === 'character' && gameOf(given);
  if (!game) return { body: actorText(given, text), picture };
  const actor = { ...upToDate(given), items: given.items?.map(upToDate) };
  const hasSheet = sheets.add(id, draft, GAMES[game].read(actor, text));
  return {
    body: actorText(given, text, hasSheet ? GAMES[game].onSheet(actor) : undefined),
    picture,
  };
}

const folderPath = (names: string[]): string =>
  names
    .slice(0, MAX_FOLDER_DEPTH)
    .map((name) => name.replaceAll('/', '-'))
    .join('/');

export async function readFoundry(task: ImportTask): Promise<Reading> {
  const builder = new BatchBuilder(task);
  const documents = (await findDocuments(task)).map((found) => ({
    ...found,
    id: builder.newId(),
    draft: { kind: KIND_OF[found.group], name: found.name.trim() || 'Unnamed' },
  }));
  if (documents.length === 0)
    throw new Refusal(
      `${task.source.name} ${task.source.paths.length > 1 ? 'holds' : 'is'} JSON, but no export of Arbiter's and no Foundry journal, roll table, actor, item or scene.`,
    );
  for (const path of task.source.paths) if (THUMBNAIL.test(path)) task.source.claim(path);
  const origin = recallByName(task, 'foundry');
  const mapping = chooseKinds(
    documents.filter(({ group }) => group !== 'Roll tables' && group !== 'Scenes'),
    task.mapping,
    origin,
  );
  const text = new FoundryText(task, builder);
  const sheets = new CreatureSheets(task, builder);
  task.each('Reading links', documents, (one) =>
    addTargets(text, one, task.staging.get(one.staged)),
  );

  task.each('Reading documents', documents, (one) => {
    const { group, draft, path, pack, folders, key, id } = one;
    const given = task.staging.get(one.staged);
    naming(pack ? `${path}, ${draft.name}` : path, () => {
      const { body, picture } = addParts(task, builder, text, sheets, one, given);
      // In a pack, a document's rights do not say whether any player could reach it.
      const visibility = group === 'Journals' && !pack && isPublic(given) ? 'players' : 'hidden';
      builder.addEntry(
        id,
        { ...draft, body, visibility, folderId: builder.folder(folderPath(folders)) },
        { source: sourceOf(key), picture: text.html.picture(picture) },
      );
    });
  });
  return { format: 'Foundry VTT export', batch: builder.batch, mapping, origin };
}
