import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { isLoaded, offerSystems, systemIds, withSystems } from '#shared/rules/loadedSystems.ts';
import { systemRegistry } from '#shared/rules/systems/registry.ts';
import { listBackups } from '#electron/core/file/backups/folder.ts';
import { storedCampaign } from '#electron/core/file/formats/testing.ts';
import { scratchFolder, SOUND, testCampaign } from '#electron/testing.ts';
import { Workspace } from './workspace.ts';

/** Answers as the core's thread does just after it starts, with no rule system loaded. */
async function freshlyOpened(file) {
  vi.stubEnv('ARBITER_HOME', scratchFolder());
  offerSystems(systemRegistry);
  const workspace = new Workspace(
    () => {},
    () => {},
  );
  const call = (command, input = {}) => withSystems(() => workspace.dispatch({ command, input }));
  onTestFinished(async () => {
    await call('app.close');
  });
  await call('app.open', { file });
  return call;
}

test('the first screen loads no system, and a list loads only those that are on', async () => {
  const call = await freshlyOpened(testCampaign().file);
  await call('app.state');
  await call('campaign.get');
  for (const command of ['system.list', 'system.vocabulary', 'chart.edits', 'realm.list'])
    await call(command);
  expect(systemIds().filter(isLoaded)).toEqual([]);
  await call('table.columns', { list: 'roster' });
  expect(systemIds().filter(isLoaded)).toEqual(['sicarius']);
});

test('a search loads a system only to quote from one of its sheets', async () => {
  const campaign = testCampaign();
  campaign.add('note', 'Tides', { body: 'The causeway floods at dusk.' });
  const webs = { lamp: { name: 'Ferry light' } };
  campaign.add('item', 'Lamp', { sheets: { sicarius: { webs } } });
  const call = await freshlyOpened(campaign.file);
  expect(await call('search', { text: 'dusk' })).toMatchObject([{ snippet: { found: 'dusk' } }]);
  const [bare] = await call('search', { text: 'ferry', snippets: false });
  expect([bare.name, bare.snippet]).toEqual(['Lamp', undefined]);
  expect(systemIds().filter(isLoaded)).toEqual([]);
  await call('search', { text: 'ferry' });
  expect(systemIds().filter(isLoaded)).toEqual(['sicarius']);
});

test('a stat block loads only the systems of its own sheets', async () => {
  const campaign = testCampaign();
  campaign.call('system.switch', { id: 'anima', on: true });
  const id = campaign.add('npc', 'Ilse', { sheets: { sicarius: { stats: { MI: 60 } } } });
  const blocks = campaign.call('statBlock.list', { id });
  expect(JSON.stringify(blocks)).toContain('"chance"');
  const call = await freshlyOpened(campaign.file);
  expect(await call('statBlock.list', { id })).toEqual(blocks);
  expect(systemIds().filter(isLoaded)).toEqual(['sicarius']);
});

test('the sheet of a system that is off is read, checked and indexed as ever', async () => {
  const campaign = testCampaign();
  const id = campaign.add('npc', 'Ilse', { sheets: { solar: {} } });
  const figures = campaign.call('sheet.figures', { id, system: 'solar' });
  const call = await freshlyOpened(campaign.file);
  expect(await call('sheet.figures', { id, system: 'solar' })).toEqual(figures);
  expect(await call('campaign.check')).toEqual(SOUND);
});

test('the JSON of a whole campaign needs no system, and a vault waits for all', async () => {
  const campaign = testCampaign();
  campaign.add('npc', 'Ilse', { sheets: { sicarius: { stats: { MI: 61 } }, solar: {} } });
  const call = await freshlyOpened(campaign.file);
  const [json, vault] = ['all.json', 'vault'].map((name) => join(scratchFolder(), name));
  await call('transfer.export', { format: 'json', out: json });
  expect(readFileSync(json, 'utf8')).toContain('"MI":61');
  expect(systemIds().filter(isLoaded)).toEqual([]);
  await call('transfer.export', { format: 'markdown', out: vault });
  expect(readFileSync(join(vault, 'Roster/Ilse.md'), 'utf8')).toMatch(/\*\*MI\*\*\s61/);
});

test('a write that has to wait for the systems happens once', async () => {
  const call = await freshlyOpened(testCampaign().file);
  await call('entry.create', { entries: [{ kind: 'npc', name: 'Ilse', sheets: { solar: {} } }] });
  expect((await call('history.list')).steps).toHaveLength(1);
  expect(await call('campaign.check')).toEqual(SOUND);
});

test('a campaign of an older format is backed up once and migrated whole', async () => {
  const file = join(scratchFolder(), 'old.arbiter');
  writeFileSync(file, gunzipSync(readFileSync(storedCampaign(1))));
  const call = await freshlyOpened(file);
  expect(listBackups(file)).toHaveLength(1);
  expect(await call('campaign.check')).toEqual(SOUND);
});
