import { expect, test } from 'vitest';
import { transferring } from '../testing.ts';

async function imported(text, options = {}) {
  const campaign = transferring();
  const { call, get } = campaign;
  const again = (edited, more = {}) =>
    campaign.load({ 'roster.csv': edited }, { existing: 'update', ...more });
  await again(text, options);
  const people = () =>
    call('table.ids', { query: { list: 'roster' } })
      .toSorted((a, b) => a - b)
      .map(get);
  return { ...campaign, again, people, notes: () => people().map(({ body }) => body) };
}

const guards = (...rows) =>
  ['Name,Realm,Hair,Notes', ...rows.map((row) => `Guard,V,${row}`)].join('\n');

test.each([
  ['one deleted and the other edited', ['fair,edited'], ['first', 'edited']],
  ['swapped and both edited', ['fair,two', 'red,one'], ['one', 'two']],
  ['one edited beyond knowing, in its place', ['red,first', 'bald,new'], ['first', 'new']],
  ['a third put on top', ['grey,third', 'red,first', 'fair,second'], ['first', 'second', 'third']],
])('namesakes are told apart by the rest of the row: %s', async (_, rows, expected) => {
  const { again, notes } = await imported(guards('red,first', 'fair,second'));
  const { warnings } = await again(guards(...rows));
  expect(notes()).toEqual(expected);
  expect(warnings.join()).not.toContain('Ambiguous');
  expect(await again(guards(...rows))).toMatchObject({ updated: 0 });
  expect(notes()).toEqual(expected);
});

test.each([
  ['like neither', ['bald,new'], 'row 2'],
  ['as much like one as the other', ['red,second'], 'row 2'],
  ['new, where another is deleted', ['fair,second', 'bald,new'], 'row 3'],
])('a row that is %s overwrites nobody, and is reported', async (_, rows, where) => {
  const { again, notes } = await imported(guards('red,first', 'fair,second'));
  const { warnings } = await again(guards(...rows), { existing: 'replace' });
  expect(warnings[0]).toMatch(new RegExp(`^Ambiguous.*Guard \\(${where}\\)`));
  expect(notes().slice(0, -1)).toEqual(['first', 'second']);
});

test('the user says whose an ambiguous row is, and it is known from then on', async () => {
  const { again, look, notes } = await imported(guards('red,first', 'fair,second'));
  const edited = guards('bald,new');
  const [{ key, candidates }] = (await look({ 'roster.csv': edited })).namesakes;
  expect(candidates.map(({ about }) => about)).toEqual(['in V: first', 'in V: second']);
  await again(edited, { mergeInto: { [key]: candidates[1].id } });
  expect(notes()).toEqual(['first', 'new']);
  await again(guards('bald,newer'));
  expect(notes()).toEqual(['first', 'newer']);
});

test('the columns chosen for a roster hold when it comes again, in any order, until they are undone', async () => {
  const mapping = ['Name', 'Realm', 'Place', '(skip)'];
  const { again, people, call, look } = await imported('Who,World,Town,Tags\nAnn,Vael,Inn,x', {
    mapping,
  });
  const edited = 'Town,Who,World,Tags,Notes\nInn,Ann,Vael,x,Tall';
  expect(await again(edited)).toMatchObject({ updated: 1 });
  expect(people()).toMatchObject([
    { body: 'Tall', tags: [], fields: [], path: [{ name: 'Inn' }, {}] },
  ]);
  call('history.undo', {});
  call('history.undo', {});
  expect((await look({ 'roster.csv': edited })).problems).toHaveLength(1);
});

test('a column that the file has no longer empties nothing', async () => {
  const { again, people } = await imported('Name,Place,Notes\nAnn,Inn,Tall');
  await again('Name,Tags\nAnn,spy', { existing: 'replace' });
  expect(people()).toMatchObject([{ body: 'Tall', tags: ['spy'], path: [{ name: 'Inn' }] }]);
});

test('another roster of the same file name is another source', async () => {
  const { again, notes } = await imported('Name,Notes\nGuard,ours\nAnn,\nBo,');
  await again('Name,Notes\nGuard,theirs\nCy,\nDi,');
  expect(notes().filter(Boolean)).toEqual(['ours', 'theirs']);
});

test('of two places of one name neither is guessed, and whoever is in one stays', async () => {
  const { add, again, people } = await imported('Name,Place\nAnn,Inn');
  const inn = people()[0].path[0].id;
  add('place', 'Inn');
  add('faction', 'Guild');
  add('faction', 'Guild');
  const { warnings } = await again('Name,Place,Factions\nAnn,Inn,Guild');
  expect(warnings).toContain('There is more than one faction "Guild", so none is set for: Ann.');
  expect(people()).toMatchObject([{ path: [{ id: inn }], relations: [] }]);
});

test.each([
  'Name,Race,Class,Dexterity,Skills\nTordek,Dwarf,Fighter,12,"Athletics, Intimidation"',
  'Name,Race,Skills\nTordek,Dwarf,Athletics +5',
])('a roster of another game fills no sheet: %j', async (text) => {
  const [{ sheets, fields }] = (await imported(text)).people();
  expect(sheets.sicarius.species).toBeUndefined();
  expect(sheets.sicarius.skills).toEqual({});
  expect(fields.map(({ name }) => name)).toEqual(text.split('\n')[0].split(',').slice(1));
});

test('a cell may begin with a nickname', async () => {
  const { people } = await imported(
    'Name,Notes\n"Red" Marl,"Says,""Red"" is,""x"" y"\n"Bo" , "Hi" he says',
  );
  expect(people()).toMatchObject([
    { name: '"Red" Marl', body: 'Says,"Red" is,"x" y' },
    { name: 'Bo', body: '"Hi" he says' },
  ]);
});

test('what is passed over is reported', async () => {
  const { look } = transferring();
  const text = 'Autumn\nName,Tags,Age,Birth date\nAnn,???,5,3 March 970';
  expect((await look({ 'a.csv': text })).report.warnings).toEqual([
    'Rows above the header are left out: Autumn.',
    'Read as blank: "???" under Tags.',
    'The birth date is taken, though it gives another age, of: Ann.',
  ]);
});
