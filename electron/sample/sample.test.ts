import { expect, test } from 'vitest';
import { Charts } from '#shared/rules/chart.ts';
import { capWarnings } from '#shared/rules/systems/sicarius/character/caps.ts';
import { webWarnings } from '#shared/rules/systems/sicarius/item/forge.ts';
import { holdsIn } from '#shared/rules/system.ts';
import { namedLinks } from '#shared/markdown/links.ts';
import { SOUND, testCampaign } from '#electron/testing.ts';
import { fillSample } from './fill.ts';

test('the sample is sound, keeps to the rules and starts with nothing to undo', () => {
  const { call, get } = testCampaign(fillSample);
  const all = (list) =>
    call('table.ids', { query: { list } })
      .map(get)
      .filter(({ sheets, details }) => sheets.sicarius && holdsIn(details, 'sicarius'));
  const charts = new Charts();
  const webs = all('items').flatMap(({ sheets: { sicarius }, path }) =>
    Object.values(sicarius.webs).map((web) => webWarnings(web, sicarius, charts, path[0].id)),
  );
  expect(all('realms').length).toBeGreaterThanOrEqual(8);
  expect(all('roster').filter(({ kind }) => kind === 'npc').length).toBeGreaterThanOrEqual(40);
  expect(webs.length).toBeGreaterThanOrEqual(12);
  expect(webs.flat()).toEqual([]);
  expect(all('roster').flatMap(({ sheets }) => capWarnings(sheets.sicarius, charts))).toEqual([]);
  expect(namedLinks(get(call('search', { text: 'Start here' })[0].id).body)).toEqual([]);
  expect(call('campaign.get', {}).undo).toBeNull();
  expect(call('campaign.check', {})).toEqual(SOUND);
});
