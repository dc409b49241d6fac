import { Notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';

export function Notices(): ReactNode {
  return <Notifications position="bottom-right" limit={3} />;
}
