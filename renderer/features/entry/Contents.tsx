import { IconX } from '@tabler/icons-react';
import { useQueries } from '@tanstack/react-query';
import { memo, type ReactNode } from 'react';
import type { EntryHead } from '#shared/model/entry.ts';
import { KINDS, kindsIn, type List } from '#shared/model/kinds.ts';
import type { Filter, ListPage, ListRow } from '#shared/model/list.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { readOptions, useRead } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';
import { showFiltered } from '#renderer/features/lists/index.ts';
import { PlaceTree } from '#renderer/features/relations/index.ts';
import { EntryLine } from '#renderer/ui/EntryLine.tsx';
import { EntryPicker } from '#renderer/ui/EntryPicker.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { createAndOpen, LIST_SCREENS, newName } from '#renderer/ui/navigation.ts';
import { Offer, OfferButton } from '#renderer/ui/offers.tsx';
import { LinkButton } from '#renderer/ui/LinkButton.tsx';

const LISTED_HERE: List[] = [
  'roster',
  'bestiary',
  'places',
  'items',
  'factions',
  'quests',
  'maps',
  'notes',
];

interface PreviewProps {
  list: List;
  filter: Filter;
  page: ListPage;
  after?(row: ListRow): ReactNode;
}

/** The first rows of a filtered list, with a way to the rest. */
function Preview({ list, filter, page: { rows, total }, after }: PreviewProps): ReactNode {
  return (
    <div className="entry-lines">
      {rows.map((row) => (
        <div key={row.id} className="row touchable">
          <EntryLine entry={row} />
          {after?.(row)}
        </div>
      ))}
      {total > rows.length && (
        <LinkButton className="small" onClick={() => showFiltered(list, filter)}>
          Show all {formatNumber(total)}
        </LinkButton>
      )}
    </div>
  );
}

/** What a character carries, or an item holds. */
function Held({ entry }: { entry: EntryHead }): ReactNode {
  const filter = { key: 'place', anyOf: [entry.id] };
  const { data } = useRead('table.page', {
    query: { list: 'items', filters: [filter] },
    limit: 20,
  });
  const isItem = entry.kind === 'item';
  const move = (id: number, placeId: number | null): unknown =>
    act('entry.move', { ids: [id], placeId });
  return (
    <>
      {data && data.total > 0 && (
        <Card title={isItem ? 'Inside it' : 'Possessions'}>
          <Preview
            list="items"
            filter={filter}
            page={data}
            after={({ id, name }) => (
              <span className="on-touch">
                <IconButton
                  label={`${isItem ? 'Take out' : 'Put down'} ${name}`}
                  icon={IconX}
                  onClick={() => move(id, entry.path[0]?.id ?? null)}
                />
              </span>
            )}
          />
        </Card>
      )}
      <Offer>
        <EntryPicker
          label={isItem ? 'Put an item inside' : 'Give an item'}
          brief={isItem ? 'item inside' : 'item'}
          kinds={['item']}
          creates={['item']}
          except={entry.id}
          onPick={(id) => move(id, entry.id)}
        />
      </Offer>
    </>
  );
}

/** Who and what stands in a realm or a place. */
function Here({ entry }: { entry: EntryHead }): ReactNode {
  const filter = { key: entry.kind === 'realm' ? 'realm' : 'place', anyOf: [entry.id] };
  const pages = useQueries({
    queries: LISTED_HERE.map((list) =>
      readOptions('table.page', { query: { list, filters: [filter] }, limit: 6 }),
    ),
  });
  const filled = LISTED_HERE.flatMap((list, index) => {
    const page = pages[index]?.data;
    return page?.total ? { list, page } : [];
  });
  return (
    <>
      {filled.length > 0 && (
        <Card title="Here">
          {filled.map(({ list, page }) => (
            <div key={list}>
              <h3>{LIST_SCREENS[list].counted[1]}</h3>
              {list === 'places' ? (
                <PlaceTree holder={entry} />
              ) : (
                <Preview list={list} filter={filter} page={page} />
              )}
            </div>
          ))}
        </Card>
      )}
      {LISTED_HERE.map((list) => {
        const [kind = 'note'] = kindsIn(list);
        return (
          <OfferButton
            key={list}
            text={KINDS[kind].noun}
            label={`${newName(kind)} here`}
            onClick={() => createAndOpen(kind, { placeId: entry.id })}
          />
        );
      })}
    </>
  );
}

export const Contents = memo(function Contents({ entry }: { entry: EntryHead }): ReactNode {
  const { subject } = KINDS[entry.kind];
  if (subject === 'character' || subject === 'item') return <Held entry={entry} />;
  return (subject === 'realm' || subject === 'place') && <Here entry={entry} />;
});
