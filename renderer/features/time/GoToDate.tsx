import { type ReactNode, useState } from 'react';
import type { Calendar } from '#shared/rules/calendar/calendar.ts';
import { parseDate, toInstant } from '#shared/rules/calendar/date.ts';
import { readDate } from '#shared/rules/calendar/parse.ts';
import { complain } from '#renderer/core/writes.ts';
import { submitting } from '#renderer/ui/submitting.ts';

/** A year alone, with or without its era, stands for its first day. */
function readDateOrYear(typed: string, calendar: Calendar): number {
  const first = calendar.definition.months.find(({ days }) => days > 0);
  const asYear = readDate(calendar.definition, `1 ${first?.name} ${typed}`);
  return asYear ? toInstant(asYear, calendar) : parseDate(typed, calendar);
}

export function GoToDate({
  calendar,
  onGo,
}: {
  calendar: Calendar;
  onGo(at: number): void;
}): ReactNode {
  const [typed, setTyped] = useState('');

  function go(): void {
    try {
      onGo(readDateOrYear(typed, calendar));
      setTyped('');
    } catch (error) {
      complain(error);
    }
  }

  return (
    <form onSubmit={submitting(go)}>
      <input
        className="input"
        style={{ width: 160 }}
        aria-label="Go to a date or year"
        placeholder="Go to a date or year"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
    </form>
  );
}
