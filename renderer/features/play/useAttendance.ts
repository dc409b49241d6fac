import { noop } from 'es-toolkit';
import { useEffect } from 'react';
import { ask } from '#renderer/core/connection.ts';

/** Both sides of a split can show the play screen. */
let onShow = 0;

function count(change: number): void {
  onShow += change;
  // The screen also goes when its campaign has closed, and then there is nobody to tell.
  ask('stage.attend', { present: onShow > 0 }).catch(noop);
}

/** Lets the log know that the game master is at the table. */
export function useAttendance(): void {
  useEffect(() => {
    count(1);
    return () => count(-1);
  }, []);
}
