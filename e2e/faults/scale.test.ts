// Other tools slow down as a campaign grows. These count work instead of timing it.
import { expect, test, vi } from 'vitest';
import { Campaign } from '#electron/core/campaign.ts';
import { Store } from '#electron/core/file/store.ts';
import { testCampaign } from '#electron/testing.ts';
import { sheetType } from '#shared/rules/loadedSystems.ts';
import { FEATURES } from '#electron/host/features.ts';

const MAY_GROW =
  /^SCAN (entries|bodies|fields|sheets|changes|index_values|index_links|index_summaries)\b/;

const npcs = (count) => (campaign) => {
  const entries = Array.from({ length: count }, (_, index) => ({
    kind: 'npc',
    name: `Guard ${index}`,
    body: 'Serves [[#1]] at the gate.',
    sheets: { sicarius: { stats: { MI: 50 } } },
  }));
  campaign.call('entry.create', { entries });
};

/** The statements that the work runs, and the rows that it gets from them. */
function workOf(work) {
  const spies = ['rows', 'row', 'values', 'value', 'run'].map((name) =>
    vi.spyOn(Store.prototype, name),
  );
  work();
  const statements = spies.flatMap(({ mock }) => mock.calls);
  const rows = spies.flatMap(({ mock }) => mock.results).flatMap(({ value }) => value ?? []).length;
  vi.restoreAllMocks();
  return { statements, rows };
}

test('opening, the first search, the first page and a rename do no more in a large campaign', () => {
  const [small, large] = [100, 10_000].map((count) => {
    const { file, store } = testCampaign(npcs(count));
    const { statements, rows } = workOf(() => {
      const campaign = Campaign.open(file, FEATURES);
      campaign.call('campaign.get', {});
      campaign.call('search', { text: 'gate', limit: 20 });
      campaign.call('table.page', { query: { list: 'roster' }, limit: 50 });
      campaign.call('entry.update', { id: 1, set: { name: 'The Duke' } });
      campaign.close();
    });
    const scans = statements.filter(([sql, ...given]) =>
      store()
        .rows(`EXPLAIN QUERY PLAN ${sql}`, ...given)
        .some(({ detail }) => MAY_GROW.test(detail)),
    );
    expect(scans.map(([sql]) => sql)).toEqual([]);
    return statements.length + rows;
  });
  expect(large).toBeLessThan(small * 1.1);
});

test('an NPC with 100 enchanted items is opened and edited with no more work than one with 20', () => {
  const { add, call } = testCampaign();
  const [few, many] = [20, 100].map((count) => {
    const id = add('npc', 'Hoarder', { sheets: { sicarius: { stats: { MI: 50 } } } });
    const web = { name: 'True Point', effects: { 'Materia: Bonus +10': true }, HSR: 80 };
    const sheets = { sicarius: { webs: { web } } };
    call('entry.create', {
      entries: Array(count).fill({ kind: 'item', name: 'Ring', placeId: id, sheets }),
    });
    const type = sheetType('sicarius', 'item');
    const rules = [vi.spyOn(type, 'values'), vi.spyOn(type.schema, 'parse')];
    let ruleCalls;
    const { statements } = workOf(() => {
      call('entry.get', { id });
      call('sheet.figures', { id, system: 'sicarius' });
      call('deed.list', { actorId: id });
      const query = { list: 'items', filters: [{ key: 'place', anyOf: [id] }] };
      expect(call('table.page', { query, limit: 20 }).total).toBe(count);
      call('sheet.update', { ids: [id], system: 'sicarius', patch: { stats: { MI: 60 } } });
      ruleCalls = rules.flatMap(({ mock }) => mock.calls).length;
    });
    return { statements: statements.length, ruleCalls };
  });
  expect(many.statements).toBeLessThanOrEqual(few.statements);
  expect(many.ruleCalls).toBe(few.ruleCalls);
});
