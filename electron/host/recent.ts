import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';
import { attempt } from 'es-toolkit';
import { z } from 'zod';

const MAX_RECENT = 12;
const recentList = z.array(z.object({ file: z.string(), name: z.string() }));
type Recent = z.infer<typeof recentList>[number];

function listFile(): string {
  return join(
    process.env.ARBITER_HOME ?? envPaths('Arbiter', { suffix: '' }).config,
    'recent.json',
  );
}

export function campaignFolder(): string {
  return process.env.ARBITER_HOME ?? join(homedir(), 'Documents', 'Arbiter');
}

/** The list is a convenience: failing to read or write it never stops a campaign from opening. */
export function recentCampaigns(): Recent[] {
  return attempt(() => recentList.parse(JSON.parse(readFileSync(listFile(), 'utf8'))))[1] ?? [];
}

function save(list: Recent[]): void {
  attempt(() => {
    const draft = `${listFile()}.${process.pid}`;
    mkdirSync(dirname(draft), { recursive: true });
    writeFileSync(draft, JSON.stringify(list.slice(0, MAX_RECENT)));
    renameSync(draft, listFile());
  });
}

const without = (file: string): Recent[] =>
  recentCampaigns().filter((other) => other.file !== file);

export function remember(campaign: Recent): void {
  save([campaign, ...without(campaign.file)]);
}

export function forget(file: string): void {
  save(without(file));
}
