import { useWindowEvent } from '@mantine/hooks';
import { isEqual } from 'es-toolkit';
import { type ReactNode, use, useCallback, useEffect, useRef, useState } from 'react';
import type { CampaignEvent } from '#shared/features/time/event.ts';
import { isKeyOfRow } from '#renderer/core/bindings.ts';
import { call, latestCall } from '#renderer/core/connection.ts';
import { drafts, saveAllDrafts } from '#renderer/core/drafts.ts';
import { act, complain } from '#renderer/core/writes.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';
import { ForPlayers } from '#renderer/core/calendars.ts';

const EventDialog = onDemand(async () => (await import('./EventDialog.tsx')).EventDialog);
const RevealedEvent = onDemand(async () => (await import('./RevealedEvent.tsx')).RevealedEvent);

interface Control {
  /** To be rendered once. */
  dialog: ReactNode;
  open(id: number): void;
  /** Makes an event and opens it, with its name ready to be typed over. */
  add(values?: Partial<Omit<CampaignEvent, 'id'>>): Promise<void>;
}

/** An event that was just made, as it was then. */
interface Fresh {
  event: CampaignEvent;
  run: string;
  /** The last thing that the user had done then. */
  since: Promise<unknown>;
}

/** Takes back an event that nobody wrote in. In the run that made it, that leaves nothing to undo. */
async function removeIfUntouched({ event, run }: Fresh): Promise<void> {
  const { id } = event;
  await saveAllDrafts();
  if ([...drafts.get().keys()].some((key) => isKeyOfRow(key, 'event.update', id))) return;
  if ((await call('move.list', { eventId: id })).length > 0) return;
  if (isEqual(await call('event.get', { id }), event)) await call('event.remove', { id }, run);
}

/** A window that is closing cannot wait for answers, so it goes by whether anything was done at all. */
function removeIfNothingFollowed({ event: { id }, run, since }: Fresh): void {
  if (latestCall.get() === since && drafts.get().size === 0) void act('event.remove', { id }, run);
}

export function useEventDialog(): Control {
  const [opened, setOpened] = useState<number>();
  const Dialog = use(ForPlayers) ? RevealedEvent : EventDialog;
  const fresh = useRef<Fresh>(undefined);
  const leave = useCallback(() => {
    if (fresh.current) removeIfUntouched(fresh.current).catch(complain);
    fresh.current = undefined;
  }, []);
  // Back takes the screen away from under the dialog.
  useEffect(() => leave, [leave]);
  useWindowEvent('pagehide', () => fresh.current && removeIfNothingFollowed(fresh.current));

  function close(): void {
    fresh.current = undefined;
    setOpened(undefined);
  }
  function dismiss(): void {
    leave();
    close();
  }
  return {
    dialog: opened && <Dialog id={opened} onClose={close} onDismiss={dismiss} />,
    open: setOpened,
    async add(values) {
      const run = crypto.randomUUID();
      const [id] =
        (await act('event.create', { events: [{ name: 'New event', ...values }] }, run)) ?? [];
      const event = id && (await act('event.get', { id }));
      if (!event) return;
      fresh.current = { event, run, since: latestCall.get() };
      setOpened(event.id);
    },
  };
}
