import { IconPlus } from '@tabler/icons-react';
import { type ReactNode, use } from 'react';
import type { Entry } from '#shared/model/entry.ts';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { usePagedRead } from '#renderer/ui/Pager.tsx';
import { ForPlayers, useCalendars, usePrefix } from '#renderer/core/calendars.ts';
import { MarkList } from './MarkList.tsx';
import { useEventDialog } from './useEventDialog.tsx';

const PAGE = 8;

export function EventsOf({ id }: { id: number }): ReactNode {
  const forPlayers = use(ForPlayers);
  const calendars = useCalendars();
  const { data, pager } = usePagedRead(`${usePrefix()}event.ofEntry`, { id, limit: PAGE });
  const { dialog, open, add } = useEventDialog();
  if (!calendars || !data || (forPlayers && data.total === 0)) return null;
  const realmId = calendars.realms.some(({ realm }) => realm.id === id) ? id : null;
  return (
    <Card
      title="Events"
      tools={
        !forPlayers && (
          <IconButton
            label="Add an event"
            icon={IconPlus}
            onClick={() => add({ entryId: id, realmId })}
          />
        )
      }
    >
      {data.total > 0 && (
        <MarkList marks={data.marks} calendar={calendars.main} on={id} onOpen={open} />
      )}
      {pager}
      {dialog}
    </Card>
  );
}

export function EntryEvents({ entry }: { entry: Entry }): ReactNode {
  return <EventsOf id={entry.id} />;
}
