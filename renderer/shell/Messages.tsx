import { Notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';

/** Shows what `tell` and `complain` say. */
export function Messages(): ReactNode {
  return <Notifications position="bottom-right" limit={3} />;
}
