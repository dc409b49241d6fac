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

const card = (boardId: number, entryId: number, index: number) => ({
  boardId,
  type: 'file',
  text: `[[#${entryId}]]`,
  x: 300 * (index % 20),
  y: 200 * Math.floor(index / 20),
  width: 250,
  height: 150,
});

/** What the screens ask of the core, each by the number of the run. */
function requests(campaign, board: number) {
  const { words, npcs, hub, realm, faction, item, encounter, folders, size, now } = campaign;
  const list = (source: string) => ['query.run', { queries: [{ source }] }];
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
    'Find an entry’s line in that tree': (run) => [
      'folder.locate',
      { open: folders, id: npcs[run], isFolder: false },
    ],
    'Jump to a name in that tree': (run) => [
      'folder.seek',
      { open: folders, from: 0, text: words[run].slice(0, 2) },
    ],
    'The tree by place, a realm open': () => ['folder.tree', { by: 'place', open: [realm] }],
    'The tree by kind': () => ['folder.tree', { by: 'kind' }],
    'A live list of a tag': () => list(LIVE_LIST),
    'A live list of a folder': () => list('LIST FROM "Folder 1" LIMIT 50'),
    'A live list of what links to a note': () => list(`LIST FROM [[#${hub + 1}]]`),
    'Open a board of 200 entries': () => ['board.get', { id: board }],
    'Add a card to it': (run) => ['card.add', card(board, npcs[run], run)],
    'Check the spelling of names': () => ['spelling.names', { words }],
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

export async function makeBoard(call): Promise<number> {
  const [board] = await call('entry.create', { entries: [{ kind: 'board', name: 'Suspects' }] });
  const ids = await call('table.ids', { query: { list: 'roster' } });
  for (const [index, id] of ids.slice(0, 200).entries())
    await call('card.add', card(board, id, index));
  return board;
}

export function timeCore(campaign): Promise<Figures> {
  return campaign.onCopy((file) =>
    withCore(file, async (call) => {
      const figures: Figures = {};
      const board = await makeBoard(call);
      for (const [name, request] of Object.entries(requests(campaign, board)))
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
    let peak = 0;
    for (const format of ['csv', 'json', ...(slowToo ? ['markdown', 'html'] : [])]) {
      const out = join(folder, `out.${format}`);
      const { ms, megabytes } = runScript(ARBITER, 'export', file, out, '--format', format);
      figures[`\`export --format ${format}\``] = ms;
      peak = Math.max(peak, megabytes);
    }
    figures['Peak memory of those exports, MB'] = peak;
    if (slowToo) {
      const copy = join(folder, 'copy.arbiter');
      run('new', copy);
      figures['`import` that JSON'] = run('import', copy, join(folder, 'out.json'));
    }
    figures['`check`'] = run('check', file);
    figures['`backup`'] = run('backup', file);
    figures['`restore`'] = run('restore', file);
    Object.assign(figures, await withCore(file, (call) => wholeRoster(call, slowToo)));
    Object.assign(figures, await withCore(file, ownSystem));
  });
  return figures;
}
