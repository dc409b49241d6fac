import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder, SOUND, testCampaign } from '#electron/testing.ts';

function filed() {
  const campaign = testCampaign();
  const { call, add, get } = campaign;
  const folder = (path: string) => call('folder.ensure', { path }) as number;
  const [people, nobles, log] = ['People', 'People/Nobles', 'Log'].map(folder) as [
    number,
    number,
    number,
  ];
  const ten = add('note', 'Session 10', { folderId: log });
  const two = add('note', 'session 2', { folderId: log });
  const duke = add('npc', 'Duke', { folderId: nobles });
  const smith = add('npc', 'Smith', { folderId: people });
  const loose = add('note', 'Ideas');
  const open = [people, nobles, log];
  const lines = (page = {}) =>
    call('folder.tree', { open, ...page }).rows.map(({ level, name }) => '-'.repeat(level) + name);
  const pathOf = (id: number) =>
    get(id)
      .folders.map(({ name }) => name)
      .join('/');
  return {
    ...campaign,
    folder,
    people,
    nobles,
    log,
    ten,
    two,
    duke,
    smith,
    loose,
    open,
    lines,
    pathOf,
  };
}

const TREE = [
  '-Log',
  '--session 2',
  '--Session 10',
  '-People',
  '--Nobles',
  '---Duke',
  '--Smith',
  '-Ideas',
];

test('the tree lists folders before entries, by name, and any page of it agrees with the whole', () => {
  const { call, lines, people } = filed();
  expect(lines()).toEqual(TREE);
  for (const offset of TREE.keys())
    expect(lines({ offset, limit: 2 })).toEqual(TREE.slice(offset, offset + 2));
  expect(call('folder.tree', { open: [people] })).toMatchObject({
    total: 5,
    rows: [{ holds: 2 }, { holds: 2 }, { holds: 1 }, { position: 2, siblings: 2 }, { position: 3 }],
  });
});

test('a line is found by its item, by its first letters and as part of a range', () => {
  const { call, open, ten, duke, nobles, people } = filed();
  expect(call('folder.locate', { open, id: ten, isFolder: false })).toBe(2);
  expect(call('folder.locate', { open, id: nobles, isFolder: true })).toBe(4);
  expect(call('folder.locate', { open: [nobles], id: duke, isFolder: false })).toBeNull();
  const seek = (from: number, text: string) => call('folder.seek', { open, from, text });
  expect([seek(2, 's'), seek(3, 'S'), seek(7, 'se'), seek(0, 'no'), seek(3, 'x')]).toEqual([
    2,
    6,
    1,
    4,
    null,
  ]);
  expect(call('folder.range', { open, from: 5, to: 2 })).toEqual({
    ids: [ten, duke],
    folderIds: [people, nobles],
  });
  expect(call('folder.search', { text: 'nob peo' })).toEqual([
    { id: nobles, path: 'People/Nobles' },
  ]);
});

test('what is chosen inside a chosen folder moves with that folder, in one step', () => {
  const { call, snapshot, pathOf, people, nobles, duke, loose } = filed();
  const before = snapshot();
  call('folder.move', { ids: [duke, loose], folderIds: [nobles, people], path: 'Old/ Act 1 ' });
  expect([duke, loose].map(pathOf)).toEqual(['Old/Act 1/People/Nobles', 'Old/Act 1']);
  expect(call('campaign.check', {})).toEqual(SOUND);
  call('history.undo', {});
  expect(snapshot()).toEqual(before);
  expect(call('campaign.check', {})).toEqual(SOUND);
});

test('a move or a name that would confuse the tree is refused', () => {
  const { call, folder, people, nobles, log } = filed();
  expect(() => call('folder.move', { folderIds: [people], to: nobles })).toThrow('into itself');
  expect(() => call('folder.rename', { id: log, name: 'People' })).toThrow('already a folder');
  expect(() => call('folder.rename', { id: log, name: 'a/b' })).toThrow('slash');
  expect(() => call('folder.move', { folderIds: [folder('Nobles')], to: people })).toThrow(
    'already a folder',
  );
  expect(() => call('folder.move', { folderIds: [people], path: 'a/'.repeat(49) })).toThrow(
    '50 deep',
  );
  expect(() => call('folder.move', { folderIds: [people], to: 999 })).toThrow('no folder 999');
  expect(call('folder.create', { name: 'Log' })).toBe(folder('Log 2'));
});

test('a deleted folder sends its entries to the trash, and they return to the nearest folder left', () => {
  const { call, get, pathOf, nobles, duke } = filed();
  call('folder.delete', { folderIds: [nobles] });
  expect(get(duke).trashed).toBe(true);
  call('trash.restore', { ids: [duke] });
  expect(pathOf(duke)).toBe('People');
  expect(call('campaign.check', {})).toEqual(SOUND);
});

