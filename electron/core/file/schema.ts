import format1 from './migrations/001.ts';
import format2 from './migrations/002.ts';

/** "Arbi" in ASCII. */
export const APPLICATION_ID = 0x41726269;

/** A file's `user_version` is the number of these that it has had. A released one never changes. */
export const MIGRATIONS = [format1, format2];
