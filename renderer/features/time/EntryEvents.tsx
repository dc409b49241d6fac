import { type ReactNode } from 'react';
import type { EntryHead } from '#shared/model/entry.ts';
import { Card } from '#renderer/ui/layout.tsx';
import { OfferButton } from '#renderer/ui/offers.tsx';
import { usePagedRead } from '#renderer/ui/Pager.tsx';
import { useCalendars, usePrefix } from '#renderer/core/calendars.ts';
import { MarkList } from './MarkList.tsx';
import { useEventDialog } from './useEventDialog.tsx';

const PAGE = 8;

export function EventsOf({ id }: { id: number }): ReactNode {
  const calendars = useCalendars();
  const { data, pager } = usePagedRead(`${usePrefix()}event.ofEntry`, { id, limit: PAGE });
  const { dialog, open, add } = useEventDialog();
  if (!calendars) return null;
  const realmId = calendars.realms.some(({ realm }) => realm.id === id) ? id : null;
  return (
    <>
      {data && data.total > 0 && (
        <Card title="Events">
          <MarkList marks={data.marks} calendar={calendars.main} on={id} onOpen={open} />
          {pager}
        </Card>
      )}
      <OfferButton
        text="event"
        label="Add an event"
        onClick={() => add({ entryId: id, realmId })}
      />
      {dialog}
    </>
  );
}

export function EntryEvents({ entry }: { entry: EntryHead }): ReactNode {
  return <EventsOf id={entry.id} />;
}
