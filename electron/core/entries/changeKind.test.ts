import { join } from 'node:path';
import { expect, test } from 'vitest';
import { type Kind, KIND_IDS } from '#shared/model/kinds.ts';
import { fillSample } from '#electron/sample/fill.ts';
import { scratchFolder, SOUND, testCampaign } from '#electron/testing.ts';

function sample() {
  const campaign = testCampaign(fillSample);
  const ofKind = (kind: Kind) =>
    campaign.store().values<number>('SELECT id FROM entries WHERE kind = ?', kind);
  return { ...campaign, ofKind };
}

test('what a game session, a map and a realm held sleeps while they are of another kind', () => {
  const { add, call } = testCampaign();
  const [id, entryId] = [add('npc', 'Orm'), add('session', 'One')];
  const [mapId, realmId] = [add('map', 'Keep'), add('realm', 'Vale')];
  call('cast.add', { id: entryId, memberIds: [id] });
  call('plotLine.add', { entryId, type: 'clue', text: 'He lied.', aboutId: id });
  call('pin.add', { mapId, x: 0, y: 0, targetId: id });
  call('calendar.add', { realmId });
  const counts = () => [
    call('cast.sessions', { id }).total,
    call('clue.about', { id }).total,
    call('map.pinning', { id }).length,
    call('calendar.list', {}).realms.length,
  ];
  expect(counts()).toEqual([1, 1, 1, 1]);
  call('entry.changeKind', { ids: [entryId, mapId, realmId], kind: 'note' });
  expect(counts()).toEqual([0, 0, 0, 0]);
});

test('a group leaves behind a member that has become a realm', () => {
  const { add, call, get } = testCampaign();
  const [group, id, placeId] = [add('group', 'Crew'), add('npc', 'Orm'), add('place', 'Inn')];
  call('relation.add', { ids: [id], type: 'member', otherId: group });
  call('entry.changeKind', { ids: [id], kind: 'realm' });
  call('entry.move', { ids: [group], placeId });
  expect(get(id).path).toEqual([]);
});

test('every kind can become another and change back, with nothing lost', () => {
  const { call, get, snapshot, ofKind } = sample();
  const before = snapshot();
  for (const kind of KIND_IDS) {
    const ids = ofKind(kind);
    if (ids.length === 0) continue;
    const { kindId } = get(ids[0] as number).details;
    call('entry.changeKind', { ids, kind: kind === 'spell' ? 'npc' : 'spell' });
    expect(ids.flatMap((id) => Object.keys(get(id).sheets))).toEqual([]);
    expect(call('campaign.check', {})).toEqual(SOUND);
    call('clock.advance', { seconds: 86_400 });
    call('history.undo', {});
    call('entry.changeKind', { ids, kind, kindId });
    expect(snapshot()).toEqual(before);
  }
  expect(call('campaign.check', {})).toEqual(SOUND);
});

test('the lists follow when a realm becomes a place around those in it', () => {
  const { call, add } = testCampaign();
  const realm = add('realm', 'Vael');
  add('npc', 'Cook', { placeId: add('place', 'Inn', { placeId: realm }) });
  call('entry.changeKind', { ids: [realm], kind: 'place' });
  expect(call('campaign.check', {})).toEqual(SOUND);
});

test('what a place held waits in the holder above it, unless it is moved meanwhile', () => {
  const { call, add, get } = testCampaign();
  const realm = add('realm', 'Vael');
  const inn = add('place', 'Inn', { placeId: realm });
  const [stays, leaves] = ['Cook', 'Guest'].map((name) => add('npc', name, { placeId: inn })) as [
    number,
    number,
  ];
  call('entry.changeKind', { ids: [inn], kind: 'note' });
  expect(get(stays).path[0]?.id).toBe(realm);
  call('entry.move', { ids: [leaves], placeId: null });
  call('entry.changeKind', { ids: [inn], kind: 'place' });
  expect([stays, leaves].map((id) => get(id).path[0]?.id)).toEqual([inn, undefined]);
});

test('a sheet that is set aside travels with an export', async () => {
  const source = testCampaign();
  const id = source.add('npc', 'Duke', { sheets: { sicarius: { background: 'Sailor' } } });
  const { sheets } = source.get(id);
  source.call('entry.changeKind', { ids: [id], kind: 'item' });
  const out = join(scratchFolder(), 'out.json');
  await source.dispatch('transfer.export', { format: 'json', out });
  const { call, dispatch, get } = testCampaign();
  await dispatch('transfer.import', { source: out });
  call('entry.changeKind', { ids: [id], kind: 'pc' });
  expect(get(id).sheets).toEqual(sheets);
});
