import { Affix, Button, Progress } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { CANCEL, type Progress as Job } from '#shared/contract/messages.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { onEvent, send } from '#renderer/core/connection.ts';
import { Signal, useSignal } from '#renderer/core/signal.ts';

/** Some jobs report as they start, and may be over at once. */
const SHOW_AFTER_MS = 200;

const job = new Signal<Job | null>(null);

onEvent((event) => {
  if (event.type === 'progress') job.set(event.progress);
});

const cancel = (): void => void send({ command: CANCEL, input: {} });

/** No dialog: the user goes on working, and no key, not even Escape, may cancel the job by accident. */
export function JobProgress(): ReactNode {
  const progress = useSignal(job);
  const [lasts] = useDebouncedValue(progress !== null, SHOW_AFTER_MS);
  if (!progress || !lasts) return null;
  const { label, done, total } = progress;
  const isCounted = total > 1;
  return (
    <Affix position={{ bottom: 16, right: 16 }} zIndex={350}>
      <section className="card stack" style={{ width: 340 }} aria-label="Long job">
        <b>{label}…</b>
        <Progress
          aria-label={label}
          value={isCounted ? (100 * done) / total : 100}
          animated={!isCounted}
        />
        <div className="row">
          <span className="grow muted">
            {isCounted && `${formatNumber(done)} of ${formatNumber(total)}`}
          </span>
          <Button variant="default" onClick={cancel}>
            Cancel
          </Button>
        </div>
      </section>
    </Affix>
  );
}
