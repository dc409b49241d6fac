import { Button } from '@mantine/core';
import { IconCalendar } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { formatDate } from '#shared/rules/calendar/date.ts';
import { DAY } from '#shared/rules/calendar/units.ts';
import { formatTime } from '#shared/text/spans.ts';
import { useCalendars } from '#renderer/core/calendars.ts';
import { dialog } from '#renderer/ui/dialog.ts';

export function Today(): ReactNode {
  const calendars = useCalendars();
  if (!calendars) return null;
  return (
    <Button
      variant="subtle"
      color="gray"
      leftSection={<IconCalendar size={15} />}
      flex="none"
      title="Advance the clock"
      onClick={() => dialog.set('clock')}
    >
      {formatDate(calendars.now, calendars.main)}
      {calendars.now % DAY !== 0 && `, ${formatTime(calendars.now)}`}
    </Button>
  );
}