test('revealing a folder reveals all that it holds, and nothing above or beside it', () => {
  const { call, get, nobles, people, duke, smith } = filed();
  call('folder.reveal', { folderIds: [nobles], visibility: 'players' });
  expect([duke, smith].map((id) => get(id).visibility)).toEqual(['players', 'hidden']);
  expect(get(duke).folders.map(({ visibility }) => visibility)).toEqual(['hidden', 'players']);
  call('folder.reveal', { folderIds: [people], visibility: 'hidden' });
  expect(JSON.stringify(get(duke))).not.toContain('"players"');
});

test('a list filters by a folder with its subfolders, and shows the path as it is now', () => {
  const { call, people, nobles } = filed();
  call('folder.rename', { id: people, name: 'Cast' });
  const query = {
    list: 'roster' as const,
    filters: [{ key: 'folder', anyOf: [String(people)] }],
    sort: { key: 'folder' },
  };
  const { rows } = call('table.page', { query, columns: ['folder'] });
  expect(rows.map(({ cells }) => cells.folder)).toEqual(['Cast', 'Cast/Nobles']);
  expect(call('table.choices', { list: 'roster', key: 'folder' })).toEqual([
    { value: people, label: 'Cast', count: 2 },
    { value: nobles, label: 'Cast/Nobles', count: 1 },
  ]);
});

test.each(['json', 'markdown'])(
  'a %s export carries folders into those of the same path',
  async (format) => {
    const source = filed();
    const out = join(scratchFolder(), format === 'json' ? 'out.json' : 'out');
    await source.dispatch('transfer.export', { format, out });
    const { call, dispatch } = testCampaign();
    const open = ['Other', 'People/Nobles', 'People'].map(
      (path) => call('folder.ensure', { path }) as number,
    );
    await dispatch('transfer.import', { source: out });
    expect(call('folder.tree', { open }).rows.map(({ name }) => name)).toEqual([
      'Log',
      'Other',
      'People',
      'Nobles',
      'Duke',
      'Smith',
      'Ideas',
    ]);
  },
);

function world() {
  const campaign = testCampaign();
  const { call, add } = campaign;
  const vale = add('realm', 'Vale');
  const town = add('place', 'Town', { placeId: vale });
  add('place', 'Wood', { placeId: vale });
  const abbot = add('npc', 'Abbot', { placeId: vale });
  const baker = add('npc', 'Baker', { placeId: town });
  add('note', 'Ideas');
  const lines = (view) =>
    call('folder.tree', view).rows.map(({ level, name }) => '-'.repeat(level) + name);
  return { ...campaign, vale, town, abbot, baker, lines };
}

test('the tree by place nests what stands in open places, with places first', () => {
  const { call, vale, town, abbot, baker, lines } = world();
  const view = { by: 'place', open: [vale, town] };
  const all = ['-Vale', '--Town', '---Baker', '--Wood', '--Abbot', '-Ideas'];
  expect(lines(view)).toEqual(all);
  for (const offset of all.keys())
    expect(lines({ ...view, offset, limit: 2 })).toEqual(all.slice(offset, offset + 2));
  expect(call('folder.locate', { ...view, id: abbot, isFolder: false })).toBe(4);
  expect(call('folder.seek', { ...view, from: 3, text: 'b' })).toBe(2);
  expect(call('folder.locate', { ...view, open: [town], id: baker, isFolder: false })).toBeNull();
  expect(call('folder.tree', { by: 'place' }).rows.map(({ holds }) => holds)).toEqual([3, 0]);
});

test('what stands in a trashed place is still in the tree, and undo puts it back', () => {
  const { call, vale, town, lines } = world();
  const view = { by: 'place', open: [vale, town] };
  call('folder.delete', { ids: [town] });
  expect(lines(view)).toEqual(['-Vale', '--Wood', '--Abbot', '-Baker', '-Ideas']);
  call('history.undo', {});
  expect(lines(view)).toContain('---Baker');
});

test('the tree by kind lists the kinds in use, whose headings are never taken for folders', () => {
  const { call, baker, lines } = world();
  call('entry.changeKind', { ids: [baker], kind: 'note' });
  const open = call('folder.tree', { by: 'kind' })
    .rows.slice(2)
    .map(({ id }) => id);
  expect(lines({ by: 'kind', open })).toEqual([
    '-Realms',
    '-Places',
    '-NPCs',
    '--Abbot',
    '-Notes',
    '--Baker',
    '--Ideas',
  ]);
  expect(call('folder.range', { by: 'kind', open, from: 0, to: 9 }).folderIds).toEqual([]);
});
