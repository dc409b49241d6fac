import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '#shared/refusal.ts';
import { SOUND, testCampaign } from '#electron/testing.ts';

function court() {
  const campaign = testCampaign();
  const { add, call } = campaign;
  const [ada, bo, guild, house] = [
    add('npc', 'Ada'),
    add('npc', 'Bo'),
    add('faction', 'Guild'),
    add('faction', 'House'),
  ];
  const [master, novice] = ['Master', 'Novice'].map((name) =>
    call('rank.add', { entryId: guild, name }),
  );
  call('relation.add', { ids: [ada], type: 'member', otherId: guild, rankId: novice });
  call('relation.add', { ids: [bo], type: 'member', otherId: guild, rankId: master });
  call('relation.add', { ids: [ada], type: 'owes', otherId: bo, attitude: 'wary', note: 'Ten' });
  const list = (id, part, more = {}) => call('relation.list', { id, part, ...more }).ties;
  const members = () => list(guild, 'members').map(({ other, rank }) => [other.name, rank]);
  return { ...campaign, ada, bo, guild, house, master, novice, list, members };
}

test('a typed relation is hidden at first, shows from both ends and survives a restart', () => {
  const { ada, bo, list, restart } = court();
  restart();
  const debt = { entryId: ada, otherId: bo, type: 'owes', attitude: 'wary', visibility: 'hidden' };
  expect(list(ada, 'typed')).toMatchObject([{ ...debt, note: 'Ten', other: { name: 'Bo' } }]);
  expect(list(bo, 'typed')).toMatchObject([{ ...debt, note: 'Ten', other: { name: 'Ada' } }]);
});

test('retyping and reversing keep the rest, and a mutual relation goes from either end', () => {
  const { call, ada, bo, list } = court();
  call('relation.update', { entryId: ada, type: 'owes', otherId: bo, set: { type: 'Owes' } });
  call('relation.reverse', { entryId: ada, type: 'Owes', otherId: bo });
  call('relation.update', { entryId: bo, type: 'Owes', otherId: ada, set: { mutual: true } });
  expect(list(ada, 'typed')).toMatchObject([
    { entryId: bo, type: 'Owes', mutual: true, attitude: 'wary', note: 'Ten' },
  ]);
  call('relation.remove', { ids: [ada], type: 'owes', otherId: bo });
  expect(list(ada, 'typed')).toEqual([]);
});

test('spellings of one type fall together, and each direction has its own attitude', () => {
  const { call, ada, bo, list } = court();
  call('relation.add', { ids: [bo], type: ' OWES ', otherId: ada, attitude: 'devoted' });
  expect(call('relation.types', {})).toEqual(['member', 'owes']);
  expect(list(ada, 'typed').map(({ attitude }) => attitude)).toEqual(['wary', 'devoted']);
});

test('members follow the order of ranks, and renaming or removing a rank loses nobody', () => {
  const { call, guild, master, novice, members } = court();
  call('rank.update', { id: master, set: { name: 'Elder' } });
  expect(members().flat()).toEqual(['Bo', 'Elder', 'Ada', 'Novice']);
  call('rank.move', { id: novice, way: 'up' });
  expect(members().flat()).toEqual(['Ada', 'Novice', 'Bo', 'Elder']);
  call('rank.remove', { id: novice });
  expect(members().flat()).toEqual(['Bo', 'Elder', 'Ada', null]);
  call('history.undo', {});
  call('rank.remove', { id: novice, heirId: master });
  expect(call('rank.list', { id: guild })).toEqual([{ id: master, name: 'Elder', members: 2 }]);
});

test('members are filtered by name and rank, but not by the word "member"', () => {
  const { guild, list } = court();
  expect(list(guild, 'members', { text: 'nov' })).toMatchObject([{ other: { name: 'Ada' } }]);
  expect(list(guild, 'members', { text: 'em' })).toEqual([]);
});

test('a rank that was given out since cannot be reverted away', () => {
  const { call, ada, guild, lastStep } = court();
  const rankId = call('rank.add', { entryId: guild, name: 'Cook' });
  const id = lastStep();
  call('relation.update', { entryId: ada, type: 'member', otherId: guild, set: { rankId } });
  expect(() => call('history.revert', { id })).toThrow('Change the rank of Ada in Guild');
});

test('the trash hides relations, and emptying it can be undone', () => {
  const { call, ada, bo, guild, list, snapshot } = court();
  const before = snapshot();
  call('trash.add', { ids: [bo, guild] });
  expect([...list(ada, 'typed'), ...list(ada, 'memberships')]).toEqual([]);
  expect(call('relation.hubs', {})).toEqual([]);
  call('trash.empty', {});
  expect(call('campaign.check', {})).toEqual(SOUND);
  call('history.undo', {});
  call('history.undo', {});
  expect(snapshot()).toEqual(before);
});

