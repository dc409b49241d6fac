import { minBy, sumBy } from 'es-toolkit';
import type { Backup, Occasion } from '#shared/model/backup.ts';

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

/** Of the backups younger than `age`, the last in each `period` stays. */
const THINNING = [
  { age: HOUR, period: 10 * MINUTE },
  { age: DAY, period: HOUR },
  { age: 14 * DAY, period: DAY },
  { age: 90 * DAY, period: 7 * DAY },
  { age: Infinity, period: 30 * DAY },
];

/** Any other backup marks a moment that the user may want back, and is spared for a while. */
const ROUTINE = new Set<Occasion>(['opening', 'working', 'closing']);
const SPARED = { age: 30 * DAY, count: 10 };

export const MAX_BACKUP_BYTES = 2 * 2 ** 30;
/** However large they are. */
const FEWEST = 4;

function thinByAge(backups: Backup[], now: number): Backup[] {
  const spared = backups
    .filter(({ occasion, at }) => !ROUTINE.has(occasion) && now - at < SPARED.age)
    .slice(0, SPARED.count);
  const slots = new Set<string>();
  return backups.filter((backup) => {
    if (spared.includes(backup)) return true;
    const period = THINNING.find(({ age }) => now - backup.at < age)?.period ?? DAY;
    const slot = `${period} ${Math.floor(backup.at / period)}`;
    return !slots.has(slot) && slots.add(slot);
  });
}

/** The backup whose neighbours are closest in age, so that the rest still reach far back. */
function leastMissed(backups: Backup[], now: number): Backup | undefined {
  const ages = backups.map(({ at }) => Math.max(0, now - at) + MINUTE);
  return minBy(backups.slice(1, -1), (backup) => {
    const index = backups.indexOf(backup);
    const gap = (ages[index + 1] ?? 0) / (ages[index - 1] ?? 1);
    return ROUTINE.has(backup.occasion) ? gap : gap * 100;
  });
}

/** The backups that may go, out of a list that runs from the newest. */
export function surplus(backups: Backup[], now: number): Backup[] {
  // One from the future was made under a wrong clock, and says nothing about the others.
  const past = backups.filter(({ at }) => at <= now);
  let kept = thinByAge(past, now);
  while (kept.length > FEWEST && sumBy(kept, ({ bytes }) => bytes) > MAX_BACKUP_BYTES) {
    const next = leastMissed(kept, now);
    kept = kept.filter((backup) => backup !== next);
  }
  return past.filter((backup) => !kept.includes(backup));
}
