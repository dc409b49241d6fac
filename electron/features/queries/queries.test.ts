import { expect, test, vi } from 'vitest';
import { buildQuery } from '#shared/queries/build.ts';
import { ensureFolder } from '#electron/core/entries/folders.ts';
import { fillSample } from '#electron/sample/fill.ts';
import { filesIn } from '#electron/transfer/testing.ts';
import { fenced, querying } from './testing.ts';

function harbour() {
  const campaign = querying();
  const { add } = campaign;
  const realm = add('realm', 'Vael', { level: -7 });
  const port = add('place', 'Port', { placeId: realm });
  const ash = add('npc', 'Ash', {
    placeId: port,
    tags: ['crew/deck'],
    fields: [{ name: 'Daily Wage', value: '4' }],
    body: `**Rank**:: mate\nSails from (home:: [[#${port}]]) since [joined:: 2020-05-01].\n\nskill:: rope\nskill:: oar`,
  });
  add('npc', 'Bryn', {
    placeId: realm,
    tags: ['crew'],
    fields: [{ name: 'Daily Wage', value: '10' }],
    body: `rank:: mate\nskill:: oar\n\nOwes [[#${ash}]]. \`rank:: code\``,
  });
  add('npc', 'Cole', { tags: ['crewless'], body: 'rank:: cook' });
  const log = add('note', 'Log 2024-03-09', {
    body: '# Jobs...\n\n- [ ] Caulk [due:: 2024-04-01]\n  - [x] Buy tar\n- [x] Paint ✅ 2024-03-01\n- A note #idea',
  });
  return { ...campaign, ash, port, log };
}

test.each([
  ['LIST FROM #crew', ['Ash', 'Bryn']],
  ['list from #Crew and -#crew/deck or #crewless', ['Bryn', 'Cole']],
  ['LIST FROM [[Ash]]', ['Bryn']],
  ['LIST FROM outgoing([[Ash]])', ['Port']],
  ['LIST FROM inside([[Vael]]) AND kind(npc)', ['Ash', 'Bryn']],
  ['LIST rank FROM kind(NPC) SORT rank, file.name DESC LIMIT 2', ['Cole: cook', 'Bryn: mate']],
  ['LIST WITHOUT ID joined.year WHERE home = [[Port]]', ['2020']],
  ['LIST WHERE daily-wage > 5', ['Bryn']],
  ['LIST file.day WHERE file.day', ['Log 2024-03-09: March 09, 2024']],
  ['LIST file.inlinks WHERE file.name = "Ash"', ['Ash:', '  * Bryn']],
  ['LIST FROM #nobody', ['*Nothing to list.*']],
  [
    'TABLE rows.file.link AS "Who", sum(rows.daily-wage) WHERE skill FLATTEN skill GROUP BY skill',
    ['skill (2) | Who | sum(rows.daily-wage)', 'oar | Ash<br>Bryn | 14', 'rope | Ash | 4'],
  ],
  [
    'TABLE kind, place, realm.level FROM #crew/deck',
    ['Name (1) | kind | place | realm.level', 'Ash | npc | Port | -7'],
  ],
  ['TABLE WITHOUT ID "a|b" AS x FROM #crewless', ['x (1)', 'a\\|b']],
  ['TASK WHERE due', ['[ ] Caulk [due:: 2024-04-01]', '  * [x] Buy tar']],
  [
    'TASK WHERE completion GROUP BY meta(section).subpath',
    ['**Jobs** (1)', '[x] Paint ✅ 2024-03-01'],
  ],
  [
    'LIST WITHOUT ID L.text FLATTEN file.lists AS L WHERE contains(L.tags, "#idea")',
    ['A note #idea'],
  ],
  ['CALENDAR joined', ['May 01, 2020: Ash']],
])('%s', (source, expected) => {
  expect(harbour().rows(source)).toEqual(expected);
});

test('`this` and an empty link stand for the entry that holds the query', () => {
  const { rows, ash } = harbour();
  expect(rows('LIST FROM [[]] WHERE rank = this.rank', { entryId: ash })).toEqual(['Bryn']);
  expect(rows('this.home.place', { entryId: ash, language: 'inline' })).toEqual(['Vael']);
});

test('a folder holds the entries under it, and a path may name one entry', () => {
  const { add, rows, store } = querying();
  const inFolder = (...names) => ({ folderId: ensureFolder(store(), names) });
  add('npc', 'Ash', inFolder('People', 'Crew'));
  add('npc', 'Ash', inFolder('People'));
  add('npc', 'Bryn', inFolder('Peoples'));
  const paths = (source) => rows(`LIST WITHOUT ID file.path FROM ${source}`);
  expect(paths('"People"')).toEqual(['People/Crew/Ash.md', 'People/Ash.md']);
  expect(paths('"People/Ash" OR "Peoples/"')).toEqual(['People/Ash.md', 'Peoples/Bryn.md']);
  expect(paths('"" AND -"People"')).toEqual(['Peoples/Bryn.md']);
});

