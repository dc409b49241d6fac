import { Button } from '@mantine/core';
import { IconCalendar } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { formatDate } from '../../shared/rules/calendar/date.ts';
import { dialog } from '../ui/panes.ts';
import { useCalendars } from './calendars.ts';

export function Today(): ReactNode {
  const calendars = useCalendars();
  if (!calendars) return null;
  return (
    <Button
      variant="subtle"
      color="gray"
      leftSection={<IconCalendar size={15} />}
      title="Today in the campaign"
      onClick={() => dialog.set('campaign')}
    >
      {formatDate(calendars.now, calendars.main)}
    </Button>
  );
}
