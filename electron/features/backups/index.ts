export { describeBackups, latestGoodBackup } from './browse.ts';
export { completeWithoutLost, copyOfBackup, restoreBackup } from './restore.ts';
export { BackupSchedule } from './schedule.ts';
