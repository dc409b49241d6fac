import type { ReactNode } from 'react';
import { formatDate, parseDay, spellDate, toDate } from '#shared/rules/calendar/date.ts';
import { HOUR } from '#shared/rules/calendar/units.ts';
import { dateOfDay, modulo, weekdayOf } from '#shared/rules/calendar/days.ts';
import { countOf } from '#shared/text/numbers.ts';
import type { Codec } from '#renderer/core/useDraft.ts';
import { Card, Labelled } from '#renderer/ui/layout.tsx';
import type { Editing } from './edits.ts';
import { NAME, PartField } from './PartField.tsx';

const NAMES: Codec<string[], string> = {
  format: (names) => names.join(', '),
  parse: (typed) =>
    typed
      .split(/[,;]/)
      .map((name) => name.trim())
      .filter(Boolean),
  deferred: true,
};

export function Week({ editing: { calendar, now, part, apply } }: { editing: Editing }): ReactNode {
  const { definition } = calendar;
  const weekday = weekdayOf(definition, toDate(now, calendar));
  const today = part(
    'today',
    () => formatDate(now, calendar),
    (draft, typed) => (draft.today = typed),
  );
  const spelled = (typed: string): string =>
    spellDate(definition, dateOfDay(definition.months, parseDay(definition, typed)));
  const weekdays = part(
    'weekdays',
    (one) => one.weekdays,
    (draft, names) => (draft.definition.weekdays = names),
  );
  const turnWeek = (days: number): void =>
    apply(
      ({ definition: draft }) =>
        (draft.firstWeekday = modulo(draft.firstWeekday + days, draft.weekdays.length)),
    );
  return (
    <Card
      title="Today and the week"
      tools={<span className="muted">{countOf(calendar.dayLength / HOUR, 'hour')} in a day</span>}
    >
      <div
        className="form"
        style={{ gridTemplateColumns: 'minmax(0, 3fr) minmax(0, 2fr) minmax(0, 8fr)' }}
      >
        <Labelled label="Today is called">
          <PartField
            label="Today is called"
            part={today}
            codec={{ ...NAME, parse: spelled, deferred: true }}
          />
        </Labelled>
        <Labelled label="Today’s weekday">
          <select
            className="input"
            aria-label="Today’s weekday"
            disabled={weekday === undefined}
            value={weekday ?? 0}
            onChange={({ target }) => turnWeek(Number(target.value) - (weekday ?? 0))}
          >
            {(weekday === undefined ? ['None'] : definition.weekdays).map((name, index) => (
              <option key={name} value={index}>
                {name}
              </option>
            ))}
          </select>
        </Labelled>
        <Labelled label="Weekdays, with commas between">
          <PartField label="Weekdays" part={weekdays} codec={NAMES} />
        </Labelled>
      </div>
    </Card>
  );
}
