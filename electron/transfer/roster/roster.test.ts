import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Refusal } from '../../../shared/refusal.ts';
import { fillSample } from '../../campaign/sample/fill.ts';
import { testCampaign } from '../../campaign/testing.ts';

const CLEAN = readFileSync(join(import.meta.dirname, '../../../samples/roster.csv'), 'utf8');
const [HEADER, ...ROWS] = parse(CLEAN);
const csv = (rows, options?) => stringify(rows, { eof: false, ...options });

function importing(content, options = {}) {
  const campaign = testCampaign();
  const load = (text, more = {}) =>
    campaign.call('roster.import', { base64: Buffer.from(text).toString('base64'), ...more });
  const report = load(content, options);
  const find = (text) => campaign.get(campaign.call('search', { text })[0].id);
  return {
    ...campaign,
    load,
    report,
    find,
    exported: () => campaign.call('roster.export', {}).csv,
  };
}

test('the sample roster gives its people, sheets, realms and fields, as one step', () => {
  const { report, find, call } = importing(CLEAN);
  expect(report.created).toEqual({ realm: 4, npc: 8 });
  expect(report.warnings).toContain('The realm "Vael" is new, and its C/O is not set.');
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
  expect(call('history.undo', {})).toBe('Import 8 characters');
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
  ])('%s', (_, variant) => {
    expect(importing(variant).exported()).toBe(importing(CLEAN).exported());
  });

  test('Windows-1252, once it is named', () => {
    const bytes = Buffer.from(CLEAN, 'latin1');
    expect(() => importing(bytes)).toThrow('Line 5 is not UTF-8 text');
    expect(importing(bytes, { encoding: 'windows-1252' }).exported()).toBe(
      importing(CLEAN).exported(),
    );
  });

  test('a nickname in quotation marks', () => {
    expect(importing('Name,Age\nJim "Tiny" Oak,30').find('jim').name).toBe('Jim "Tiny" Oak');
  });

  test('Japanese text and a quoted separator', () => {
    expect(importing('\uFEFFName;Role\n竜王;"Smith; retired"').find('竜王').fields).toMatchObject([
      { name: 'Role', value: 'Smith; retired' },
    ]);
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
])('bad file %# is refused with its cause, and nothing is imported', (text, message) => {
  const { load, snapshot } = importing('Name\nOswin');
  const before = snapshot();
  expect(() => load(text)).toThrow(message);
  expect(snapshot()).toEqual(before);
});

test('the user can send columns elsewhere', () => {
  const { find } = importing('Who,MI,Scrap\nAnn,strong,x', {
    mapping: ['Name', '(field)', '(skip)'],
  });
  expect(find('Ann').fields).toMatchObject([{ name: 'MI', value: 'strong' }]);
});

test('importing again skips the rows that came before, and reports namesakes', () => {
  const { load } = importing('Name,Realm\nAnn,Vael\nGuard,Vael\nGuard,Vael');
  expect(load('Name,Realm\nAnn,Vael\nAnn,VAEL')).toMatchObject({
    created: { npc: 1 },
    warnings: [
      '1 row was imported before and left out: Ann.',
      '1 name is on the roster already and added again: Ann.',
    ],
  });
});

test('what is exported imports as the same roster', () => {
  const sample = testCampaign(fillSample);
  sample.add('npc', '=cmd|calc', {
    aliases: ['Smith, the Elder'],
    body: "- a list\n'=quoted",
    fields: [
      { name: 'Age', value: '+1' },
      { name: 'Note', value: '@a' },
      { name: 'Note', value: 'b' },
    ],
  });
  const { csv: exported } = sample.call('roster.export', {});
  expect(
    parse(exported, { bom: true })
      .flat()
      .filter((cell) => /^[=+\-@]/.test(cell)),
  ).toEqual([]);

  const copy = testCampaign();
  copy.call('campaign.update', { set: { now: sample.call('campaign.get', {}).now } });
  copy.call('roster.import', { base64: Buffer.from(exported).toString('base64') });
  expect(copy.call('roster.export', {}).csv).toBe(exported);
  expect(copy.call('search', { text: 'smith the elder' })[0].name).toBe('=cmd|calc');
});

test("the players' export holds no secret of any kind", () => {
  const { add, call } = testCampaign();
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
  const { csv: exported } = call('roster.export', { players: true });
  expect(exported).not.toContain('CANARY');
  expect(parse(exported, { bom: true })).toEqual([
    ['Name', 'Realm', 'Notes', 'Hair'],
    ['Ann', '', 'Known.\n\n\n- item\n\nAlso', 'red'],
  ]);
});

test('a mangled file is imported or refused, and never a fault', async () => {
  const { call } = testCampaign();
  const mangle = fc.tuple(
    fc.nat(CLEAN.length),
    fc.constantFrom('"', ',', ';', '\n', '(', ')', '9e9', '-', '__proto__ 5;', ' '),
  );
  await fc.assert(
    fc.property(fc.array(mangle, { maxLength: 5 }), (edits) => {
      const text = edits.reduce(
        (soFar, [at, piece]) => soFar.slice(0, at) + piece + soFar.slice(at),
        CLEAN,
      );
      try {
        return (
          call('roster.preview', { base64: Buffer.from(text).toString('base64') }).columns.length >
          0
        );
      } catch (error) {
        return error instanceof Refusal;
      }
    }),
    { seed: 3, numRuns: 300 },
  );
  expect(call('history.list', {}).total).toBe(0);
});

test('a row with the same values in other columns is another row', () => {
  expect(importing('Name,MI,EN\nGuard,40,60').load('Name,MI,EN\nGuard,60,40').created).toEqual({
    npc: 1,
  });
});

test('the id in a link from elsewhere leads to no entry of this campaign', () => {
  const { load, find } = importing('Name\nOswin');
  expect(load('Name,Notes\nAnn,serves [[#1]]').links).toEqual({ resolved: 0, unresolved: 1 });
  expect(find('Ann').body).toBe('serves [[Entry 1]]');
});

test('a huge cell is refused in a short sentence', () => {
  const { load } = importing('Name\nOswin');
  expect(() => load(`Name,Factions\nAnn,${'a;'.repeat(200_000)}`)).toThrow('at most 200 names');
  expect(() => load(`Name,Skills\nAnn,${'a'.repeat(200_000)}`)).toThrow(/^.{1,300}$/);
});
