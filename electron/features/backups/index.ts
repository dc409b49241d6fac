export { describeBackups, latestGoodBackup } from './browse.ts';
export { copyOfBackup, restoreBackup } from './restore.ts';
export { BackupSchedule } from './schedule.ts';
