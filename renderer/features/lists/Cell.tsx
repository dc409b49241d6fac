import { type ReactNode, useMemo } from 'react';
import type { Column, ListPage, ListRow } from '#shared/model/list.ts';
import type { Calendar } from '#shared/rules/calendar/calendar.ts';
import { ageAt } from '#shared/rules/calendar/date.ts';
import { showsLevel } from '#shared/rules/vocabulary.ts';
import { formatAs, formatNumber } from '#shared/text/numbers.ts';
import { useCalendar } from '#renderer/core/calendars.ts';
import { useNow, useRead, useRealms } from '#renderer/core/reads.ts';
import { useVocabulary } from '#renderer/core/systems.ts';
import { Breakdown, Explained } from '#renderer/ui/Figure.tsx';
import { Level } from '#renderer/ui/Level.tsx';

export interface World {
  now: number;
  calendar: Calendar;
  levels: Map<number, number | null>;
}

export function useWorld(): World {
  const [now, calendar, realms] = [useNow(), useCalendar(), useRealms()];
  const scale = useVocabulary().level;
  return useMemo(
    () => ({
      now,
      calendar,
      levels: new Map(
        realms.filter((realm) => showsLevel(scale, realm)).map(({ id, level }) => [id, level]),
      ),
    }),
    [now, calendar, realms, scale],
  );
}

export const isNumeric = ({ type }: Column): boolean => type === 'number' || type === 'age';

const MAX_HEADING = 10;

/** The plain word where it fits over a column, and otherwise the abbreviation. */
export const headingOf = ({ label, title = label }: Column): string =>
  title.length <= MAX_HEADING ? title : label;

function StoredBreakdown({ id, columnKey }: { id: number; columnKey: string }): ReactNode {
  const [system = '', ...key] = columnKey.split('.');
  const figure = useRead('sheet.figures', { id, system }).data?.[key.join('.')];
  return figure && <Breakdown figure={figure} />;
}

interface Props {
  row: ListRow;
  column: Column;
  names: ListPage['names'];
  world: World;
  tabIndex: number;
}

export function cellContent({ row, column, names, world, tabIndex }: Props): ReactNode {
  const value = row.cells[column.key];
  if (value === undefined) return null;
  if (column.type === 'age') return formatNumber(ageAt(Number(value), world.now, world.calendar));
  if (column.type === 'text') return [value].flat().join(', ');
  if (column.type === 'entry') {
    const level = column.key === 'realm' ? world.levels.get(Number(value)) : undefined;
    const text = [value]
      .flat()
      .map((id) => names[Number(id)])
      .join(', ');
    return level === undefined ? (
      text
    ) : (
      <>
        <Level value={level} /> {text}
      </>
    );
  }
  const text = formatAs(Number(value), column.style);
  if (!column.derived) return text;
  return (
    <Explained
      label={`${column.title ?? column.label} of ${row.name}`}
      text={text}
      tabIndex={tabIndex}
      overridden={row.overridden.includes(column.key)}
    >
      <StoredBreakdown id={row.id} columnKey={column.key} />
    </Explained>
  );
}
