import { Button } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useTransition } from 'react';
import type { DescribedBackup } from '#shared/features/backups/commands.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { readOptions } from '#renderer/core/reads.ts';
import { act, complain } from '#renderer/core/writes.ts';
import { switchCampaign } from '#renderer/shell/actions.ts';
import { Empty, ErrorText } from '#renderer/ui/layout.tsx';
import { RealTime } from '#renderer/ui/RealTime.tsx';
import { OCCASIONS } from '#shared/model/backup.ts';
import { restore } from './restore.ts';

/** An automatic backup changes nothing in the campaign, so no event tells of it. */
const LOOK_AGAIN_MS = 3000;

const megabytes = (bytes: number): string => `${(bytes / 2 ** 20).toFixed(1)} MB`;

function Row({ file, backup }: { file: string; backup: DescribedBackup }): ReactNode {
  const { name, at, occasion, bytes, contents } = backup;
  const [restoring, startRestoring] = useTransition();
  return (
    <tr>
      <th scope="row">
        <RealTime at={at} />
        <div className="muted small">{OCCASIONS[occasion]}</div>
      </th>
      <td className={contents ? undefined : 'danger'}>
        {contents ? contents.lastStep : 'Damaged, or from a newer Arbiter'}
      </td>
      <td className="numeric">{contents && formatNumber(contents.entries)}</td>
      <td className="numeric muted">{megabytes(bytes)}</td>
      <td>
        <div className="row" style={{ justifyContent: 'end' }}>
          <Button
            size="compact-xs"
            variant="default"
            disabled={!contents}
            onClick={() => void switchCampaign('backup.openCopy', { file, name }).catch(complain)}
          >
            Open a copy
          </Button>
          <Button
            size="compact-xs"
            variant="default"
            disabled={!contents}
            loading={restoring}
            onClick={() => startRestoring(() => restore(file, backup))}
          >
            Restore
          </Button>
        </div>
      </td>
    </tr>
  );
}

export function BackupsScreen(): ReactNode {
  const { data, error } = useQuery({
    ...readOptions('backup.list', {}),
    refetchInterval: LOOK_AGAIN_MS,
  });
  return (
    <div className="screen narrow">
      <header className="row">
        <div className="grow">
          <h1>Backups</h1>
          <p className="muted">
            Restoring backs up the present first, so you can always come back. To fetch one thing
            from the past, open a copy.
          </p>
        </div>
        <Button loading={data?.busy} onClick={() => void act('backup.start', {})}>
          Back up now
        </Button>
      </header>
      <ErrorText>{error?.message}</ErrorText>
      {data?.backups.length === 0 && (
        <Empty
          title="No backups yet"
          text="Arbiter makes one soon after you open a campaign, and every ten minutes while you change it."
        />
      )}
      {data && data.backups.length > 0 && (
        <div className="card stack">
          <table className="sheet-table" aria-label="Backups">
            <thead>
              <tr>
                <th>Made</th>
                <th>Last step in it</th>
                <th className="numeric">Entries</th>
                <th className="numeric">Size</th>
                <td />
              </tr>
            </thead>
            <tbody>
              {data.backups.map((backup) => (
                <Row key={backup.name} file={data.file} backup={backup} />
              ))}
            </tbody>
          </table>
          <p className="muted small" style={{ overflowWrap: 'anywhere' }}>
            They are in {data.folder}, and are thinned as they age. They share the campaign’s disk,
            so copy the campaign to another one now and then.
          </p>
        </div>
      )}
    </div>
  );
}
