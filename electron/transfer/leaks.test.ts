// What an entry kept from players stays kept when that entry is deleted, or left out of a pack.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { filesIn, picture, transferring } from './testing.ts';

const visibility = 'players';

function deleteForGood({ call }, id) {
  call('trash.add', { ids: [id] });
  call('trash.empty', {});
}

test('a revealed pin to a hidden entry is not shown without it', async () => {
  const [original, copy] = [transferring(), transferring()];
  const { add, call, save } = original;
  const [id, targetId] = [add('map', 'Coast', { visibility }), add('place', 'Lair')];
  call('picture.set', { id, base64: picture().toString('base64') });
  const pin = call('pin.add', { mapId: id, x: 0.5, y: 0.5, label: 'The lair', targetId });
  call('pin.update', { id: pin, set: { visibility } });
  await copy.load(await save('json', { ids: [id] }));
  deleteForGood(original, targetId);
  for (const campaign of [original, copy]) {
    expect(campaign.call('map.get', { id }).pins).toHaveLength(1);
    expect(campaign.call('players.map', { id }).pins).toEqual([]);
  }
});

test.each(['json', 'markdown', 'csv'])(
  'by %s, the label of a link to a deleted entry does not become open text',
  async (format) => {
    const [original, copy] = [transferring(), transferring()];
    const zyx = original.add('note', 'Zyx');
    original.add('npc', 'Ann', { visibility, body: `Serves [[#${zyx}|old Zyx]].` });
    deleteForGood(original, zyx);
    copy.add('note', 'Here first');
    await copy.load(await original.save(format));
    const { id, body } = copy.find('Ann');
    expect(body).toBe('Serves [[old Zyx]].');
    expect(copy.call('players.entry', { id }).body.markdown).toBe('Serves (unknown).');
  },
);

test('a hidden foe that is left out of a pack, or deleted, is not named on the player screen', async () => {
  const [original, copy] = [transferring(), transferring()];
  const { add, call, save } = original;
  const [id, entryId] = [add('encounter', 'Raid', { visibility: 'players' }), add('npc', 'Zyx')];
  call('encounter.update', { id, set: { mode: 'plain' } });
  for (const who of [{ entryId }, { entryId, copies: 1 }, { name: 'Rat' }])
    call('combatant.add', { id, ...who });
  call('encounter.start', { id });
  await copy.load(await save('json', { ids: [id] }));
  deleteForGood(original, entryId);
  for (const campaign of [original, copy]) {
    campaign.call('screen.keep', { fixture: 'turns', shown: true });
    expect(campaign.call('players.screen', {}).turns.fighters).toMatchObject([{ name: 'Rat' }]);
  }
});

const DISGUISED = 'Fear [[The Masked Man]], [[Duke Orm|a stranger]].';
const SEEN = 'Fear (unknown), a stranger.';

test.each(
  ['json', 'markdown', 'csv'].flatMap((format) => [
    [format, 'players'],
    [format, 'hidden'],
  ]),
)(
  'a disguise holds through the %s export and back, in text that is for %s',
  async (format, atFirst) => {
    const [original, copy] = [transferring(), transferring()];
    original.add('npc', 'Gossip', { body: DISGUISED, visibility: atFirst });
    original.add('npc', 'Duke Orm', { aliases: ['The Masked Man'], visibility: atFirst });
    await copy.load(await original.save(format));
    const [id, duke] = [copy.find('Gossip').id, copy.find('Duke Orm').id];
    copy.call('entry.reveal', { ids: [id, duke], visibility });
    expect(copy.call('players.entry', { id }).body.markdown).toBe(SEEN);
    expect(copy.call('link.backlinks', { id: duke }).total).toBe(1);
  },
);

test.each(['markdown', 'csv'])(
  'a disguise holds beside an open link when an edited %s export comes back',
  async (format) => {
    const { add, call, get, load, save } = transferring();
    const id = add('npc', 'Gossip', { body: DISGUISED, visibility });
    const duke = add('npc', 'Duke Orm', { aliases: ['The Masked Man'], visibility });
    const body = `${DISGUISED} Hail [[#${duke}|his grace]].`;
    call('entry.update', { id, set: { body }, base: { body: DISGUISED } });
    const out = await save(format);
    const file =
      format === 'csv'
        ? out
        : join(
            out,
            Object.keys(filesIn(out)).find((path) => path.endsWith('Gossip.md')),
          );
    writeFileSync(file, readFileSync(file, 'utf8').replace('Hail', 'Greet'));
    await load(out, { existing: 'update' });
    expect(get(id).body).toBe(body.replace('Hail', 'Greet'));
  },
);

test("a vault's link by an alias tells players nothing once its note is revealed", async () => {
  const { call, find, load } = transferring();
  await load({
    'Gossip.md': 'Fear [[The Masked Man]].',
    'Duke Orm.md': '---\naliases: [The Masked Man]\n---\n',
  });
  const { id } = find('Gossip');
  call('entry.reveal', { ids: [id, find('Duke Orm').id], visibility });
  expect(call('players.entry', { id }).body.markdown).toBe('Fear (unknown).');
});

test.each(['json', 'csv'])(
  'by %s, a link to an entry that is left out cannot turn a secret inside out with its name',
  async (format) => {
    const [original, copy] = [transferring(), transferring()];
    const sale = `[[#${original.add('note', 'Sale 50%% off')}]]`;
    const body = `${sale} %%CANARY%% ${sale} is over.`;
    await copy.load(await original.save(format, { ids: [original.add('npc', 'Ann', { body })] }));
    const { id } = copy.find('Ann');
    copy.call('entry.reveal', { ids: [id], visibility });
    expect(copy.call('players.entry', { id }).body.markdown).toMatch(
      /^\(unknown\) +\(unknown\) is over\.$/,
    );
  },
);
