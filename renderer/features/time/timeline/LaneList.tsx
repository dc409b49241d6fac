import { type ReactNode, useState } from 'react';
import { type LaneName, MARKS_IN_LANE, type Range } from '#shared/features/time/model.ts';
import type { Calendar } from '#shared/rules/calendar/calendar.ts';
import { formatDate } from '#shared/rules/calendar/date.ts';
import { Card } from '#renderer/ui/layout.tsx';
import { Level } from '#renderer/ui/Level.tsx';
import { Pager } from '#renderer/ui/Pager.tsx';
import { MarkLink, MarkList } from '../MarkList.tsx';
import { useLane, useLaneNames } from './lanes.ts';

interface Props {
  lane: LaneName;
  range: Range;
  calendar: Calendar;
  onOpen(id: number): void;
}

/** Everything of one lane that is in view, however crowded the chart is. */
export function LaneList({ lane, range, calendar, onOpen }: Props): ReactNode {
  const [page, setPage] = useState({ range, offset: 0 });
  const offset = page.range === range ? page.offset : 0;
  const data = useLane(lane, range, offset);
  const { title } = useLaneNames(lane);
  if (!data || data.total === 0) return null;
  return (
    <Card title={`${title} in view`}>
      <div className="scrolls">
        {lane === 'events' ? (
          <MarkList marks={data.marks} calendar={calendar} onOpen={onOpen} />
        ) : (
          <ul className="bare marks">
            {data.marks.map(({ id, at, entry, level, name }) => (
              <li key={id}>
                {level !== undefined && <Level value={level} />}{' '}
                {entry && <MarkLink entry={entry} />}
                <div className="muted small">
                  {[formatDate(at, calendar), name].filter(Boolean).join(' · ')}
                </div>
              </li>
            ))}
          </ul>
        )}
      </div>
      <Pager
        total={data.total}
        offset={offset}
        limit={MARKS_IN_LANE}
        onChange={(next) => setPage({ range, offset: next })}
      />
    </Card>
  );
}