test('a list is paged and filtered without regard to accents, and entry.get leaves it out', () => {
  const { add, call, get, house, list } = court();
  const ids = ['Zed', 'Éowyr', 'Fay'].map((name) => add('npc', name));
  call('relation.add', { ids, type: 'fears', otherId: house });
  const names = (more) => list(house, 'typed', more).map(({ other }) => other.name);
  expect(names({ limit: 2 })).toEqual(['Éowyr', 'Fay']);
  expect(names({ offset: 2 })).toEqual(['Zed']);
  expect(names({ text: 'EOW' })).toEqual(['Éowyr']);
  expect(call('relation.list', { id: house, part: 'typed', limit: 1 }).total).toBe(3);
  expect(get(house).relations).toEqual([]);
});

const debt = { entryId: 1, type: 'owes', otherId: 2 };
const seat = { entryId: 1, type: 'member', otherId: 3 };

test.each([
  ['relation.add', { ids: [1], type: ' ', otherId: 2 }, 'type of a relation cannot be empty'],
  ['relation.add', { ids: [1], type: 'x'.repeat(61), otherId: 2 }, 'at most 60 characters'],
  ['relation.add', { ids: [2, 1], type: 'loves', otherId: 1 }, 'both ends are Ada'],
  ['relation.add', { ids: [1], type: 'loves', otherId: 9 }, 'There is no entry 9'],
  ['relation.add', { ids: [1], type: 'Member', otherId: 2 }, 'cannot run from the NPC Ada'],
  ['relation.add', { ids: [2], type: 'owes', otherId: 1, mutual: true }, '“Ada owes Bo” is there'],
  ['relation.add', { ids: [1], type: 'member', otherId: 4, rankId: 1 }, 'Guild, not of House'],
  ['relation.update', { ...debt, set: { attitude: 'cross' } }, 'must be one of devoted'],
  ['relation.update', { ...debt, set: { rankId: 1 } }, 'Only a member can hold a rank'],
  ['relation.update', { ...debt, set: { type: 'Parent' } }, 'cannot become a parent relation'],
  ['relation.update', { ...debt, set: { note: 'a' }, base: { note: 'b' } }, 'somewhere else'],
  ['relation.update', { ...debt, type: 'loves', set: {} }, 'no longer there'],
  ['relation.update', { ...seat, set: { type: 'owes' } }, 'type of a member relation is fixed'],
  ['relation.reverse', seat, 'direction of a member relation is fixed'],
  ['rank.add', { entryId: 1, name: 'Boss' }, 'not the NPC Ada'],
  ['rank.add', { entryId: 3, name: 'master' }, 'Guild has a rank named Master already'],
  ['rank.update', { id: 2, set: { name: 'Master' } }, 'named Master already'],
  ['rank.move', { id: 1, way: 'up' }, 'highest rank already'],
  ['rank.remove', { id: 1, heirId: 1 }, 'cannot be merged into itself'],
  ['relation.graph', { id: 1, depth: 5 }, 'from 1 to 4, not 5'],
  ['relation.family', { id: 3 }, 'not the faction Guild'],
])('%s with %j is refused with its cause, and changes nothing', (command, input, message) => {
  const { dispatch, snapshot } = court();
  const before = snapshot();
  expect(() => dispatch(command, input)).toThrow(message);
  expect(snapshot()).toEqual(before);
});

test('any run of edits to relations and ranks leaves a sound file and undoes exactly', async () => {
  const { call, dispatch, snapshot, lastStep } = court();
  const start = snapshot();
  const id = fc.integer({ min: 1, max: 4 });
  const type = fc.constantFrom('member', 'parent', 'partner', 'owes', 'Owes', 'constructor');
  const key = { entryId: id, type, otherId: id };
  const command = (name, input = {}) => fc.tuple(fc.constant(name), fc.record(input));
  const anyCommand = fc.oneof(
    { arbitrary: command('relation.add', { ids: fc.tuple(id), type, otherId: id }), weight: 4 },
    command('relation.remove', { ids: fc.tuple(id), type, otherId: id }),
    command('relation.reverse', key),
    ...[{ type }, { mutual: fc.boolean() }, { rankId: id }].map((set) =>
      command('relation.update', { ...key, set: fc.record(set) }),
    ),
    command('rank.add', { entryId: id, name: type }),
    command('rank.move', { id, way: fc.constantFrom('up', 'down') }),
    command('rank.remove', { id }),
    command('trash.add', { ids: fc.tuple(id) }),
    command('trash.empty'),
  );
  await fc.assert(
    fc.property(fc.array(anyCommand, { minLength: 30, maxLength: 50 }), (commands) => {
      let steps = 0;
      for (const [name, input] of commands) {
        try {
          const last = lastStep();
          dispatch(name, input);
          if (lastStep() !== last) steps += 1;
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
      }
      expect(call('campaign.check', {})).toEqual(SOUND);
      for (; steps > 0; steps -= 1) call('history.undo', {});
      expect(snapshot()).toEqual(start);
    }),
    { seed: 24, numRuns: 15, endOnFailure: true },
  );
});
