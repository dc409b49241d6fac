import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { expect, test } from 'vitest';
import { fillSample } from '#electron/sample/fill.ts';
import { SOUND } from '#electron/testing.ts';
import { transferring } from '../testing.ts';

/** Ann, who holds much that a roster does not show, and her roster as a spreadsheet has it. */
async function exported() {
  const campaign = transferring();
  const { add, call, save, load } = campaign;
  const [vael, guild] = [add('realm', 'Vael'), add('faction', 'Guild')];
  const [, vale] = [add('note', 'Vale'), add('note', 'Vale')];
  const id = add('npc', 'Ann', {
    placeId: vael,
    body: `Knows [[#${vale}]].`,
    details: { bornAt: 86_400 },
    fields: [{ name: 'Hair', value: 'red', visibility: 'players' }],
    sheets: {
      sicarius: {
        stats: { MI: 50, EN: 40 },
        statGains: { MI: 5 },
        lost: { LIF: 9 },
        skills: { Sword: { bought: 30, gained: 10 }, Evade: { bought: 20 } },
      },
    },
  });
  call('relation.add', { ids: [id], type: 'member', otherId: guild, note: 'Sworn.' });
  call('relation.add', { ids: [id], type: 'owes', otherId: vale });
  const [row] = parse(readFileSync(await save('csv')), { bom: true, columns: true });
  const bring = (rows, existing = 'update') =>
    load({ 'mine.csv': stringify(rows, { header: true }) }, { existing });
  return { ...campaign, id, vale, row, bring, ann: () => campaign.get(id) };
}

test('the sample’s roster is known again, and changes nothing however much has happened since', async () => {
  const { add, call, look, save } = transferring(fillSample);
  add('npc', '=Odd', {
    body: '\t- a\r\nb ',
    fields: ['-', '', 'e\u0301'].map((value) => ({ name: 'Age', value })),
  });
  const out = await save('csv');
  const ids = call('table.ids', { query: { list: 'roster' } });
  const unchanged = { known: ids.length, changes: false, report: { created: {}, updated: 0 } };
  expect(await look(out, { existing: 'replace' })).toMatchObject(unchanged);

  call('entry.tag', { ids, add: ['later'] });
  call('entry.move', { ids, placeId: null });
  call('campaign.update', { set: { now: call('campaign.get', {}).now + 10 ** 8 } });
  call('system.switch', { id: 'anima', on: false });
  expect(await look(out, { existing: 'replace' })).toMatchObject(unchanged);
});

test('an edit is offered, and when taken leaves all that the roster does not show', async () => {
  const { row, bring, ann, vale, contents, call } = await exported();
  const { relations } = contents();
  const edited = {
    ...row,
    Name: 'Anne',
    MI: '60',
    EN: '',
    Skills: 'Sword 45; Hide 15',
    Hair: 'grey',
    Eyes: 'like [[Vael]]',
    Notes: `${row.Notes} Well.`,
  };
  expect(await bring([edited], 'keep')).toMatchObject({
    created: {},
    warnings: expect.arrayContaining([expect.stringMatching(/choose to update: Ann\.$/)]),
  });
  expect(ann().name).toBe('Ann');

  expect(await bring([edited])).toMatchObject({ created: {}, updated: 1 });
  expect(ann()).toMatchObject({
    name: 'Anne',
    body: `Knows [[#${vale}]]. Well.`,
    details: { bornAt: 86_400 },
    fields: [
      { name: 'Hair', value: 'grey', visibility: 'players' },
      { name: 'Eyes', value: 'like [[#1]]', visibility: 'hidden' },
    ],
  });
  const { stats, statGains, lost, skills } = ann().sheets.sicarius;
  expect([stats, statGains, lost]).toEqual([{ MI: 55 }, { MI: 5 }, { LIF: 9 }]);
  expect(skills).toEqual({ Sword: { bought: 35, gained: 10 }, Hide: { bought: 15 } });
  expect(contents().relations).toEqual(relations);
  expect(await bring([edited])).toMatchObject({ updated: 0 });
  expect(call('campaign.check', {})).toEqual(SOUND);
});

