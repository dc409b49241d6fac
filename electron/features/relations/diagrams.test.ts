import { expect, test } from 'vitest';
import {
  MAX_GRAPH_ENTRIES,
  MAX_GRAPH_RELATIONS,
  MAX_RELATIVES,
} from '#shared/features/relations/commands.ts';
import { testCampaign } from '#electron/testing.ts';

/** Makes an NPC for each name that the lines mention. */
function web(lines: string[]) {
  const campaign = testCampaign();
  const ids = {};
  const idOf = (name) => (ids[name] ??= campaign.add('npc', name));
  for (const [from, type, to, attitude] of lines.map((line) => line.split(' ')))
    campaign.call('relation.add', { ids: [idOf(from)], type, otherId: idOf(to), attitude });
  const crowd = (length) =>
    campaign.call('entry.create', {
      entries: Array.from({ length }, (_, index) => ({ kind: 'npc', name: `Extra ${index}` })),
    });
  return { ...campaign, idOf, crowd };
}

test('the graph reaches as far as its depth, along what passes its filters', () => {
  const { add, call, idOf } = web([
    'A owes B wary',
    'C owes B hostile',
    'C fears D hostile',
    'E fears A hostile',
  ]);
  call('relation.add', { ids: [idOf('A')], type: 'member', otherId: add('faction', 'G') });
  const drawn = (query) =>
    call('relation.graph', { id: idOf('A'), depth: 4, ...query })
      .nodes.map(({ name, distance }) => name + distance)
      .join(' ');
  expect(drawn({ depth: 1 })).toBe('A0 B1 E1 G1');
  expect(drawn({})).toBe('A0 B1 E1 G1 C2 D3');
  expect(drawn({ types: ['owes'] })).toBe('A0 B1 C2');
  expect(drawn({ attitudes: ['hostile'] })).toBe('A0 E1');
  expect(drawn({ kinds: ['faction'] })).toBe('A0 G1');
  call('trash.add', { ids: [idOf('B')] });
  expect(drawn({})).toBe('A0 E1 G1');
});

test('a crowded graph counts what it leaves out and strands no entry', () => {
  const { add, call, crowd } = web([]);
  const extras = crowd(200);
  const hub = add('faction', 'Hub');
  call('relation.add', { ids: extras, type: 'member', otherId: hub });
  call('relation.add', { ids: [add('npc', 'Zed')], type: 'hates', otherId: hub });
  for (const type of ['a', 'b', 'c'])
    call('relation.add', { ids: extras.slice(1), type, otherId: extras[0] });

  const { nodes, edges, leftOut } = call('relation.graph', { id: hub, depth: 2 });
  expect(nodes).toHaveLength(MAX_GRAPH_ENTRIES);
  expect(nodes[1].name).toBe('Zed');
  expect(edges).toHaveLength(MAX_GRAPH_RELATIONS);
  const spokes = MAX_GRAPH_ENTRIES - 1;
  expect(edges.filter(({ otherId }) => otherId === hub)).toHaveLength(spokes);
  expect(leftOut).toEqual({
    entries: 202 - MAX_GRAPH_ENTRIES,
    relations: spokes + 3 * (spokes - 2) - MAX_GRAPH_RELATIONS,
  });
});

test('a family holds ancestors, descendants, partners and siblings, each with a role', () => {
  const { call, idOf } = web([
    'Me parent Mum',
    'Mum parent Gran',
    'Gran parent Elder',
    'Aunt parent Gran',
    'Half parent Mum',
    'Half parent Step',
    'Niece parent Half',
    'Love partner Me',
    'Kid parent Me',
    'Kid parent Ex',
    'Kid partner Inlaw',
    'Tot parent Kid',
    'Me owes Banker',
  ]);
  const roles = (generations) =>
    Object.fromEntries(
      call('relation.family', { id: idOf('Me'), generations }).people.map((p) => [p.name, p.role]),
    );
  const nearest = {
    Me: '',
    Mum: 'Parent',
    Love: 'Partner',
    Kid: 'Child',
    Half: 'Sibling',
    Niece: 'Sibling’s child',
    Step: 'Sibling’s parent',
    Inlaw: 'Child’s partner',
    Ex: 'Child’s parent',
  };
  expect(roles(1)).toEqual(nearest);
  expect(roles(3)).toEqual({
    ...nearest,
    Gran: 'Grandparent',
    Elder: 'Great-grandparent',
    Tot: 'Grandchild',
  });
});

test('a huge family keeps the nearest and counts the rest', () => {
  const { call, idOf, crowd } = web(['Queen parent Mother']);
  call('relation.add', { ids: crowd(200), type: 'parent', otherId: idOf('Queen') });
  const { people, links, leftOut } = call('relation.family', { id: idOf('Queen') });
  expect(people[1].name).toBe('Mother');
  expect([people.length, links.length, leftOut]).toEqual([
    MAX_RELATIVES,
    MAX_RELATIVES - 1,
    202 - MAX_RELATIVES,
  ]);
});

test('a place in the trash stays in the tree only while it leads to a live one', () => {
  const { add, call } = testCampaign();
  const realm = add('realm', 'Vael');
  const city = add('place', 'City', { placeId: realm });
  const inn = add('place', 'Inn', { placeId: city });
  const cellar = add('place', 'Cellar', { placeId: inn });
  add('npc', 'Ada', { placeId: city });
  call('trash.add', { ids: [city, inn] });
  expect(call('place.inside', { id: realm })).toEqual({
    total: 1,
    places: [{ id: city, kind: 'place', name: 'City', trashed: true, places: 1 }],
  });
  call('trash.add', { ids: [cellar] });
  expect(call('place.inside', { id: realm })).toEqual({ total: 0, places: [] });
});

test('a membership in the graph carries its rank', () => {
  const { add, call, idOf } = web(['A owes B']);
  const guild = add('faction', 'Guild');
  const rankId = call('rank.add', { entryId: guild, name: 'Master' });
  call('relation.add', { ids: [idOf('A')], type: 'member', otherId: guild, rankId });
  const { edges } = call('relation.graph', { id: idOf('A') });
  expect(Object.fromEntries(edges.map(({ type, rank }) => [type, rank]))).toEqual({
    member: 'Master',
    owes: null,
  });
});
