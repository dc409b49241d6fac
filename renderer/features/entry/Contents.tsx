import { IconPlus, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Entry } from '#shared/model/entry.ts';
import { KINDS, kindsIn, type List } from '#shared/model/kinds.ts';
import { act } from '#renderer/core/writes.ts';
import { PlaceTree } from '#renderer/features/relations/index.ts';
import { EntryPicker } from '#renderer/ui/EntryPicker.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { createAndOpen, LIST_SCREENS, newName } from '#renderer/ui/navigation.ts';
import { ListPreview } from './ListPreview.tsx';

const LISTED_HERE: List[] = ['places', 'roster', 'items', 'factions', 'quests', 'maps', 'notes'];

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
      <ListPreview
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
  const lists = LISTED_HERE.filter((list) =>
    kindsIn(list).some((kind) => KINDS[kind].within.includes(entry.kind)),
  );
  if (lists.length === 0) return null;
  const filter = { key: entry.kind === 'realm' ? 'realm' : 'place', anyOf: [entry.id] };
  if (entry.kind === 'item')
    return <ListPreview list="items" filter={filter} limit={20} heading={<h3>Inside it</h3>} />;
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
        if (list === 'places') {
          return (
            <div key={list}>
              {heading}
              <PlaceTree holder={entry} />
            </div>
          );
        }
        return (
          <ListPreview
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
