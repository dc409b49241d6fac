import type { ReactNode } from 'react';
import type { Threshold } from '#shared/features/realms/model.ts';
import { formatDate } from '#shared/rules/calendar/date.ts';
import { countOf } from '#shared/text/numbers.ts';
import { useCalendar } from '#renderer/core/calendars.ts';
import { useNow } from '#renderer/core/reads.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { Level } from '#renderer/ui/Level.tsx';
import { distance } from './MarkList.tsx';

export const titleOf = ({ realm, text, concerns }: Threshold): string =>
  [realm.name, text, concerns?.entry.name].filter(Boolean).join(' ');

export function ThresholdList({ thresholds }: { thresholds: Threshold[] }): ReactNode {
  const now = useNow();
  const calendar = useCalendar();
  return (
    <ul className="bare marks">
      {thresholds.map(({ at, realm, level, text, meaning, concerns }, index) => (
        <li key={index}>
          <div className="row">
            <span className="grow">
              <Level value={level} /> <EntryLink entry={realm} /> {text}{' '}
              {concerns && <EntryLink entry={concerns.entry} />}
              {!!concerns?.others && ` and ${countOf(concerns.others, 'other')}`}
            </span>
            <span className="muted small numeric distance">{distance({ at }, now, calendar)}</span>
          </div>
          <div className="muted small">
            {[formatDate(at, calendar), meaning].filter(Boolean).join(' · ')}
          </div>
        </li>
      ))}
    </ul>
  );
}
