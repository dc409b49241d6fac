import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'es-toolkit';
import { Core } from '#electron/host/core.ts';
import { DAY } from '#shared/rules/calendar/units.ts';
import { HUB, LIVE_LIST, makeContent, searchWords, writeRoster, writeVault } from './content.ts';
import { ARBITER, WORKER } from './installed.ts';
import { runScript } from './measure.ts';

const MOST_EVENTS = 10_000;

/** Runs work against the built core, on its own thread as in the app. */
export async function withCore(file: string, work) {
  const core = new Core(WORKER);
  await core.open(file);
  const result = await work(async (command: string, input: object = {}) => {
    const reply = await core.call({ command, input });
    if (!reply.ok) throw new Error(`${command}: ${reply.error.message}`);
    return reply.value;
  });
  await core.stop();
  return result;
}

/** Adds what no import brings, and finds the entries that the measurements start from. */
async function furnish(call, size: number, dice) {
  const idOf = async (text: string) => (await call('search', { text, limit: 1 }))[0].id;
  const [hub, realm, faction] = [await idOf(HUB), await idOf('Realm 1'), await idOf('Faction 1')];
  const roster = await call('table.ids', { query: { list: 'roster' } });
  const webs = { lamp: { name: 'Lamp', effects: { 'Omnis Vis: Minor Control': true } } };
  const [item, encounter, list] = await call('entry.create', {
    entries: [
      { kind: 'item', name: 'Lamp', placeId: realm, sheets: { sicarius: { webs } } },
      { kind: 'encounter', name: 'Skirmish', placeId: realm },
      { kind: 'note', name: 'Watch list', body: ['```dataview', LIVE_LIST, '```'].join('\n') },
    ],
  });
  // A list that is refused would be timed as a very quick one.
  const [{ problems }] = await call('query.run', { queries: [{ source: LIVE_LIST }] });
  if (problems.length > 0) throw new Error(problems[0]);
  const folders = (await call('folder.search', { text: 'Folder' })).map(({ id }) => id);
  for (const [index, entryId] of roster.slice(0, 10).entries())
    await call('combatant.add', { id: encounter, entryId, side: index < 5 ? 'Us' : 'Them' });
  const { now } = await call('campaign.get');
  const events = range(Math.min(MOST_EVENTS, Math.ceil(size / 10))).map((index) => ({
    name: `Event ${index}`,
    at: now - dice.roll(36_500) * DAY,
  }));
  const [tide] = await call('event.create', {
    events: [{ name: 'Tide', at: now + DAY, repeat: 'month' }, ...events.slice(1)],
  });
  await call('realm.changeLevel', { id: realm, level: 0 });
  await call('move.add', { cause: { eventId: tide }, realmId: realm, amount: 2 });
  await call('entry.update', { id: realm, set: { details: { drift: { toward: 50 } } } });
  const revealed = [hub, ...roster.filter((_, index) => index % 10 === 0)];
  const tooStrong = roster.filter((_, index) => index % 100 === 50);
  await call('sheet.update', { ids: tooStrong, system: 'sicarius', patch: { stats: { MI: 400 } } });
  await call('entry.reveal', { ids: revealed, visibility: 'players' });
  const npcs = range(40).map(() => dice.pick(roster));
  return { hub, realm, faction, item, encounter, list, folders, npcs, now };
}

async function make(folder: string, file: string, size: number, seed: number) {
  const content = makeContent(size, seed);
  const [vault, roster] = [join(folder, 'vault'), join(folder, 'roster.csv')];
  writeVault(vault, content);
  writeRoster(roster, content);
  runScript(ARBITER, 'new', file);
  const bare = runScript(join(import.meta.dirname, 'bare-fts.ts'), join(folder, 'bare'), vault);
  const [notes, npcs] = [vault, roster].map((source) => {
    const run = runScript(ARBITER, 'import', file, source, '--json');
    if (JSON.parse(run.stdout).links.unresolved > 0) throw new Error('Links were lost.');
    rmSync(source, { recursive: true });
    return run;
  });
  return {
    words: searchWords(content),
    ...(await withCore(file, (call) => furnish(call, size, content.dice))),
    imports: {
      'Floor: the notes into one FTS5 table': bare.ms,
      '`import` the notes, a vault': notes.ms,
      '`import` the NPCs, a roster': npcs.ms,
      'Peak memory of those imports, MB': Math.max(notes.megabytes, npcs.megabytes),
    },
  };
}

/** Makes a campaign through the importers, unless the folder still holds it from an earlier run. */
export async function benchCampaign(home: string, size: number, seed: number) {
  const folder = join(home, `${seed}-${size}`);
  const [original, facts] = [join(folder, 'campaign.arbiter'), join(folder, 'facts.json')];
  if (!existsSync(facts)) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    writeFileSync(facts, JSON.stringify(await make(folder, original, size, seed)));
  }
  return {
    ...JSON.parse(readFileSync(facts, 'utf8')),
    size,
    seed,
    /** Gives the work a copy of the campaign in an empty folder, so that no part sees another's edits. */
    async onCopy(work) {
      const scratch = join(folder, 'scratch');
      const file = join(scratch, 'campaign.arbiter');
      rmSync(scratch, { recursive: true, force: true });
      mkdirSync(scratch);
      copyFileSync(original, file);
      syncFile(file);
      const result = await work(file, scratch);
      rmSync(scratch, { recursive: true });
      return result;
    },
  };
}

/** Or the first save would pay for writing the whole copy out. */
const syncFile = (file: string) => writeFileSync(file, '', { flag: 'a', flush: true });
