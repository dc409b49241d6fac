import { Button } from '@mantine/core';
import { IconCalendar } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { formatDate } from '../../shared/rules/calendar/date.ts';
import { useNow } from '../core/reads.ts';
import { dialog } from '../shell/actions.ts';

export function Today(): ReactNode {
  return (
    <Button
      variant="subtle"
      color="gray"
      leftSection={<IconCalendar size={15} />}
      title="Today in the campaign"
      onClick={() => dialog.set('campaign')}
    >
      {formatDate(useNow())}
    </Button>
  );
}