test('an imported note keeps its file name and the shape of its front matter', async () => {
  const { call, find, load, rows } = querying();
  await load({
    'Crew/old-ash.md':
      '---\nname: Ash\nskills: [\n\trope, "oar, long"\n]\nkin:\n  mother: "[[Bryn]]"\n  sons: []\n---\n',
    'Bryn.md': 'rank:: cook',
    'Crew/song.mp3': 'not a note',
  });
  const values = (expression) => rows(`LIST WITHOUT ID x FROM "Crew" FLATTEN ${expression} AS x`);
  expect(values('skills')).toEqual(['rope', 'oar, long']);
  expect(values('[file.name, kin.mother.rank, length(kin.sons)]')).toEqual([
    'old-ash',
    'cook',
    '0',
  ]);

  const { id } = find('Ash').fields.find(({ name }) => name === 'skills');
  call('field.update', { id, set: { value: 'net' } });
  expect(values('skills')).toEqual(['net']);
});

test('a task in a list is ticked in its own note, and that can be undone', () => {
  const { call, get, run, log } = harbour();
  const { body } = get(log);
  expect(run('TASK').tasks).toEqual([2, 3, 4].map((line) => ({ entryId: log, line })));
  call('query.tick', { entryId: log, line: 2, ticked: true });
  expect(get(log).body).toBe(body.replace('[ ] Caulk', '[x] Caulk'));
  call('history.undo', {});
  expect(get(log).body).toBe(body);
  expect(() => call('query.tick', { entryId: log, line: 0, ticked: true })).toThrow('no longer');
});

test('a query reads every value of a sheet that the roster shows', () => {
  const { call, rows } = querying(fillSample);
  const columns = call('table.columns', { list: 'roster' }).filter(
    ({ key, type }) => key.includes('.') && type === 'number',
  );
  const query = { list: 'roster', sort: { key: 'sicarius.LIF', descending: true } } as const;
  const [{ id, cells }] = call('table.page', {
    query,
    columns: columns.map(({ key }) => key),
  }).rows;
  const filled = columns.filter(({ key }) => cells[key] !== undefined);
  const [table] = buildQuery({ columns: filled });
  const [, row] = rows(`${table} WHERE file = this.file`, { entryId: id });
  expect(filled.some(({ key }) => key.startsWith('sicarius.rank.'))).toBe(true);
  expect(row.split(' | ').slice(1).map(Number)).toEqual(filled.map(({ key }) => cells[key]));
  expect(rows('this.sheet.LIF', { entryId: id, language: 'inline' }).map(Number)).toEqual([
    cells['sicarius.LIF'],
  ]);
});

test('a list that is built from choices runs, whatever the fields are called', () => {
  const { call, rows, port } = harbour();
  const columns = call('table.columns', { list: 'roster' });
  const [wage, place] = ['field.Daily Wage', 'place'].map((key) =>
    columns.find((column) => column.key === key),
  );
  const built = (choices) => rows(buildQuery({ columns: [], ...choices }).join('\n'));
  expect(built({ kind: 'npc', condition: { column: wage, test: '<=', value: '5' } })).toEqual([
    'Ash',
  ]);
  expect(built({ condition: { column: place, test: '=', value: 'port' } })).toEqual(['Ash']);
  expect(built({ inside: { id: port, name: 'Port' } })).toEqual(['Ash']);
  expect(
    built({ tag: '#crew', columns: [wage], sort: { column: wage, descending: true }, limit: 1 }),
  ).toEqual(['Name (1) | Daily Wage', 'Bryn | 10']);
});

test.each([
  ['SELECT name', '"SELECT"'],
  ['LIST FROM #crew ORDER BY rank', '"ORDER"'],
  ['LIST WHERE sounds(rank)', '"sounds"'],
  ['LIST FROM kind(dragon)', '"dragon"'],
  ['LIST upper(daily-wage) FROM kind(npc)', '2 rows left out. "upper" needs string'],
])('what cannot be done in %s is named', (source, cause) => {
  expect(harbour().run(source).problems).toEqual([expect.stringContaining(cause)]);
});

test('a list that multiplies its rows without end is stopped', () => {
  const { problems } = harbour().run(`LIST ${'FLATTEN [1, 2, 3, 4, 5, 6, 7, 8] AS x '.repeat(20)}`);
  expect(problems).toEqual(['This takes too many steps to work out.']);
});

test('a narrowed list reads only its own entries', () => {
  const { call, rows, store } = harbour();
  const reads = vi.spyOn(store(), 'rows');
  const rowsRead = () => {
    reads.mockClear();
    for (const source of ['#crew AND kind(npc)', '[[Ash]]']) rows(`TABLE rank FROM ${source}`);
    return reads.mock.results.flatMap(({ value }) => value).length;
  };
  const before = rowsRead();
  call('entry.create', {
    entries: Array.from({ length: 200 }, () => ({ kind: 'npc', name: 'Extra' })),
  });
  expect(rowsRead()).toBe(before);
});

test('print and the site show the results, and the Markdown export keeps the source', async () => {
  const { add, call, named, save } = harbour();
  const body = `> [!note] Crew\n> ${fenced('LIST FROM #crew').replaceAll('\n', '\n> ')}\n\nI am \`= this.file.name\`.`;
  const id = add('note', 'Roll', { body });
  const [{ profiles }] = call('print.document', { document: 'sheets', ids: [id] }).parts;
  expect(named(profiles[0].body.markdown)).toBe(
    '> [!note] Crew\n> \n> * Ash\n> * Bryn\n> \n\nI am Roll.',
  );
  const page = async (format) =>
    Object.entries(filesIn(await save(format))).find(([path]) => path.includes('Roll.'))[1];
  expect(await page('html')).toMatch(
    /data-callout[^]*<li><a [^>]*>Bryn<\/a>[^]*<\/div>\s*<p>I am Roll\./,
  );
  expect(await page('markdown')).toContain(body);
});
