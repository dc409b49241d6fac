import { expect, test } from 'vitest';
import { valueAt } from '#shared/model/patch.ts';
import { numberIn, rollsIn } from '#shared/rules/statBlock.ts';
import { fillSample } from '#electron/sample/fill.ts';
import { testCampaign } from '#electron/testing.ts';
import { testWorld } from '#electron/features/world/testing.ts';

function sample() {
  const campaign = testCampaign(fillSample);
  const ids = campaign.store().values('SELECT DISTINCT entry_id FROM sheets');
  const blocks = (id) => campaign.call('statBlock.list', { id });
  return { ...campaign, ids, blocks };
}

const sectionOf = (call, id, title) =>
  call('statBlock.list', { id })[0].sections.find((section) => section.title === title);

test('every roll in the sample that asks nothing is booked by its deed, at the chance shown', () => {
  const { call, ids, blocks } = sample();
  const [tried, unreported] = [new Set(), []];
  for (const id of ids) {
    const rolls = blocks(id).flatMap(({ sections }) => sections.flatMap(rollsIn));
    for (const { deed, actorId = id, given, chance } of rolls.filter(({ asks }) => !asks)) {
      if (tried.has(deed)) continue;
      tried.add(deed);
      const { reportId } = call('deed.perform', { deed, actorId, given, seed: 1 });
      const rolled = call('chronicle.notes', { reportId }).notes.map(({ figure }) =>
        JSON.stringify(figure),
      );
      if (chance && !rolled.includes(JSON.stringify(chance))) unreported.push(deed);
      call('history.undo', {});
    }
  }
  // A try of Luck reports the points that it gave, and no chance.
  expect(unreported).toEqual(['sicarius.luck']);
  expect([...tried]).toEqual(
    expect.arrayContaining(['sicarius.skill', 'sicarius.arms', 'chivalry.cast', 'anima.check']),
  );
});

test('every pool in the sample shows what its sheet stores, and takes a loss', () => {
  const { call, ids, blocks } = sample();
  const poolsOf = (id) =>
    blocks(id).flatMap(({ system, sections }) =>
      sections.flatMap(({ pools = [] }) => pools.map((pool) => ({ ...pool, system }))),
    );
  const tried = new Set();
  for (const id of ids) {
    for (const [index, { system, spentAt, left, full, loss }] of poolsOf(id).entries()) {
      const spent = valueAt(call('entry.get', { id }).sheets[system], spentAt) ?? 0;
      expect(left).toBe(numberIn(full) - spent);
      if (!loss || tried.has(loss.deed)) continue;
      tried.add(loss.deed);
      call('deed.perform', { deed: loss.deed, actorId: id, given: { [loss.question]: 3 } });
      expect(poolsOf(id)[index].left).toBe(left - 3);
    }
  }
  expect(tried).toEqual(new Set(['sicarius.harm', 'sicarius.spend', 'chivalry.exert']));
});

test('a chance counts fatigue, and someone who cannot act is sent to the dialog', () => {
  const { person, call } = testWorld();
  const id = person('Tanya', { Hide: 40 });
  const change = (patch) => call('sheet.update', { ids: [id], system: 'sicarius', patch });
  const rolls = () => [
    sectionOf(call, id, 'Skills').values[0].roll,
    sectionOf(call, id, 'Attacks').rows[0][0].roll,
  ];
  const rested = rolls();
  expect(rested).toMatchObject([{ asks: false }, { asks: false }]);
  change({ fatigue: 70 });
  for (const [index, { chance }] of rolls().entries())
    expect(chance.value).toBeLessThan(rested[index].chance.value);
  change({ lost: { POW: 200 } });
  expect(rolls()).toMatchObject([{ asks: true }, { asks: true }]);
});

test('a realm has a block without a sheet, at its own level', () => {
  const { add, call } = testCampaign();
  const { values } = sectionOf(call, add('realm', 'Vael', { level: -12 }), 'What its level means');
  expect(values[1]).toMatchObject({ label: 'Occult modifier', value: { value: -12 } });
});

test('a blank sheet has no sections, and what is in the trash is still read', () => {
  const { person, add, call } = testWorld();
  expect(call('statBlock.list', { id: add('npc', 'Blank') })[0].sections).toEqual([]);
  const id = person('Tanya', { Hide: 40 });
  call('trash.add', { ids: [id] });
  expect(sectionOf(call, id, 'Skills').values).toMatchObject([
    { label: 'Hide' },
    { label: 'Oppose a skill' },
    { label: 'Group check' },
  ]);
});
