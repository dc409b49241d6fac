import { readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';
import { attempt } from 'es-toolkit';
import { z } from 'zod';
import { colourScheme, paperSize, type SidebarState, sidebarState } from '#shared/contract/app.ts';
import { makeFolder, renameFile } from '#electron/core/file/disk.ts';

const MAX_RECENT = 12;

const preferences = z.looseObject({
  recent: z
    .array(z.object({ file: z.string(), name: z.string(), sidebar: sidebarState.optional() }))
    .default([]),
  colours: colourScheme.default('auto'),
  paper: paperSize.optional(),
});
type Preferences = z.infer<typeof preferences>;

function preferencesFile(): string {
  return join(
    process.env.ARBITER_HOME ?? envPaths('Arbiter', { suffix: '' }).config,
    'preferences.json',
  );
}

export function campaignFolder(): string {
  const documents = process.env.ARBITER_DOCUMENTS ?? join(homedir(), 'Documents');
  return process.env.ARBITER_HOME ?? join(documents, 'Arbiter');
}

/** Where the campaign that was opened last lies. */
export function latestFolder(): string {
  const [latest] = loadPreferences().recent;
  return latest ? dirname(latest.file) : campaignFolder();
}

/** They are a convenience: failing to read or write them never stops a campaign from opening. */
export function loadPreferences(): Preferences {
  const [, stored] = attempt(() =>
    preferences.parse(JSON.parse(readFileSync(preferencesFile(), 'utf8'))),
  );
  return stored ?? preferences.parse({});
}

export function prefer(changes: Partial<Preferences>): void {
  attempt(() => {
    const draft = `${preferencesFile()}.${process.pid}`;
    makeFolder(dirname(draft));
    writeFileSync(draft, JSON.stringify({ ...loadPreferences(), ...changes }));
    renameFile(draft, preferencesFile());
  });
}

const recentBut = (file: string): Preferences['recent'] =>
  loadPreferences().recent.filter((other) => other.file !== file);

export function remember(campaign: Preferences['recent'][number]): void {
  const sidebar = sidebarOf(campaign.file);
  prefer({ recent: [{ ...campaign, sidebar }, ...recentBut(campaign.file)].slice(0, MAX_RECENT) });
}

export function sidebarOf(file: string | null): SidebarState {
  return loadPreferences().recent.find((campaign) => campaign.file === file)?.sidebar ?? {};
}

export function keepSidebar(file: string | null, changes: SidebarState): void {
  const recent = loadPreferences().recent.map((campaign) =>
    campaign.file === file
      ? { ...campaign, sidebar: { ...campaign.sidebar, ...changes } }
      : campaign,
  );
  prefer({ recent });
}

export function forget(file: string): void {
  prefer({ recent: recentBut(file) });
}
