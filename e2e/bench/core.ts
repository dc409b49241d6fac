import { join } from 'node:path';
import { DAY, YEAR } from '#shared/rules/calendar/units.ts';
import { withCore } from './campaign.ts';
import { LIVE_LIST } from './content.ts';
import { ARBITER } from './installed.ts';
import { options } from './options.ts';
import { type Figures, medianOf, runScript, time } from './measure.ts';

const RUNS = 7;
/** Past this, three jobs would double the benchmark's time, so they wait for `--all`. */
const LARGEST_FOR_SLOW_JOBS = 10_000;

/** What the screens ask of the core, each by the number of the run. */
function requests({ words, npcs, hub, realm, faction, item, encounter, folders, size, now }) {
  const roster = (query: object, more = {}) => [
    'table.page',
    { query: { list: 'roster', ...query }, columns: ['sicarius.LIF', 'realm'], ...more },
  ];
  const inquiry = (name: string, actorId: number, given: object) => [
    'world.inquire',
    { inquiry: `sicarius.${name}`, actorId, given },
  ];
  const luck = (run: number) => ({ deed: 'sicarius.luck', actorId: npcs[run] });
  return {
    'Search for one letter': (run) => ['search', { text: words[run][0] }],
    'Search for two words': (run) => ['search', { text: `${words[run]} ${words[run + RUNS]}` }],
    'Search for a phrase': (run) => ['search', { text: `"${words[run]} ${words[run + RUNS]}"` }],
    'Search for a word, within a tag': (run) => ['search', { text: `tag:tag7 ${words[run]}` }],
    'Search as players': (run) => ['players.search', { text: words[run].slice(0, 1 + run) }],
    'Unlinked mentions of the hub': () => ['link.mentions', { id: hub }],
    'The middle of a sorted roster': () =>
      roster({ sort: { key: 'sicarius.LIF' } }, { offset: Math.floor(npcs[0] / 4) }),
    'Filter the roster by two columns': (run) =>
      roster({
        filters: [
          { key: 'sicarius.MI', min: 40 + run },
          { key: 'realm', anyOf: [realm] },
        ],
      }),
    'The middle of the folder tree, all open': () => [
      'folder.tree',
      { open: folders, offset: size >> 1 },
    ],
    'A live list of a tag': () => ['query.run', { queries: [{ source: LIVE_LIST }] }],
    'Count who is in each realm': () => ['realm.census'],
    'The members of a faction': () => ['relation.list', { id: faction, part: 'members' }],
    'A graph three steps deep': (run) => ['relation.graph', { id: npcs[run], depth: 3 }],
    'The best-connected entries': () => ['relation.hubs'],
    'Coming events': () => ['event.upcoming'],
    'Who could make this?': () => inquiry('makers', item, { webId: 'lamp' }),
    'List the audit’s findings': () => ['audit.list'],
    'Plan a deed': (run) => ['deed.plan', luck(run)],
    'Do a deed': (run) => ['deed.perform', luck(run)],
    'Roll from the tray': (run) => ['dice.roll', { formula: 'ID <= @Hide', ids: [npcs[run]] }],
    'Add a combatant': (run) => ['combatant.add', { id: encounter, name: `Foe ${run}` }],
    'Forecast a realm for ten years': () => ['realm.forecast', { id: realm, to: now + 10 * YEAR }],
    'Coming thresholds': () => ['realm.thresholds'],
    'Change the level of a realm': (run) => ['realm.changeLevel', { id: realm, level: run + 1 }],
    'Rename the hub': (run) => ['entry.update', { id: hub, set: { name: `Hub ${run}` } }],
    'Advance a day, everyone idle': () => ['clock.advance', { seconds: DAY }],
  };
}

export function timeCore(campaign): Promise<Figures> {
  return campaign.onCopy((file) =>
    withCore(file, async (call) => {
      const figures: Figures = {};
      for (const [name, request] of Object.entries(requests(campaign)))
        figures[name] = await medianOf(RUNS, (run) => time(() => call(...request(run))));
      return figures;
    }),
  );
}

async function wholeRoster(call, slowToo: boolean): Promise<Figures> {
  const ids = await call('table.ids', { query: { list: 'roster' } });
  const patch = { lost: { LIF: 60, POW: 20 }, routine: { trains: 'MI', regimen: 'labour' } };
  const timed = (command: string, input?: object) => time(() => call(command, input));
  return {
    'Tag every NPC': await timed('entry.tag', { ids, add: ['seen'] }),
    'Wound every NPC, and set them training': await timed('sheet.update', {
      ids,
      system: 'sicarius',
      patch,
    }),
    'Advance a day, everyone wounded and training': await timed('clock.advance', { seconds: DAY }),
    'Undo that day': await timed('history.undo'),
    'Advance 30 such days': await timed('clock.advance', { seconds: 30 * DAY }),
    ...(slowToo && { 'Advance such a year': await timed('clock.advance', { seconds: 365 * DAY }) }),
  };
}

/** It changes all six ability modifiers, and so most numbers on each sheet. */
async function ownSystem(call): Promise<Figures> {
  const id = await call('ownSystem.start', { from: 'd20' });
  const ids = (await call('table.ids', { query: { list: 'roster' } })).slice(0, 10_000);
  const give = await time(() => call('ownSystem.giveSheet', { id, sheet: 'creature', ids }));
  const [stored] = await call('ownSystem.list', {});
  const definition = JSON.parse(JSON.stringify(stored).replaceAll(' - 10) / 2', ' - 8) / 2'));
  return {
    'Give up to 10,000 NPCs a d20 sheet': give,
    'Change formulas of those sheets': await time(() => call('ownSystem.save', { definition })),
  };
}

/** What has to read or write the whole campaign. Each is run once. */
export async function timeJobs(campaign): Promise<Figures> {
  const figures = { ...campaign.imports };
  await campaign.onCopy(async (file, folder) => {
    const run = (...args: string[]) => runScript(ARBITER, ...args).ms;
    const slowToo = options.all || campaign.size <= LARGEST_FOR_SLOW_JOBS;
    for (const format of ['csv', 'json', ...(slowToo ? ['markdown', 'html'] : [])]) {
      const out = join(folder, `out.${format}`);
      figures[`\`export --format ${format}\``] = run('export', file, out, '--format', format);
    }
    if (slowToo) {
      const copy = join(folder, 'copy.arbiter');
      run('new', copy);
      figures['`import` that JSON'] = run('import', copy, join(folder, 'out.json'));
    }
    figures['`check`'] = run('check', file);
    Object.assign(figures, await withCore(file, (call) => wholeRoster(call, slowToo)));
    Object.assign(figures, await withCore(file, ownSystem));
  });
  return figures;
}
