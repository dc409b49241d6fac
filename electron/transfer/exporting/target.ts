// Where an export may not go: over a campaign, its journal or its backups.
import { closeSync, existsSync, openSync, readSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { CAMPAIGN_EXTENSION } from '#shared/contract/app.ts';
import { Refusal } from '#shared/refusal.ts';

const SQLITE_HEADER = Buffer.from('SQLite format 3\0');

/** With symbolic links followed, as far as the path exists. */
function realPath(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  return path === dirname(path) ? path : join(realPath(dirname(path)), basename(path));
}

const withParents = (path: string): string[] =>
  path === dirname(path) ? [] : [path, ...withParents(dirname(path))];

function isSameFile(...paths: [string, string]): boolean {
  const [one, other] = paths.map((path) => statSync(path, { bigint: true, throwIfNoEntry: false }));
  return !!one && one.dev === other?.dev && one.ino === other.ino;
}

function isDatabase(path: string): boolean {
  const file = openSync(path, 'r');
  try {
    const header = Buffer.alloc(SQLITE_HEADER.length);
    readSync(file, header);
    return header.equals(SQLITE_HEADER);
  } finally {
    closeSync(file);
  }
}

export function assertApartFromCampaigns(out: string, campaign: string): void {
  const isCampaign = (path: string): boolean =>
    path.toLowerCase().endsWith(CAMPAIGN_EXTENSION) || isSameFile(path, campaign);
  for (const path of [resolve(out), realPath(resolve(out))]) {
    if (isCampaign(path.replace(/-(?:wal|shm|journal)$/i, '')))
      throw new Refusal(`${out} names a campaign, which an export never overwrites.`);
    const owners = withParents(path).flatMap((part) => /^(.*)\.backups$/is.exec(part)?.[1] ?? []);
    if (owners.some(isCampaign))
      throw new Refusal(`${out} is among a campaign's backups. Export to another folder.`);
  }
}

/** Only after `assertApartFromCampaigns`, because opening the open campaign would drop its lock. */
export function assertReplaceable(out: string, overwrite: boolean): void {
  const there = statSync(out, { throwIfNoEntry: false });
  if (!there) return;
  if (!there.isFile()) throw new Refusal(`${out} is not a file, and this format writes one.`);
  if (!overwrite) throw new Refusal(`${out} already exists.`);
  if (isDatabase(out))
    throw new Refusal(
      `${out} is a campaign, a backup or another database, which an export never overwrites.`,
    );
}
