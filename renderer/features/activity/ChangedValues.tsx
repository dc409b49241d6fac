import { upperFirst } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { ChangedValue, Step } from '#shared/contract/campaign.ts';
import { formatDateAndTime } from '#shared/rules/calendar/date.ts';
import { useRead } from '#renderer/core/reads.ts';
import { useCalendar } from '#renderer/core/calendars.ts';

/** The names under which instants are stored. */
const INSTANT = /^(at|now|until)$|(At|_at)$/;

/** "Day length" for `dayLength`. Names that users gave, and abbreviations, stay as they are. */
function spell(key: string): string {
  if (!/^[a-z]\w*$/.test(key)) return key;
  return key
    .replaceAll('_', ' ')
    .replace(/(?<=[a-z])[A-Z](?![A-Z])/g, (one) => ` ${one.toLowerCase()}`);
}

export function ChangedValues({ step }: { step: Step }): ReactNode {
  const { data } = useRead('history.changes', { id: step.id });
  const calendar = useCalendar();
  if (!data?.values.length) return null;

  function show({ path }: ChangedValue, value: ChangedValue['before']): ReactNode {
    if (value === null || value === '') return <i>none</i>;
    const isInstant = typeof value === 'number' && INSTANT.test(path.at(-1) ?? '');
    return isInstant ? formatDateAndTime(value, calendar) : value;
  }
  return (
    <ul className="bare muted small" style={{ overflowWrap: 'anywhere' }}>
      {data.values.map((change, index) => (
        <li key={index}>
          {!step.entryId && change.entry && `${change.entry} · `}
          {upperFirst(change.path.map(spell).join(' › '))}: {show(change, change.before)} →{' '}
          {show(change, change.after)}
        </li>
      ))}
      {data.more && <li>and more</li>}
    </ul>
  );
}
