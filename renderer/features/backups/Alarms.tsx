import { Button, Portal } from '@mantine/core';
import { type ReactNode, useEffect, useState, useTransition } from 'react';
import type { Trouble } from '#shared/features/backups/commands.ts';
import { connected, LOST_HOST } from '#renderer/core/connection.ts';
import { useRead } from '#renderer/core/reads.ts';
import { useSignal } from '#renderer/core/signal.ts';
import { act, complain } from '#renderer/core/writes.ts';
import { switchCampaign } from '#renderer/shell/actions.ts';
import { RealTime } from '#renderer/ui/RealTime.tsx';
import './alarms.css';
import { restore } from './restore.ts';
import { keepDraftsTo, stranded } from './strandedTyping.ts';

function Alarm({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="card stack alarm" aria-label={title} aria-live="assertive">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

const TITLES: Record<Trouble['kind'], string> = {
  unusable: 'This campaign cannot be used',
  incomplete: 'Pictures are missing from this backup',
  notice: 'About this campaign’s file',
};

function FileAlarm({ trouble }: { trouble: Trouble }): ReactNode {
  const { file, kind, message, offer } = trouble;
  const isOpen = useRead('app.state', {}).data?.file === file;
  const [restoring, startRestoring] = useTransition();
  const [hidden, setHidden] = useState(false);
  // The core goes on refusing writes to an unusable file, and says why at each.
  const dismiss = (): void =>
    isOpen && kind === 'unusable' ? setHidden(true) : void act('trouble.dismiss', {});
  if (hidden) return null;
  return (
    <Alarm title={TITLES[kind]}>
      <p>{message}</p>
      {offer && (
        <p>
          Its latest good backup is of <RealTime at={offer.at} />. Restoring it keeps what is there
          now in the folder of backups.
        </p>
      )}
      {kind === 'unusable' && !offer && (
        <p>It has no good backup. An export may still rescue what can be read.</p>
      )}
      {kind === 'incomplete' && <p>If you go on, a red cross takes the place of each.</p>}
      <div className="row">
        {kind === 'incomplete' && (
          <Button
            loading={restoring}
            onClick={() =>
              startRestoring(() => switchCampaign('trouble.proceed', {}).catch(complain))
            }
          >
            Go on without them
          </Button>
        )}
        {offer && (
          <Button loading={restoring} onClick={() => startRestoring(() => restore(file, offer))}>
            Restore the backup
          </Button>
        )}
        <Button variant="default" onClick={dismiss}>
          Dismiss
        </Button>
      </div>
    </Alarm>
  );
}

/** What threatens the user's work. Each stays, over every screen and dialog, until it is dealt with. */
export function Alarms(): ReactNode {
  const trouble = useRead('trouble.get', {}).data;
  const typing = useSignal(stranded);
  const isConnected = useSignal(connected);
  const file = useRead('app.state', {}).data?.file;
  useEffect(() => {
    if (file) keepDraftsTo(file);
  }, [file]);
  return (
    <Portal>
      <div className="alarms stack">
        {typing.length > 0 && (
          <Alarm title="Typing that was not saved">
            <p>The screen started again before this could be saved. Copy what you want to keep.</p>
            {typing.map(({ label, text }, index) => (
              <label key={index} className="labelled">
                <span className="caption">{label}</span>
                <textarea className="input" readOnly value={text} />
              </label>
            ))}
            <Button variant="default" mr="auto" onClick={() => stranded.set([])}>
              Discard it
            </Button>
          </Alarm>
        )}
        {trouble && <FileAlarm key={trouble.message} trouble={trouble} />}
        {!isConnected && (
          <Alarm title="Not connected">
            <p role="alert">{LOST_HOST}</p>
          </Alarm>
        )}
      </div>
    </Portal>
  );
}