test.each(
  Object.entries({
    'Played as': 'Player character',
    Aliases: 'Nan; Annie',
    Realm: 'Tessaly',
    Place: 'Inn',
    'Birth realm': 'Vael',
    Age: '30',
    'Birth date': '3 March 970',
    Species: 'Ooze',
    Factions: 'Cult',
    Groups: 'Crew',
    Tags: 'spy',
    Visibility: 'players',
    Notes: '',
    Hair: '',
  }),
)('an edit of %s shows in the next export', async (header, cell) => {
  const { row, bring, roster } = await exported();
  await bring([{ ...row, [header]: cell }]);
  const [after] = parse(await roster(), { bom: true, columns: true });
  expect(after).toMatchObject({ Name: 'Ann', MI: '55', [header]: cell });
});

test('a cell that both sides changed waits for "replace", and holds up no other', async () => {
  const { id, row, bring, ann, call } = await exported();
  call('entry.update', { id, set: { body: 'Mine.', aliases: ['Nan'] } });
  const edited = [{ ...row, Notes: 'Theirs.', Tags: 'spy' }];
  expect((await bring(edited)).warnings).toContainEqual(expect.stringMatching(/^Different here/));
  expect(ann()).toMatchObject({ body: 'Mine.', tags: ['spy'] });
  await bring(edited, 'replace');
  expect(ann()).toMatchObject({ body: 'Theirs.', aliases: ['Nan'] });
});

test('a character who was hidden after the export stays hidden', async () => {
  const { id, ann, call, save, load } = await exported();
  call('entry.reveal', { ids: [id], visibility: 'players' });
  const out = await save('csv');
  call('entry.reveal', { ids: [id], visibility: 'hidden' });
  await load(out, { existing: 'replace' });
  expect(ann().visibility).toBe('hidden');
});

test('columns that were deleted say nothing', async () => {
  const { row, bring } = await exported();
  const kept = { Name: row.Name, 'Arbiter key': row['Arbiter key'] };
  expect(await bring([kept], 'replace')).toMatchObject({ created: {}, updated: 0 });
});

test('a number that a spreadsheet respelled is not taken for edited', async () => {
  const { id, call, save, bring } = await exported();
  call('field.set', { ids: [id], name: 'Wage', value: '12.50' });
  const [row] = parse(readFileSync(await save('csv')), { bom: true, columns: true });
  expect(await bring([{ ...row, Wage: '12.5' }])).toMatchObject({ updated: 0 });
});

test('notes that Excel cut short are not taken for edited', async () => {
  const { id, call, save, bring } = await exported();
  call('entry.update', { id, set: { body: 'long'.repeat(10_000) } });
  const [row] = parse(readFileSync(await save('csv')), { bom: true, columns: true });
  expect(await bring([{ ...row, Notes: row.Notes.slice(0, 32_767) }])).toMatchObject({
    updated: 0,
    warnings: expect.arrayContaining([expect.stringMatching(/cut short.*Ann \(Notes\)/)]),
  });
});

test('a level below what was gained in play is reported', async () => {
  const { row, bring, ann } = await exported();
  const { warnings } = await bring([{ ...row, Skills: 'Sword 5' }]);
  expect(warnings).toContainEqual(expect.stringMatching(/gained in play.*Ann \(Skills\)/));
  expect(ann().sheets.sicarius.skills.Sword).toEqual({ bought: 30, gained: 10 });
});

test('a copied row, a damaged key and the choice to copy each make a new character', async () => {
  const { row, bring, ann } = await exported();
  const created = { npc: 1 };
  expect(await bring([{ ...row, Name: 'Bo' }, row])).toMatchObject({ created, updated: 0 });
  expect(await bring([row], 'copy')).toMatchObject({ created });
  expect(await bring([{ ...row, Name: 'Cy', 'Arbiter key': '7' }])).toMatchObject({
    created,
    warnings: expect.arrayContaining(['Read as new, because their Arbiter key is damaged: Cy.']),
  });
  expect(ann().name).toBe('Ann');
});

test('a field is known again under a header in another letter case', async () => {
  const { row, bring, ann } = await exported();
  const { Hair, ...rest } = row;
  expect(await bring([{ ...rest, HAIR: Hair }])).toMatchObject({ updated: 0 });
  await bring([{ ...rest, HAIR: 'grey' }]);
  expect(ann().fields).toMatchObject([{ name: 'Hair', value: 'grey', visibility: 'players' }]);
});
