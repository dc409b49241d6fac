import { notifications } from '@mantine/notifications';
import { saveAllDrafts } from '#renderer/core/drafts.ts';
import { act } from '#renderer/core/writes.ts';
import { BookedReport } from '#renderer/features/chronicle/index.ts';
import type { DeedRequest } from './openDeed.ts';

let shown = '';

/** Once another deed is booked, Ctrl+Z no longer takes back the one that the notice tells of. */
export function hideReport(): void {
  notifications.hide(shown);
}

/** Takes the place of the last one, so that quick rolls neither pile up nor wait their turn. */
export function showReport(reportId: number): void {
  hideReport();
  shown = notifications.show({
    position: 'bottom-center',
    role: 'status',
    className: 'deed-notice',
    autoClose: 10_000,
    message: <BookedReport id={reportId} />,
  });
}

/** Does a deed with its usual answers and no dialog, and says how it went. */
export async function rollDeed(request: DeedRequest): Promise<void> {
  await saveAllDrafts();
  const done = await act('deed.perform', request);
  if (done && 'reportId' in done) showReport(done.reportId);
}
