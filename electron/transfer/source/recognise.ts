import { CAMPAIGN_EXTENSION } from '../../../shared/contract/app.ts';
import { CALENDARIUM_FILE } from '../../../shared/contract/transfer.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { houseSet } from '../../../shared/rules/charts/set.ts';
import { isArchive } from '../archive/format.ts';
import type { Reading, Task } from '../reading.ts';
import { JSON_FILE, NOTE_FILE, ROSTER_FILE } from './names.ts';
import type { Source } from './source.ts';

type Reader = (task: Task) => Reading | Promise<Reading>;

const FOUNDRY_FILE = /(?:^|\/)fvtt-[^/]*\.json$/i;

/** Each reader's libraries load only when its format is met. */
export async function readerFor(source: Source): Promise<Reader> {
  const { paths, name } = source;
  const count = (pattern: RegExp): number => paths.filter((path) => pattern.test(path)).length;
  const [only] = paths.length === 1 ? paths : [];

  if (
    !only &&
    source.has('campaign.json') &&
    (source.has('info.json') || count(JSON_FILE) > count(NOTE_FILE))
  )
    return (await import('../kanka/read.ts')).readKanka;
  // A folder of Foundry files may have a README, and a vault the odd exported table.
  if (count(NOTE_FILE) > count(FOUNDRY_FILE) || source.has(CALENDARIUM_FILE))
    return (await import('../vault/read.ts')).readVault;
  if (only && JSON_FILE.test(only) && isArchive(source.json(only)))
    return (await import('../archive/read.ts')).readArchive;
  if (only && JSON_FILE.test(only) && houseSet.safeParse(source.json(only)).success)
    throw new Refusal(`${only} holds house rules: load it with "Load a set" on the Charts screen.`);
  if (count(JSON_FILE) > 0) return (await import('../foundry/read.ts')).readFoundry;
  if (only?.endsWith(CAMPAIGN_EXTENSION))
    throw new Refusal(`${only} is a campaign: open it, or export it as JSON and import that.`);
  if (count(ROSTER_FILE) > 1)
    throw new Refusal(`${name} holds several rosters; import each alone.`);
  // A file without an extension may well be a roster.
  if (count(ROSTER_FILE) === 1 || only?.includes('.') === false)
    return (await import('../roster/read.ts')).readRoster;
  throw new Refusal(
    `${name} holds nothing that Arbiter reads: Markdown notes, a CSV or xlsx roster, or an export from Foundry, Kanka or Arbiter.`,
  );
}
