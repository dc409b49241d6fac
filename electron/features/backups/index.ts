export { describeBackups, latestGoodBackup } from './browse.ts';
export { completeWithoutLost, copyOfBackup, restoreBackup, type Restoring } from './restore.ts';
export { BackupSchedule } from './schedule.ts';
