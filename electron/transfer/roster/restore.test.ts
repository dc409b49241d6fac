import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ageAt } from '#shared/rules/calendar/date.ts';
import { fillSample } from '#electron/sample/fill.ts';
import { transferring } from '../testing.ts';

const YEAR = 365 * 86_400;

const nowOf = ({ call }) => call('campaign.get', {}).now;
const everyone = ({ call, get }) => call('table.ids', { query: { list: 'roster' } }).map(get);
const ages = (campaign) =>
  everyone(campaign).map(({ name, details: { bornAt } }) => [
    name,
    bornAt && ageAt(bornAt, nowOf(campaign)),
  ]);

function campaignAt(now) {
  const campaign = transferring();
  campaign.call('campaign.update', { set: { now } });
  return campaign;
}

test('an exported roster keeps every age in a campaign of another date', async () => {
  const sample = transferring(fillSample);
  const copy = campaignAt(nowOf(sample) - Math.round(40.5 * YEAR));
  const { warnings } = await copy.load(await sample.save('csv'));
  expect(ages(copy)).toEqual(ages(sample));
  expect(warnings).toContainEqual(expect.stringMatching(/^To keep their ages/));
});

async function exportedAnn() {
  const original = transferring();
  const now = nowOf(original);
  const sheet = {
    startingAge: 17,
    stats: { MI: 50 },
    statGains: { MI: 5 },
    combatOrder: ['THR', 'MEL', 'MIS'],
    skills: { Sword: { bought: 30, gained: 10 }, Aura: { bought: 80, natural: true } },
  };
  original.add('npc', 'Ann', {
    details: { bornAt: now - 30 * YEAR - 10 ** 7 },
    fields: [
      { name: 'Scar', value: '' },
      { name: 'Hair', value: 'red', visibility: 'players' },
    ],
    sheets: {
      sicarius: {
        ...sheet,
        lasting: { haste: { name: 'Haste', until: now + 60 } },
        summonedFrom: original.add('realm', 'Vael'),
      },
    },
  });
  const [row] = parse(readFileSync(await original.save('csv')), { bom: true, columns: true });
  const copy = campaignAt(now + 100 * YEAR);
  const bring = (edits = {}) =>
    copy.load({ 'a.csv': stringify([{ ...row, ...edits }], { header: true }) });
  return { sheet, copy, bring };
}

test('a sheet arrives whole, with its times counted from today and none of its ids', async () => {
  const { sheet, copy, bring } = await exportedAnn();
  await bring();
  const { sheets, fields } = copy.find('Ann');
  expect(sheets.sicarius).toMatchObject({
    ...sheet,
    lasting: { haste: { until: nowOf(copy) + 60 } },
  });
  expect(sheets.sicarius.summonedFrom).toBeUndefined();
  expect(fields).toMatchObject([
    { name: 'Scar', value: '', visibility: 'hidden' },
    { name: 'Hair', value: 'red', visibility: 'players' },
  ]);
});

test('cells edited on the way win over what was exported', async () => {
  const { copy, bring } = await exportedAnn();
  await bring({ MI: '60', Age: '44' });
  expect(copy.find('Ann').sheets.sicarius).toMatchObject({
    stats: { MI: 55 },
    statGains: { MI: 5 },
  });
  expect(ages(copy)).toEqual([['Ann', 44]]);
});

test('a birth date that the calendar here cannot read leaves the age', async () => {
  const { copy, bring } = await exportedAnn();
  const months = [{ key: 1, name: 'Thaw', kind: 'month', days: 100 }];
  const definition = { ...copy.call('calendar.list', {}).main.definition, months };
  copy.call('calendar.update', { realmId: null, definition, keep: 'dates' });
  await bring();
  expect(parse(await copy.roster(), { bom: true, columns: true })[0].Age).toBe('30');
});

test('damaged data is reported, and the other cells are taken', async () => {
  const { copy, bring } = await exportedAnn();
  const { warnings } = await bring({ 'Arbiter data': '{"sheets":' });
  expect(warnings).toContainEqual(expect.stringMatching(/data of Ann is damaged/));
  expect(copy.find('Ann').sheets.sicarius.stats).toEqual({ MI: 55 });
});

test('awkward text comes back as it was', async () => {
  const pieces = [
    'a;b',
    'null',
    '???',
    '-',
    'n/a',
    'Total',
    ',',
    ';',
    '\\',
    '"',
    "'",
    '=',
    '  ',
    '\n',
    '\t',
    '\0',
    '\uFFFD',
    'e\u0301',
  ];
  const text = fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 3 })
    .map((some) => some.join(''));
  const word = text.filter((one) => one.trim() !== '' && !one.includes('\0'));
  const names = fc.array(word, { maxLength: 2 });
  const [original, copy] = [transferring(), transferring()];
  const people = await fc.sample(fc.tuple(word, names, names, text, text), {
    seed: 5,
    numRuns: 200,
  });
  const placeId = original.add('realm', '???');
  original.call('entry.create', {
    entries: people.map(([name, tags, aliases, body, value]) => ({
      kind: 'npc',
      name,
      tags,
      aliases,
      body,
      placeId,
      fields: [{ name: 'Hair', value }],
    })),
  });
  await copy.load(await original.save('csv'));
  const values = (campaign) =>
    everyone(campaign)
      .map(({ name, tags, aliases, body, realm, fields }) =>
        JSON.stringify([name, tags, aliases, body, realm?.name, fields[0]?.value]),
      )
      .sort();
  expect(values(copy)).toEqual(values(original));
});
