import { Modal } from '@mantine/core';
import { type ReactNode, use, useState } from 'react';
import type { CampaignEvent } from '../../shared/model/event.ts';
import { useRead } from '../core/reads.ts';
import { act } from '../core/writes.ts';
import { PlayerLink } from '../players/PlayerLink.tsx';
import { afterStart } from '../ui/afterStart.tsx';
import { ForPlayers } from './calendars.ts';

const EventDialog = afterStart('EventDialog');
const PlayerProse = afterStart('PlayerProse');

function RevealedEvent({ id, onClose }: { id: number; onClose(): void }): ReactNode {
  const { data: event } = useRead('players.event.get', { id });
  if (!event) return null;
  return (
    <Modal closeOnClickOutside opened title={event.name} onClose={onClose}>
      <div className="stack">
        {event.entry && <PlayerLink entry={event.entry} />}
        {event.notes.markdown.trim() ? (
          <PlayerProse text={event.notes} />
        ) : (
          <p className="muted">Nothing more is known.</p>
        )}
      </div>
    </Modal>
  );
}

interface Control {
  /** To be rendered once. */
  dialog: ReactNode;
  open(id: number): void;
  /** Makes an event and opens it, with its name ready to be typed over. */
  add(values?: Partial<Omit<CampaignEvent, 'id'>>): Promise<void>;
}

export function useEventDialog(): Control {
  const [id, setId] = useState<number>();
  const Dialog = use(ForPlayers) ? RevealedEvent : EventDialog;
  return {
    dialog: id !== undefined && <Dialog id={id} onClose={() => setId(undefined)} />,
    open: setId,
    async add(values) {
      const ids = await act('event.create', { events: [{ name: 'New event', ...values }] });
      setId(ids?.[0]);
    },
  };
}
