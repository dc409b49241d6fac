import { Button, Modal, Progress } from '@mantine/core';
import type { ReactNode } from 'react';
import { CANCEL, type Progress as Job } from '#shared/contract/messages.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { onEvent, send } from '#renderer/core/connection.ts';
import { Signal, useSignal } from '#renderer/core/signal.ts';

const job = new Signal<Job | null>(null);

onEvent((event) => {
  if (event.type === 'progress') job.set(event.progress);
});

const cancel = (): void => void send({ command: CANCEL, input: {} });

/** It leaves the focus and the screen to the user, whose next keys would otherwise be lost, or press Cancel. */
export function JobProgress(): ReactNode {
  const progress = useSignal(job);
  if (!progress) return null;
  return (
    <Modal
      opened
      withOverlay={false}
      trapFocus={false}
      lockScroll={false}
      size="sm"
      styles={{
        inner: { alignItems: 'flex-end', justifyContent: 'flex-end' },
        content: { border: '1px solid var(--edge)' },
      }}
      title={`${progress.label}…`}
      withCloseButton={false}
      zIndex={350}
      onClose={cancel}
    >
      <div className="stack">
        <Progress aria-label={progress.label} value={(100 * progress.done) / progress.total} />
        <div className="row">
          <span className="grow muted">
            {formatNumber(progress.done)} of {formatNumber(progress.total)}
          </span>
          <Button variant="default" onClick={cancel}>
            Cancel
          </Button>
        </div>
      </div>
    </Modal>
  );
}
