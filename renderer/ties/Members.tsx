import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Entry } from '../../shared/model/entry.ts';
import { CHARACTERS } from '../../shared/model/kinds.ts';
import { act } from '../core/writes.ts';
import { EntryPicker } from '../ui/EntryPicker.tsx';
import { IconButton } from '../ui/IconButton.tsx';
import { Card } from '../ui/layout.tsx';
import { Excerpt } from '../entry/Excerpt.tsx';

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
