import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SOUND } from '#electron/testing.ts';
import { filesIn, folderOf, transferring } from '../testing.ts';

test('a merged entry keeps all that it had, gains the rest, and undoes as one step', async () => {
  const { add, get, load, look, find, call, contents } = transferring();
  const placeId = add('place', 'Inn');
  const fields = [{ name: 'Hair', value: 'red' }];
  const ann = add('pc', 'Ann', { body: 'Mine.', tags: ['spy'], placeId, fields });
  const before = contents();
  const files = {
    'a.csv':
      'Name,Place,MI,Tags,Hair,Eyes,Notes\nAnn,Keep,60,cook,red,grey,Theirs.\nBo,,,,,,Knows [[Ann]].',
  };
  expect((await look(files)).namesakes).toMatchObject([
    { name: 'Ann', into: null, candidates: [{ id: ann }] },
  ]);

  const { created, warnings } = await load(files, { merge: true });
  expect(created).toEqual({ npc: 1, place: 1 });
  expect(warnings).toContainEqual(expect.stringMatching(/left out: Ann \(place\)/));
  expect(get(ann)).toMatchObject({
    kind: 'pc',
    body: 'Mine.\n\nTheirs.',
    tags: ['spy', 'cook'],
    path: [{ id: placeId }],
    fields: [...fields, { name: 'Eyes', value: 'grey' }],
    sheets: { sicarius: { stats: { MI: 60 } } },
  });
  expect(find('Bo').body).toBe(`Knows [[#${ann}]].`);
  expect(call('campaign.check', {})).toEqual(SOUND);
  expect(await look(files, { existing: 'replace' })).toMatchObject({ known: 2, changes: false });
  call('history.undo', {});
  expect(contents()).toEqual(before);
});

test('an entry merged from two sources is known to both', async () => {
  const { load, look, find } = transferring();
  const vault = folderOf({ 'NPCs/Ann.md': 'Tall.' });
  await load(vault);
  await load({ 'a.csv': 'Name,Tags\nAnn,spy' }, { merge: true });
  writeFileSync(join(vault, 'NPCs/Ann.md'), 'Short.');
  await load(vault, { existing: 'update' });
  await load({ 'a.csv': 'Name,Tags\nAnn,cook' }, { existing: 'update' });
  expect(find('Ann')).toMatchObject({ body: 'Short.', tags: ['cook'] });
  expect((await look(vault)).changes).toBe(false);
});

test('a pack’s entry can be merged, and is not added again', async () => {
  const [original, other] = [transferring(), transferring()];
  const ids = [original.add('npc', 'Ann', { body: 'Theirs.' })];
  const ann = other.add('npc', 'Ann');
  const pack = await original.save('json', { ids });
  await other.load(pack, { merge: true });
  expect(other.get(ann).body).toBe('Theirs.');
  expect(await other.look(pack, { existing: 'replace' })).toMatchObject({
    known: 1,
    changes: false,
  });
});

test('nothing is merged between several namesakes, nor into another name', async () => {
  const { add, load, look } = transferring();
  const [, , bo] = [add('npc', 'Ann'), add('npc', 'Ann'), add('npc', 'Bo')];
  const files = { 'a.csv': 'Name\nAnn\nBo\nBo' };
  const { report, namesakes } = await look(files, { merge: true });
  expect(report).toMatchObject({ created: { npc: 3 }, updated: 0 });
  const [ann, first, second] = namesakes.map(({ key }) => key);
  await expect(load(files, { mergeInto: { [ann]: bo } })).rejects.toThrow('only with a namesake');
  await expect(load(files, { mergeInto: { [first]: bo, [second]: bo } })).rejects.toThrow(
    'cannot both',
  );
});

test('a merge shows players nothing that either side kept from them', async () => {
  const { add, load, save } = transferring();
  add('npc', 'Ann', { visibility: 'players', body: 'Known.' });
  add('npc', 'Bo', { body: 'CANARY' });
  const vault = folderOf({
    'NPCs/Ann.md': '---\nHair: CANARY\n---\nCANARY\n\nCANARY',
    'NPCs/Bo.md': '---\nvisibility: players\n---\nOpen.',
  });
  expect(await load(vault, { merge: true })).toMatchObject({ updated: 2 });
  const shown = JSON.stringify(filesIn(await save('markdown', { players: true })));
  expect(shown).toContain('Known.');
  expect(shown).not.toContain('CANARY');
});
