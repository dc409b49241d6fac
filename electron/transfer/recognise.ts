import { isPlainObject } from 'es-toolkit';
import { CAMPAIGN_EXTENSION } from '#shared/contract/app.ts';
import { CALENDARIUM_FILE } from '#shared/features/transfer/sourcePath.ts';
import { Refusal } from '#shared/refusal.ts';
import { houseRules } from '#shared/rules/charts/set.ts';
import { isArchive } from './archive/format.ts';
import { archiveSkeleton } from './archive/skeleton.ts';
import { MANIFEST, packPaths } from './foundry/paths.ts';
import { type Reading, type ImportTask, triedAsync } from './reading.ts';
import {
  CANVAS_FILE,
  FOUNDRY_FILE,
  JSON_FILE,
  NOTE_FILE,
  ROSTER_FILE,
  UNIVERSAL_VTT_FILE,
} from './source/names.ts';
import type { Source } from './source/source.ts';

type Reader = (task: ImportTask) => Reading | Promise<Reading>;

const README = /(?:^|\/)(?:readme|changelog|licen[cs]e)\.[^/]*$/i;
/** Whatever follows a dot in "St. Vael" or "Vael 2.1" is none. */
const EXTENSION = /\.[a-z]\w*$/i;

/** An export may have been saved under any name, so its first character tells. */
const holdsJson = async (source: Source, path: string): Promise<boolean> =>
  JSON_FILE.test(path) || (!ROSTER_FILE.test(path) && (await source.opensObject(path)));

const isMonster = (json: unknown): boolean =>
  isPlainObject(json) && 'hit_points' in json && 'challenge_rating' in json;

/** The kinds that the user chooses are those of the notes. */
async function readNotesAndFoundry(task: ImportTask): Promise<Reading> {
  const { readVault } = await import('./vault/read.ts');
  const { readFoundry } = await import('./foundry/read.ts');
  const vault = await readVault(task);
  const [refusal, foundry] = await triedAsync(() => readFoundry({ ...task, mapping: undefined }));
  if (!refusal)
    return { ...vault, format: `${vault.format} and ${foundry.format}`, beside: foundry.batch };
  task.report.first.say(`The Foundry files are left out. ${refusal.message}`);
  return vault;
}

async function readNotesAndMaps(task: ImportTask): Promise<Reading> {
  const { readVault } = await import('./vault/read.ts');
  const { readUniversalVtt } = await import('./universalVtt/read.ts');
  const maps = readUniversalVtt(task);
  const vault = await readVault(task);
  return { ...vault, format: `${vault.format} and ${maps.format}`, beside: maps.batch };
}

/** Each reader's libraries load only when its format is met. */
export async function readerFor(task: ImportTask): Promise<Reader> {
  const { source } = task;
  const { paths, name } = source;
  const count = (pattern: RegExp): number => paths.filter((path) => pattern.test(path)).length;
  const [only] = paths.length === 1 ? paths : [];

  if (
    !only &&
    source.has('campaign.json') &&
    (source.has('info.json') || count(JSON_FILE) > count(NOTE_FILE))
  )
    return (await import('./kanka/read.ts')).readKanka;
  const hasPacks = (await packPaths(source)).length > 0;
  // Markdown beside a manifest is the module's own documentation.
  if (hasPacks && paths.some((path) => !path.includes('/') && MANIFEST.test(path)))
    return (await import('./foundry/read.ts')).readFoundry;
  // A folder of Foundry files may have a README, which does not make it a vault.
  const hasFoundry = hasPacks || count(FOUNDRY_FILE) > 0;
  const hasNotes = paths.some((path) => NOTE_FILE.test(path) && !(hasFoundry && README.test(path)));
  if (hasNotes && hasFoundry) return readNotesAndFoundry;
  if (count(UNIVERSAL_VTT_FILE) > 0 && !hasFoundry)
    return hasNotes ? readNotesAndMaps : (await import('./universalVtt/read.ts')).readUniversalVtt;
  if (hasNotes || source.has(CALENDARIUM_FILE) || count(CANVAS_FILE) > 0)
    return (await import('./vault/read.ts')).readVault;
  if (hasPacks) return (await import('./foundry/read.ts')).readFoundry;
  if (only?.endsWith(CAMPAIGN_EXTENSION))
    throw new Refusal(`${only} is a campaign: open it, or export it as JSON and import that.`);
  const json = only && (await holdsJson(source, only)) ? await archiveSkeleton(task, only) : null;
  if (only && isArchive(json)) {
    const { readArchive } = await import('./archive/read.ts');
    return () => readArchive(task, only, json);
  }
  if (houseRules.safeParse(json).success)
    throw new Refusal(`${only} holds house rules: load it with "Load a set" on the Charts screen.`);
  if (only && [json].flat().some(isMonster)) {
    const { readMonsters } = await import('./creatures/srd.ts');
    return () => readMonsters(task, only);
  }
  if (count(JSON_FILE) > 0) return (await import('./foundry/read.ts')).readFoundry;
  if (count(ROSTER_FILE) > 1)
    throw new Refusal(`${name} holds several rosters; import each alone.`);
  // A file without an extension may well be a roster.
  if (count(ROSTER_FILE) === 1 || (only && !EXTENSION.test(only)))
    return (await import('./roster/read.ts')).readRoster;
  throw new Refusal(
    `${name} holds nothing that Arbiter reads: Markdown notes, a CSV or xlsx roster, a file of monsters, a Universal VTT map, or an export from Foundry, Kanka or Arbiter.`,
  );
}
