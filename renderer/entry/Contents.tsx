import { IconPlus, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Entry } from '../../shared/model/entry.ts';
import { CHARACTERS, KINDS, kindsIn, type List, LISTS } from '../../shared/model/kinds.ts';
import type { Filter, TableRow } from '../../shared/model/table.ts';
import { formatNumber } from '../../shared/text/numbers.ts';
import { useRead } from '../core/reads.ts';
import { act } from '../core/writes.ts';
import { showFiltered } from '../table/layouts.ts';
import { EntryLink } from '../ui/EntryLink.tsx';
import { EntryPicker } from '../ui/EntryPicker.tsx';
import { IconButton } from '../ui/IconButton.tsx';
import { Card } from '../ui/layout.tsx';
import { createAndOpen, LIST_SCREENS, newName } from '../ui/navigation.ts';

interface ExcerptProps {
  list: List;
  filter: Filter;
  limit: number;
  heading?: ReactNode;
  /** Shown when nothing passes the filter. */
  otherwise?: ReactNode;
  after?(row: TableRow): ReactNode;
}

/** The first rows of a filtered table, with a way to the rest. */
function Excerpt({ list, filter, limit, heading, otherwise, after }: ExcerptProps): ReactNode {
  const { data } = useRead('table.page', { query: { list, filters: [filter] }, limit });
  if (!data?.total) return data && otherwise;
  return (
    <div>
      {heading}
      {data.rows.map((row) => (
        <div key={row.id} className="row" style={{ minHeight: 22 }}>
          <span className="grow clipped">
            <EntryLink entry={row} />
          </span>
          {after?.(row)}
        </div>
      ))}
      {data.total > limit && (
        <button
          type="button"
          className="plain link small"
          onClick={() => showFiltered(list, filter)}
        >
          Show all {formatNumber(data.total)}
        </button>
      )}
    </div>
  );
}

function Possessions({ entry }: { entry: Entry }): ReactNode {
  return (
    <Card
      title="Possessions"
      tools={
        <span className="small">
          <EntryPicker
            label="Give an item"
            kinds={['item']}
            creates={['item']}
            onPick={(id) => act('entry.move', { ids: [id], placeId: entry.id })}
          />
        </span>
      }
    >
      <Excerpt
        list="items"
        filter={{ key: 'place', anyOf: [entry.id] }}
        limit={20}
        otherwise={<p className="muted">Nothing yet. Items go where their holder goes.</p>}
        after={({ id, name }) => (
          <IconButton
            label={`Put down ${name}`}
            icon={IconX}
            onClick={() => act('entry.move', { ids: [id], placeId: entry.path[0]?.id ?? null })}
          />
        )}
      />
    </Card>
  );
}

export function Contents({ entry }: { entry: Entry }): ReactNode {
  if (KINDS[entry.kind].subject === 'character') return <Possessions entry={entry} />;
  const lists = LISTS.filter((list) =>
    kindsIn(list).some((kind) => KINDS[kind].within.includes(entry.kind)),
  );
  if (lists.length === 0) return null;
  const filter = { key: entry.kind === 'realm' ? 'realm' : 'place', anyOf: [entry.id] };
  if (entry.kind === 'item')
    return <Excerpt list="items" filter={filter} limit={20} heading={<h3>Inside it</h3>} />;
  return (
    <Card title="Here">
      {lists.map((list) => {
        const [kind = 'note'] = kindsIn(list);
        const heading = (
          <div className="row">
            <h3 className="grow">{LIST_SCREENS[list].counted[1]}</h3>
            <IconButton
              label={`${newName(kind)} here`}
              icon={IconPlus}
              onClick={() => createAndOpen(kind, { placeId: entry.id })}
            />
          </div>
        );
        return (
          <Excerpt
            key={list}
            list={list}
            filter={filter}
            limit={8}
            heading={heading}
            otherwise={heading}
          />
        );
      })}
    </Card>
  );
}

export function Members({ entry }: { entry: Entry }): ReactNode {
  const change = (command: 'relation.add' | 'relation.remove', id: number): unknown =>
    act(command, { ids: [id], type: 'member', otherId: entry.id });
  return (
    <Card
      title="Members"
      tools={
        <EntryPicker
          label="Add a member"
          kinds={CHARACTERS}
          onPick={(id) => change('relation.add', id)}
        />
      }
    >
      <Excerpt
        list="roster"
        filter={{ key: entry.kind === 'group' ? 'groups' : 'factions', anyOf: [entry.id] }}
        limit={30}
        otherwise={
          <p className="muted">
            Nobody yet. Add them here, or tick them in the roster and choose Join.
          </p>
        }
        after={({ id, name }) => (
          <IconButton
            label={`Remove ${name}`}
            icon={IconX}
            onClick={() => change('relation.remove', id)}
          />
        )}
      />
    </Card>
  );
}
