import { range } from 'es-toolkit';
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import type { Threshold } from '#shared/features/realms/model.ts';
import type { Mark } from '#shared/features/time/model.ts';
import type { Calendar } from '#shared/rules/calendar/calendar.ts';
import { formatLongDate } from '#shared/rules/calendar/date.ts';
import { dateOfDay, monthAround, startOfDay, weekdayOf } from '#shared/rules/calendar/days.ts';
import { Moons } from './Moons.tsx';
import { titleOf } from './ThresholdList.tsx';

const MARKS_IN_CELL = 3;

interface Props {
  calendar: Calendar;
  picked: number;
  today: number;
  marksOn(day: number): Mark[];
  thresholdsOn(day: number): Threshold[];
  onPick(day: number): void;
  onOpen(id: number): void;
  onAdd?(day: number): void;
}

export function MonthGrid({
  calendar,
  picked,
  today,
  marksOn,
  thresholdsOn,
  onPick,
  onOpen,
  onAdd,
}: Props): ReactNode {
  const { definition } = calendar;
  const [first, next] = monthAround(definition.months, picked);
  const firstWeekday = weekdayOf(definition, dateOfDay(definition.months, first));
  const columns = definition.weekdays.length;

  // An arrow key can lead into another month, whose buttons exist only after the next render.
  const pickedButton = useRef<HTMLButtonElement>(null);
  const steering = useRef(false);
  useEffect(() => {
    if (steering.current) pickedButton.current?.focus();
    steering.current = false;
  }, [picked]);
  function steer(event: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!step) return;
    event.preventDefault();
    steering.current = true;
    onPick(picked + step);
  }

  return (
    <div
      className="month-grid"
      role="group"
      aria-label="Days of the month"
      style={{ gridTemplateColumns: `repeat(${columns}, minmax(58px, 1fr))` }}
    >
      {firstWeekday === undefined ? (
        <div className="weekday" style={{ gridColumn: '1 / -1' }}>
          A festival outside the week
        </div>
      ) : (
        definition.weekdays.map((name) => (
          <div key={name} className="weekday clipped" title={name}>
            {name}
          </div>
        ))
      )}
      {range(first, next).map((day) => {
        const marks = marksOn(day);
        return (
          <div
            key={day}
            className="day"
            style={day === first ? { gridColumnStart: (firstWeekday ?? 0) + 1 } : undefined}
          >
            <button
              type="button"
              className="plain day-pick"
              ref={day === picked ? pickedButton : undefined}
              tabIndex={day === picked ? 0 : -1}
              aria-label={formatLongDate(startOfDay(calendar, day), calendar)}
              aria-pressed={day === picked}
              aria-current={day === today ? 'date' : undefined}
              onClick={() => onPick(day)}
              onDoubleClick={() => onAdd?.(day)}
              onKeyDown={steer}
            />
            <div className="day-head">
              <span className="day-number">{day - first + 1}</span>
              <Moons calendar={calendar} day={day} />
            </div>
            {thresholdsOn(day)
              .slice(0, MARKS_IN_CELL)
              .map((threshold, index) => (
                <button
                  key={index}
                  type="button"
                  tabIndex={-1}
                  className="plain chip threshold"
                  title={titleOf(threshold)}
                  onClick={() => onPick(day)}
                >
                  <span>{titleOf(threshold)}</span>
                </button>
              ))}
            {marks.slice(0, MARKS_IN_CELL).map((mark) => (
              <button
                key={`${mark.id} ${mark.at}`}
                type="button"
                tabIndex={-1}
                className={mark.repeats ? 'plain chip repeating' : 'plain chip'}
                title={mark.name}
                onClick={() => onOpen(mark.id)}
              >
                <span>{mark.name}</span>
              </button>
            ))}
            {marks.length > MARKS_IN_CELL && (
              <span className="muted small">{marks.length - MARKS_IN_CELL} more</span>
            )}
          </div>
        );
      })}
    </div>
  );
}
