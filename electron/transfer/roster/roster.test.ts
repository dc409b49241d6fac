import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { escape } from 'es-toolkit';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Refusal } from '#shared/refusal.ts';
import { fillSample } from '#electron/sample/fill.ts';
import { transferring, zipOf } from '../testing.ts';

const CLEAN = readFileSync(join(import.meta.dirname, '../../../samples/roster.csv'), 'utf8');
const [HEADER, ...ROWS] = parse(CLEAN);
const csv = (rows, options?) => stringify(rows, { eof: false, ...options });

async function importing(content, options = {}) {
  const campaign = transferring();
  const load = (text, more = {}) => campaign.load({ 'roster.csv': text }, more);
  return { ...campaign, load, report: await load(content, options), exported: campaign.roster };
}
const exportOf = async (...given) => (await importing(...given)).exported();

test('the sample roster gives its people, sheets, realms and fields, as one step', async () => {
  const { report, find, call } = await importing(CLEAN);
  expect(report.created).toEqual({ realm: 4, npc: 8 });
  expect(report.warnings).toContainEqual(
    expect.stringMatching(/^New realms, whose C\/O is not set: .*Vael/),
  );
  expect(find('Oswin')).toMatchObject({
    tags: ['court', 'garrison'],
    body: 'Holds the east gate, and resents it.',
    fields: [{ name: 'Wage', value: '12.50' }],
    realm: { name: 'Vael', level: null },
    sheets: {
      sicarius: {
        background: 'Knight',
        startingAge: 34,
        skills: { 'Pilot (Animal)': { bought: 45 } },
      },
    },
  });
  expect(call('sheet.figures', { id: find('Oswin').id, system: 'sicarius' }).LIF.value).toBe(259);
  expect(find('Ferryman').sheets.sicarius.stats).toEqual({});
  expect(call('history.undo', {})).toBe('Import roster.csv');
  expect(call('realm.list', {})).toEqual([]);
});

