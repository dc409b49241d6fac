import { mapValues } from 'es-toolkit';
import { followNames } from './followNames.ts';
import { followHeadings } from './followHeadings.ts';
import { LISTED, type Store } from '../file/store.ts';
import type { Context } from '../handler.ts';
import { readersOfEditedCharts } from './chartReaders.ts';
import {
  asSideEffect,
  entriesChanged,
  ownersOfChangedText,
  ownersTouched,
  ownersTouchedOutside,
} from '../journal/touched.ts';
import { type Owner, resolveStoredLinks, touchedOwnerlessTexts } from './resolveLinks.ts';
import { linkingToRenamed, withResolvableLinks } from './namedLinks.ts';
import { sheetTextChanged } from './sheetText.ts';
import { indexedSheetsChanged } from './sheets.ts';
import { FACT_COLUMNS } from './factRow.ts';
import { inOrder } from './storedEntry.ts';
import { SUMMARY_PARTS } from './summaries.ts';
import { refreshValues } from './values.ts';
import { refreshNames, refreshWords } from './words.ts';
import { membersOf } from '../entries/members.ts';
import { readersOfSurroundings } from './surroundings.ts';
import { recoveries, sheetsOfEditedSystems, textFields } from './ownSystems.ts';

/** The entries whose realm, place, birth realm, memberships or fields follow from a changed entry. */
function dependents(store: Store): number[] {
  const moved = JSON.stringify(entriesChanged(store, 'place_id', 'kind', 'trashed_at'));
  const retyped = entriesChanged(store, 'kind', 'trashed_at');
  const following = store.values<number>(
    `WITH RECURSIVE held (id) AS (
       SELECT id FROM entries WHERE place_id IN ${LISTED}
       UNION SELECT e.id FROM held JOIN entries e ON e.place_id = held.id
     )
     SELECT id FROM held
     UNION ALL SELECT id FROM entries WHERE origin_id IN ${LISTED}
     UNION ALL SELECT source_id FROM index_links CROSS JOIN fields ON entry_id = source_id
     WHERE target_id IN ${LISTED} AND instr(value, '[[')`,
    moved,
    JSON.stringify(retyped),
    JSON.stringify(entriesChanged(store, 'name')),
  );
  return [...following, ...membersOf(store, retyped)];
}

const withStalePace = (store: Store): number[] =>
  inOrder(
    entriesChanged(store, 'trashed_at'),
    ownersTouched(store, 'sheets'),
    sheetsOfEditedSystems(store, recoveries),
  );

/**
 * Updates how often the clock must attend to each changed entry. The clock calls this in the middle
 * of a write, to see what a deed or a fight has just changed.
 */
export function refreshPaces(context: Context): void {
  refreshValues(context, { pace: withStalePace(context.store) });
}

/** Brings the derived indexes up to date with the rows that the present write touched, and resolves links. */
export function refreshIndexes(
  context: Context,
  { resolve, openStep }: { resolve: boolean; openStep?: number },
): void {
  const { store, features } = context;
  const comeOrGone = entriesChanged(store, 'trashed_at');
  const renamed = entriesChanged(store, 'name', 'aliases', 'trashed_at');
  const written = ownersOfChangedText(store);
  const withText = inOrder(
    renamed,
    written,
    entriesChanged(store, 'kind', 'visibility'),
    sheetTextChanged(store),
    sheetsOfEditedSystems(store, textFields),
  );
  const edited = inOrder(comeOrGone, indexedSheetsChanged(store));
  const withSheets = inOrder(
    edited,
    readersOfEditedCharts(store),
    sheetsOfEditedSystems(store),
    readersOfSurroundings(store, edited),
  );
  const affected = linkingToRenamed(store, renamed);
  refreshNames(context, inOrder(renamed, entriesChanged(store, 'kind')));
  refreshWords(context, withText);
  const owners: Owner[] = withResolvableLinks(store, inOrder(written, comeOrGone, affected));
  if (renamed.length > 0 || touchedOwnerlessTexts(store)) owners.push(null);
  const facts = asSideEffect(store, () => {
    if (resolve)
      refreshWords(
        context,
        inOrder(
          followHeadings(store),
          followNames(store, openStep),
          resolveStoredLinks(context, owners),
        ),
      );
    return inOrder(
      entriesChanged(store, ...FACT_COLUMNS),
      ownersTouchedOutside(store, 'entries', 'bodies', 'sheets'),
      dependents(store),
      ...features.map((feature) => feature.facts?.dependents?.(store) ?? []),
    );
  });
  const indexes = features.flatMap(({ index }) => index ?? []);
  refreshValues(
    context,
    {
      facts,
      tags: entriesChanged(store, 'tags', 'kind', 'trashed_at'),
      sheets: withSheets,
      pace: withStalePace(store),
    },
    withSheets.length > 0
      ? indexes.flatMap((index) => index.refreshSheets?.(context, withSheets) ?? [])
      : [],
  );
  for (const index of indexes) index.refresh(context, inOrder(withText, affected));
}

/** Makes every index again from the user's data. */
export function rebuildIndexes(context: Context): void {
  context.store.database.exec(`
    DELETE FROM index_summaries;
    DELETE FROM index_values;
    DELETE FROM index_keys;
    DELETE FROM index_links;
    DELETE FROM index_named_links;
    DELETE FROM search_keys;
    DELETE FROM search_terms;
    DELETE FROM search_digests;
    INSERT INTO search_names (search_names) VALUES ('delete-all');
    INSERT INTO search_known (search_known) VALUES ('delete-all');
    INSERT INTO search_text (search_text) VALUES ('delete-all');
  `);
  const ids = context.store.values<number>('SELECT id FROM entries ORDER BY id');
  refreshNames(context, ids);
  refreshWords(context, ids);
  asSideEffect(context.store, () =>
    refreshWords(
      context,
      resolveStoredLinks(context, [...withResolvableLinks(context.store, ids), null]),
    ),
  );
  refreshValues(
    context,
    mapValues(SUMMARY_PARTS, () => ids),
  );
  for (const { index } of context.features) index?.rebuild(context, ids);
}
