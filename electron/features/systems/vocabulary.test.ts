import { expect, test } from 'vitest';
import { filesIn, transferring } from '#electron/transfer/testing.ts';

const SICARIUS_WORDS = /Chaos|C\/O|Tech Level/;

function realmInPrint(draft) {
  const campaign = transferring();
  const id = campaign.add('realm', 'Vael', draft);
  const gazetteer = () =>
    JSON.stringify(campaign.call('print.document', { document: 'gazetteer', ids: [id] }));
  return { ...campaign, gazetteer };
}

test('a system’s words leave documents, exports and import reports when it is switched off', async () => {
  const { call, gazetteer, save, look } = realmInPrint({ level: 3, details: { techLevel: 30 } });
  const pages = async (format) =>
    Object.entries(filesIn(await save(format)))
      .filter(([path]) => /\.(html|md)$/.test(path))
      .join();
  const naming = async () =>
    [
      gazetteer(),
      await pages('html'),
      await pages('markdown'),
      JSON.stringify(await look({ 'folk.csv': 'Name,Realm\nAnn,Noonside' })),
    ].map((text) => SICARIUS_WORDS.test(text));

  expect(await naming()).toEqual([true, true, true, true]);
  call('system.switch', { id: 'sicarius', on: false });
  expect(await naming()).toEqual([false, false, false, false]);
  expect(call('system.vocabulary', {})).toEqual({});
});

test('a level is printed as unset only where its system holds', () => {
  expect(realmInPrint({}).gazetteer()).toContain('unset');
  expect(realmInPrint({ details: { systems: [] } }).gazetteer()).not.toContain('unset');
});

test('an improvised NPC gets no sheet in a realm where its system does not hold', () => {
  const { add, call, get } = transferring();
  add('pc', 'Ann', { placeId: add('realm', 'Noonside', { details: { systems: [] } }) });
  expect(get(call('stage.improvise', { seed: 5 })).sheets).toEqual({});
});
