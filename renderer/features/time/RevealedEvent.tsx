import { Modal } from '@mantine/core';
import type { ReactNode } from 'react';
import { useRead } from '#renderer/core/reads.ts';
import { PlayerLink, PlayerProse } from '#renderer/features/players/index.ts';

/** An event as players see it. */
export function RevealedEvent({ id, onClose }: { id: number; onClose(): void }): ReactNode {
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
