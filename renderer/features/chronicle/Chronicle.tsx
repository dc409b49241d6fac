import { Button } from '@mantine/core';
import { IconWriting } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link, useRoute } from 'wouter';
import type { EntryHead } from '#shared/model/entry.ts';
import { formatDate } from '#shared/rules/calendar/date.ts';
import { formatTime } from '#shared/text/spans.ts';
import { useRead } from '#renderer/core/reads.ts';
import { useCalendar } from '#renderer/core/calendars.ts';
import { dialog } from '#renderer/ui/dialog.ts';
import { Card, Empty } from '#renderer/ui/layout.tsx';
import { usePagedRead } from '#renderer/ui/Pager.tsx';
import { OpenDecisions } from './OpenDecisions.tsx';
import { CHRONICLE_PATH } from './paths.ts';
import { ReportView } from './ReportView.tsx';

interface ListProps {
  entryId?: number;
  limit: number;
  current?: number;
}

function ReportList({ entryId, limit, current }: ListProps): ReactNode {
  const { data, pager } = usePagedRead('chronicle.list', { entryId, limit });
  const calendar = useCalendar();
  if (!data?.total) return null;
  return (
    <Card title={entryId ? 'Chronicle' : 'Deeds and days'}>
      <ul className="bare stack" style={{ gap: 6 }}>
        {data.reports.map(({ id, label, at }) => (
          <li key={id}>
            <Link href={`${CHRONICLE_PATH}/${id}`} aria-current={id === current || undefined}>
              {id === current ? <b>{label}</b> : label}
            </Link>
            <div className="muted small">
              {formatDate(at, calendar)}, {formatTime(at)}
            </div>
          </li>
        ))}
      </ul>
      {pager}
    </Card>
  );
}

export function EntryChronicle({ entry }: { entry: EntryHead }): ReactNode {
  return <ReportList key={entry.id} entryId={entry.id} limit={5} />;
}

export function ChronicleScreen(): ReactNode {
  const [, route] = useRoute(`${CHRONICLE_PATH}/:id`);
  const { data: latest } = useRead('chronicle.list', { limit: 1 });
  const current = Number(route?.id) || latest?.reports[0]?.id;
  return (
    <div className="screen">
      <header className="row">
        <h1 className="grow">Chronicle</h1>
        <Button onClick={() => dialog.set('clock')}>Advance the clock</Button>
      </header>
      {latest?.total === 0 && (
        <Empty
          icon={IconWriting}
          title="Nothing has happened yet"
          text="Advance the clock, or open a character and choose Act. Each roll, cost and day is kept here."
        />
      )}
      <div className="chronicle" hidden={!current}>
        <ReportList limit={15} current={current} />
        <div className="stack">
          {current && (
            <div className="card">
              <ReportView key={current} id={current} />
            </div>
          )}
          <OpenDecisions />
        </div>
      </div>
    </div>
  );
}
