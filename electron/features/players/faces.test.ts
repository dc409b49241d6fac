import { expect, test } from 'vitest';
import { filesIn, transferring } from '#electron/transfer/testing.ts';

const visibility = 'players';
const drawing = (words) => btoa(`<svg><text>${words}</text></svg>`);

/** All that players are given of one entry, wherever it is drawn with a face and a colour. */
async function outputs({ call, save }, id) {
  call('screen.show', { id });
  return JSON.stringify([
    call('players.entry', { id }),
    call('players.search', {}),
    call('players.screen', {}),
    call('players.document', { document: 'sheets', ids: [id] }),
    filesIn(await save('html', { players: true })),
  ]);
}

function innInRealm() {
  const campaign = transferring();
  const { add, call } = campaign;
  const realm = add('realm', 'Fen', { visibility });
  call('realm.changeLevel', { id: realm, at: 0, level: 37 });
  const town = add('place', 'Town', { visibility, placeId: realm });
  const inn = add('place', 'Inn', { visibility, placeId: town });
  return { campaign, add, call, realm, town, inn };
}

const LEVEL = /data-leaning=\\"|\+37|"level":37/;

test('a realm lends its colour only while players know its numbers and the way to it', async () => {
  const { campaign, call, realm, town, inn } = innInRealm();
  expect(await outputs(campaign, inn)).not.toMatch(LEVEL);

  call('print.revealNumbers', { id: realm, visibility });
  expect(call('players.entry', { id: inn }).level).toBe(37);
  expect(call('players.screen', {}).exhibit.realm).toEqual({ name: 'Fen', level: 37 });
  const page = async () =>
    filesIn(await campaign.save('html', { players: true }))['places/Inn.html'];
  expect(await page()).toMatch(/data-leaning="high"[^]*\+37/);

  call('entry.reveal', { ids: [town], visibility: 'hidden' });
  expect(call('players.entry', { id: inn }).level).toBeNull();
  expect(call('players.screen', {}).exhibit.realm).toBeNull();
  expect(await page()).not.toMatch(/data-leaning|\+37/);
});

test('the face of a hidden entry is nowhere beside those of known ones', async () => {
  const { campaign, add, call, inn } = innInRealm();
  const [cook, spy] = [visibility, 'hidden'].map((shown) => {
    const id = add('npc', shown === 'hidden' ? 'CANARY' : 'Cook', {
      visibility: shown,
      placeId: inn,
    });
    call('picture.set', { id, base64: drawing(shown) });
    return call('entry.get', { id }).picture;
  });
  const said = await outputs(campaign, inn);
  for (const known of [cook, drawing(visibility)]) expect(said).toContain(known);
  for (const secret of [spy, drawing('hidden'), 'CANARY']) expect(said).not.toContain(secret);
});

test('a combatant shows its face only when it is known, and under its own name', () => {
  const { add, call } = transferring();
  const id = add('encounter', 'Brawl', { visibility });
  call('encounter.update', { id, set: { mode: 'plain' } });
  const join = (kind, name, parts, as) => {
    const entryId = add(kind, name, parts);
    call('picture.set', { id: entryId, base64: drawing(name) });
    call('combatant.add', { id, entryId, ...as });
    return call('entry.get', { id: entryId }).picture;
  };
  const cook = join('npc', 'Cook', { visibility });
  const secrets = [
    join('npc', 'Duke', { visibility }, { copies: 1, name: 'Masked rider' }),
    join('npc', 'Lurker', { visibility }, { concealed: true }),
    join('npc', 'Spy'),
    join('pc', 'Hero'),
  ];
  call('encounter.start', { id });
  expect(() => call('players.screenPicture', { hash: cook })).toThrow('No such picture');
  call('screen.keep', { fixture: 'turns', shown: true });

  const { fighters } = call('players.screen', {}).turns;
  expect(fighters.flatMap(({ picture }) => picture ?? [])).toEqual([cook]);
  expect(call('players.screenPicture', { hash: cook }).base64).toBe(drawing('Cook'));
  for (const hash of secrets)
    expect(() => call('players.screenPicture', { hash })).toThrow('No such picture');
});