describe('a file as people save it reads like the clean one', () => {
  const renamed = {
    MI: 'Might',
    EN: 'ENDURANCE',
    AG: 'Agility (AG)',
    'Birth realm': 'birth_realm',
    Name: ' name ',
  };
  test.each([
    ['semicolons', csv([HEADER, ...ROWS], { delimiter: ';' })],
    ['tabs', csv([HEADER, ...ROWS], { delimiter: '\t' })],
    ['a byte-order mark', `\uFEFF${CLEAN}`],
    ['UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
    ['a code fence', `\`\`\`csv\n${CLEAN}\`\`\``],
    ['a row of totals', `${CLEAN}Total,,,,,264,395`],
    ['old Mac line ends', CLEAN.replace(/\r?\n/g, '\r')],
    [
      'a title and empty rows',
      `NPCs of Vael, autumn\n\n,,,\n${csv([HEADER, [], ...ROWS, [''], HEADER])}\n\n`,
    ],
    ['a separator hint', `sep=;\n${csv([HEADER, ...ROWS], { delimiter: ';' })}`],
    ['other headers', csv([HEADER.map((name) => renamed[name] ?? name), ...ROWS])],
    ['columns in another order', csv([HEADER, ...ROWS].map((row) => row.toReversed()))],
    ['padded cells', csv([HEADER, ...ROWS].map((row) => row.map((cell) => ` ${cell} `)))],
    [
      'a space after each comma',
      [HEADER, ...ROWS]
        .map((row) => row.map((cell) => csv([[cell]], { quoted: true })).join(' , '))
        .join('\n'),
    ],
    [
      'decimal commas',
      csv(
        [
          HEADER,
          ...ROWS.map((row) => row.map((cell) => (/^\d+$/.test(cell) ? `${cell},0` : cell))),
        ],
        { delimiter: ';' },
      ),
    ],
    ['dashes for blanks', CLEAN.replace('The Churn,,,,,', 'The Churn,-,N/A,—,,')],
    [
      'skills in other spellings',
      CLEAN.replace('Sword 53; Sword Parry 30', 'sword: 53;SWORD  PARRY 30%'),
    ],
  ])('%s', async (_, variant) => {
    expect(await exportOf(variant)).toBe(await exportOf(CLEAN));
  });

  test('Windows-1252, once it is named', async () => {
    const bytes = Buffer.from(CLEAN, 'latin1');
    await expect(importing(bytes)).rejects.toThrow('Line 5 of roster.csv is not UTF-8 text');
    expect(await exportOf(bytes, { encoding: 'windows-1252' })).toBe(await exportOf(CLEAN));
  });

  test('a nickname in quotation marks', async () => {
    expect((await importing('Name,Age\nJim "Tiny" Oak,30')).find('jim').name).toBe(
      'Jim "Tiny" Oak',
    );
  });

  test('Japanese text and a quoted separator', async () => {
    expect(
      (await importing('\uFEFFName;Role\n竜王;"Smith; retired"')).find('竜王').fields,
    ).toMatchObject([{ name: 'Role', value: 'Smith; retired' }]);
  });
});

test.each([
  [
    'Name,MI\nAnn,50\nBob,x',
    'Row 3, column "MI": MI must be a whole number from 0 to 9,999, not "x".',
  ],
  ['Name,Age\nAnn,"1,234"', 'not "1,234"'],
  ['Name,Skills\nAnn,Sword', 'The skill "Sword" needs a level'],
  ['Name,Skills\nAnn,Sword 5; sword 6', 'listed twice'],
  ['Name,Birth date\nAnn,01/02/970', 'Write the date as'],
  ['Name,Notes\nAnn,tall, dark', 'Row 2 has more cells than the header'],
  ['Name,Notes\nAnn,"never closed\nBob,x', 'Row 2 has a quotation mark'],
  ['Name,Age\n,30', 'Row 2 has no name.'],
  ['Who,Age\nAnn,30', 'No column is headed "Name". The headers are: Who, Age.'],
  ['Name,Age\n', 'no rows under it'],
  ['', 'no header row'],
  ['PK\u0003\u0004\0\0', 'not plain text'],
  [`Name\n${'x\n'.repeat(250_010)}`, 'at most 250,000 rows'],
])('bad file %# is refused with its cause, and nothing is imported', async (text, message) => {
  const { load, snapshot } = await importing('Name\nOswin');
  const before = snapshot();
  await expect(load(text)).rejects.toThrow(message);
  expect(snapshot()).toEqual(before);
});

test('the user can send columns elsewhere', async () => {
  const { find } = await importing('Who,MI,Scrap\nAnn,strong,x', {
    mapping: ['Name', '(field)', '(skip)'],
  });
  expect(find('Ann').fields).toMatchObject([{ name: 'MI', value: 'strong' }]);
});

test('a second import adds the new rows, and updates the changed ones only when asked', async () => {
  const { load, find, call } = await importing(
    'Name,Realm,Age\nAnn,Vael,30\nGuard,Vael,20\nGuard,Vael,21',
  );
  const { bornAt } = find('Guard').details;
  call('campaign.update', { set: { now: call('campaign.get', {}).now + 10 ** 8 } });
  const edited =
    'Name,Realm,Age,Tags\nAnn,VAEL,30,spy\nGuard,Vael,20\nGuard,Vael,21\nGuard,Vael,22';
  expect(await load(edited)).toMatchObject({
    created: { npc: 1 },
    updated: 0,
    warnings: [
      'Changed in the source, and left as they are until you choose to update: Ann.',
      'Added beside an entry of the same name: Guard.',
      '3 entries are here already and not added again.',
    ],
  });
  expect(await load(edited, { existing: 'update' })).toMatchObject({ created: {}, updated: 1 });
  expect(find('Ann').tags).toEqual(['spy']);
  expect(find('Guard').details).toEqual({ bornAt });
});

test('links between rows are resolved, and those that lead nowhere are counted', async () => {
  const { report, call, exported } = await importing(
    'Name,Notes\nAnn,Sister of [[Bob]]\nBob,Owes [[Ann|her]] and [[Cal]]',
  );
  expect(report.links).toEqual({ resolved: 2, unresolved: 1 });
  expect(call('link.backlinks', { id: 1 }).entries).toMatchObject([{ name: 'Bob' }]);
  expect(await exported()).toContain('Owes [[Ann|her]] and [[Cal]]');
});

test("dates are read and written in the campaign's calendar", async () => {
  const { call, load, roster } = transferring();
  const months = [{ key: 1, name: 'Thaw', kind: 'month', days: 100 }];
  const definition = { ...call('calendar.list', {}).main.definition, months };
  call('calendar.update', { realmId: null, definition, keep: 'dates' });
  await load({ 'roster.csv': 'Name,Age,Birth date\nAda,,77 Thaw 970\nBo,40,' });
  expect(await roster()).toMatch(/Ada,.*,29,77 Thaw 970,.*Bo,.*,40,1 Thaw 960,/s);
});

test('a workbook reads like the CSV, from whichever sheet holds the roster', async () => {
  const cell = (value, at) =>
    /^\d+$/.test(value)
      ? `<c r="${at}"><v>${value}</v></c>`
      : `<c r="${at}" t="inlineStr"><is><t>${escape(value)}</t></is></c>`;
  const line = (row, index) =>
    `<row r="${index + 1}">${row.map((value, column) => cell(value, String.fromCharCode(65 + column) + (index + 1))).join('')}</row>`;
  const sheet = (rows) =>
    `<worksheet><sheetData>${rows.map(line).join('')}</sheetData></worksheet>`;
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const workbook = zipOf({
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets><sheet name="Read me" sheetId="1" r:id="a"/><sheet name="NPCs" sheetId="2" r:id="b"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${['a', 'b'].map((id) => `<Relationship Id="${id}" Type="${type}/worksheet" Target="worksheets/${id}.xml"/>`).join('')}</Relationships>`,
    'xl/worksheets/a.xml': sheet([['My people']]),
    'xl/worksheets/b.xml': sheet([['Autumn'], HEADER, ...ROWS]),
  });
  const { load, roster } = transferring();
  expect((await load({ 'people.xlsx': workbook })).warnings).toContain(
    'Only the sheet "NPCs" is read, and not: Read me.',
  );
  expect(await roster()).toBe(await exportOf(CLEAN));
  await expect(load({ 'people.xlsx': zipOf({ 'a.txt': 'x' }) })).rejects.toThrow(
    'is not an Excel workbook',
  );
});

test('what is exported imports as the same roster', async () => {
  const sample = transferring(fillSample);
  sample.add('npc', '=cmd|calc', {
    aliases: ['Smith, the Elder'],
    body: "- a list\n'=quoted",
    fields: [
      { name: 'Age', value: '+1' },
      { name: 'Note', value: '@a' },
      { name: 'Note', value: 'b' },
    ],
  });
  const exported = await sample.roster();
  expect(
    parse(exported, { bom: true })
      .flat()
      .filter((cell) => /^[=+\-@]/.test(cell)),
  ).toEqual([]);

  const copy = transferring();
  copy.call('campaign.update', { set: { now: sample.call('campaign.get', {}).now } });
  expect((await copy.look({ 'roster.csv': exported })).report.warnings).toContainEqual(
    expect.stringMatching(/is switched off, so these columns fill no sheet/),
  );
  for (const id of sample.call('system.list', {})) copy.call('system.switch', { id, on: true });
  await copy.load(await sample.save('csv'));
  expect(await copy.roster()).toBe(exported);
  expect(copy.call('search', { text: 'smith the elder' })[0].name).toBe('=cmd|calc');
});

test("the players' export holds no secret of any kind", async () => {
  const { add, call, roster } = transferring();
  const realm = add('realm', 'CANARY realm');
  add('npc', 'CANARY person');
  call('trash.add', { ids: [add('npc', 'CANARY deleted', { visibility: 'players' })] });
  add('npc', 'Ann', {
    visibility: 'players',
    placeId: realm,
    aliases: ['CANARY'],
    tags: ['CANARY'],
    sheets: { sicarius: { background: 'CANARY' } },
    fields: [
      { name: 'CANARY', value: 'CANARY' },
      { name: 'Hair', value: 'red %%CANARY%%', visibility: 'players' },
    ],
    body: 'Known.\n\n> [!SECRET]- CANARY\n> CANARY\nCANARY, lazily\n\n- item\n  > [!secret]\n  > CANARY\n\nAlso %%CANARY\n\nCANARY%% known. %% CANARY',
  });
  const exported = await roster({ players: true });
  expect(exported).not.toContain('CANARY');
  expect(parse(exported, { bom: true })).toEqual([
    ['Name', 'Realm', 'Notes', 'Hair'],
    ['Ann', '', 'Known.\n\n\n- item\n\nAlso', 'red'],
  ]);
});

test('a mangled file is imported or refused, and never a fault', async () => {
  const { call, look } = transferring();
  const mangle = fc.tuple(
    fc.nat(CLEAN.length),
    fc.constantFrom('"', ',', ';', '\n', '(', ')', '9e9', '-', '__proto__ 5;', ' '),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(mangle, { maxLength: 5 }), async (edits) => {
      const text = edits.reduce(
        (soFar, [at, piece]) => soFar.slice(0, at) + piece + soFar.slice(at),
        CLEAN,
      );
      try {
        return (await look({ 'roster.csv': text })).mapping.rows.length > 0;
      } catch (error) {
        return error instanceof Refusal;
      }
    }),
    { seed: 3, numRuns: 100 },
  );
  expect(call('history.list', {}).total).toBe(0);
});

test('the id in a link from elsewhere leads to no entry of this campaign', async () => {
  const { load, find } = await importing('Name\nOswin');
  expect((await load('Name,Notes\nAnn,serves [[#1]]')).links).toEqual({
    resolved: 0,
    unresolved: 1,
  });
  expect(find('Ann').body).toBe('serves [[Entry 1]]');
});

test('a huge cell is refused in a short sentence', async () => {
  const { load } = await importing('Name\nOswin');
  await expect(load(`Name,Factions\nAnn,${'a;'.repeat(200_000)}`)).rejects.toThrow(
    'at most 200 names',
  );
  await expect(load(`Name,Skills\nAnn,${'a'.repeat(200_000)}`)).rejects.toThrow(/^.{1,300}$/);
});
