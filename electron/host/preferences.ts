import { readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';
import { attempt } from 'es-toolkit';
import { z } from 'zod';
import {
  colourScheme,
  paperSize,
  type Arrangement,
  arrangementSchema,
} from '#shared/contract/app.ts';
import { makeFolder, renameFile } from '#electron/core/file/disk.ts';

const MAX_RECENT = 12;

const preferences = z.looseObject({
  recent: z
    .array(
      z.object({ file: z.string(), name: z.string(), arrangement: arrangementSchema.optional() }),
    )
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
  const arrangement = arrangementOf(campaign.file);
  prefer({
    recent: [{ ...campaign, arrangement }, ...recentBut(campaign.file)].slice(0, MAX_RECENT),
  });
}

export function arrangementOf(file: string | null): Arrangement {
  return loadPreferences().recent.find((campaign) => campaign.file === file)?.arrangement ?? {};
}

export function keepArrangement(file: string | null, changes: Arrangement): void {
  const recent = loadPreferences().recent.map((campaign) =>
    campaign.file === file
      ? { ...campaign, arrangement: { ...campaign.arrangement, ...changes } }
      : campaign,
  );
  prefer({ recent });
}

export function forget(file: string): void {
  prefer({ recent: recentBut(file) });
}
