import { omit } from 'es-toolkit';
import { expect, test } from 'vitest';
import { Charts } from '#shared/rules/chart.ts';
import { variedEncounter } from '#shared/features/encounters/varied.ts';
import { viewFight } from '#shared/rules/encounter/modes.ts';
import { sidesLeft } from '#shared/rules/encounter/play.ts';
import { fillSample } from '#electron/sample/fill.ts';
import { SOUND, testCampaign } from '#electron/testing.ts';

const stats = { MI: 50, EN: 50, AG: 50, DX: 50, IN: 50, RE: 50, SP: 50, PE: 50, LU: 50, MAS: 50 };

function sicarius(campaign = testCampaign()) {
  const { call, add, get } = campaign;
  const sheet = (id): ReturnType<typeof JSON.parse> => get(id).sheets.sicarius;
  return {
    ...campaign,
    sheet,
    npc: (name, more = {}) => add('npc', name, { sheets: { sicarius: { stats, ...more } } }),
    /** Gives the text of the report. It fails unless the deed takes exactly these dice. */
    perform(deed, actorId, given, rolls) {
      const reportId = campaign.performWith(`sicarius.${deed}`, actorId, given, rolls);
      return call('chronicle.notes', { reportId })
        .notes.map(({ text }) => text)
        .join(' ');
    },
  };
}

test('the sample’s ambush runs to its end over restarts; the party keeps its wounds and the template none', () => {
  const { call, restart, sheet } = sicarius(testCampaign(fillSample));
  const idOf = (text) => call('search', { text })[0].id;
  const [id, bandit] = [idOf('Ambush at the ford'), idOf('Ford bandit')];
  const [template, { now }] = [sheet(bandit), call('campaign.get', {})];
  call('encounter.start', { id });
  let encounter = call('encounter.get', { id });
  for (let step = 1; ; step += 1) {
    const fight = viewFight(encounter, new Charts());
    const fates = encounter.combatants.map((one) => fight.standing(one.id).fate);
    if (sidesLeft(encounter.combatants, fates).length < 2) break;
    call('encounter.move', {
      id,
      combatant: fight.acting(),
      move: fight.moves(fight.acting())[0].id,
    });
    if (step % 20 === 0) restart();
    encounter = call('encounter.get', { id });
  }
  call('encounter.end', { id });

  const party = encounter.combatants.filter(({ role }) => role === 'player');
  expect(party.some(({ source }) => sheet(source.id).lost.LIF > 0)).toBe(true);
  expect(party.every(({ source }) => sheet(source.id).fatigue > 0)).toBe(true);
  expect(sheet(bandit)).toEqual(template);
  expect(call('campaign.get', {}).now).toBe(now + viewFight(encounter, new Charts()).seconds());
  expect(call('campaign.check', {})).toEqual(SOUND);
}, 60_000);

test('a copy follows its template until the start, and uses up only its own copy of a Web', () => {
  const { call, add, npc, sheet } = sicarius();
  const [id, cultist] = [add('encounter', 'Rite'), npc('Cultist', { lost: { LIF: 150 } })];
  const webs = { w: { name: 'Ward', effects: { 'Omnis Vis: Summon': true }, HSR: 90 } };
  const charm = add('item', 'Charm', { placeId: cultist, sheets: { sicarius: { webs } } });
  const setMight = (MI) =>
    call('sheet.update', { ids: [cultist], system: 'sicarius', patch: { stats: { MI } } });
  const release = (combatant) =>
    call('encounter.move', { id, combatant, move: `web ${charm} w`, dice: [50] });
  call('combatant.add', { id, entryId: cultist, copies: 1 });
  setMight(90);
  call('encounter.start', { id });
  setMight(10);
  release(1);
  const [copy] = call('encounter.get', { id }).combatants;
  expect(copy).toMatchObject({
    sheet: { stats: { MI: 90 } },
    belongings: [{ sheet: { webs: { w: { chargesSpent: 1 } } } }],
  });
  expect(copy.sheet).toHaveProperty('lost', {});
  expect(sheet(charm).webs.w.chargesSpent).toBe(0);

  call('combatant.add', { id, entryId: cultist });
  call('combatant.remove', { id, combatant: 1 });
  release(2);
  expect(sheet(charm).webs.w.chargesSpent).toBe(1);
});

test('a named character needs stats to fight, and a blank foe is average', () => {
  const { call, add } = sicarius();
  const id = add('encounter', 'Scuffle');
  call('combatant.add', { id, name: 'Drunk' });
  call('encounter.start', { id });
  expect(viewFight(call('encounter.get', { id }), new Charts()).standing(1).pools[0].full).toBe(
    205,
  );
  expect(() => call('combatant.add', { id, entryId: add('npc', 'Ghost') })).toThrow(
    'Ghost has no MI.',
  );
});

test('the book’s climb: 51-75% of CC at a fast walk is −24, and a second failure running is a fall', () => {
  const { call, npc, perform, sheet } = sicarius();
  const id = npc('Climber', { load: 50, overrides: { 'rank.Climb': 74 } });
  const given = { feet: 100, pace: 'Fast walk' };
  const [{ now }, plan] = [
    call('campaign.get', {}),
    call('deed.plan', { deed: 'sicarius.climb', actorId: id, given }),
  ];
  expect(plan.figures.map(({ value }) => value)).toEqual([50, 12, 24]);
  expect(perform('climb', id, given, [50, 51, 51])).toContain('Falls from 12 feet');
  expect([sheet(id).fatigue, call('campaign.get', {}).now]).toEqual([72, now + 60]);
});

test('a swimmer who fails by more than EN goes under', () => {
  const { npc, perform, sheet } = sicarius();
  const id = npc('Swimmer', { overrides: { 'rank.Swim': 42 } });
  expect(perform('swim', id, { feet: 5 }, [90, 91, 17, 40])).toContain(
    'Covers 5 of 5 feet in 3 turns',
  );
  expect(sheet(id).lost.LIF).toBe(17);
});

test('torture wears down Resolve until the victim talks, and a failure by 100 kills', () => {
  const { npc, perform, sheet } = sicarius();
  const [torturer, victim] = [
    npc('Torturer', { overrides: { 'rank.Torture': 60 } }),
    npc('Victim'),
  ];
  const report = perform(
    'torture',
    torturer,
    { victim, sessions: 5 },
    [10, 40, 3, 8, 10, 67, 4, 2],
  );
  expect(report).toMatch(/Talks.*Has lost 10 RE/);
  expect(sheet(victim).lost.LIF).toBe(7);
  perform('torture', torturer, { victim }, [96, 65, 50]);
  expect(sheet(victim).lost.LIF).toBe(300);
});

test('brewing takes at least an hour, and a killing poison that is resisted still fells', () => {
  const { call, npc, perform, sheet } = sicarius();
  const id = npc('Brewer', { skills: { Poison: { bought: 50 } } });
  const { now } = call('campaign.get', {});
  expect(perform('brew', id, { poison: 'Adder venom' }, [20])).toContain('10 doses of Adder venom');
  expect(call('campaign.get', {}).now).toBe(now + 3600);
  perform('poisoned', id, { poison: 'Kingsleep' }, [5, 1, 80, 7]);
  expect(sheet(id)).toMatchObject({
    lost: { LIF: 80 },
    lasting: { poison: { until: now + 8 * 3600 } },
  });
});

test('a move that would leave a copy unreadable is refused', () => {
  const { call, add } = sicarius();
  const id = add('encounter', 'Overkill');
  call('combatant.add', { id, name: 'Dummy' });
  call('combatant.update', { id, combatant: 1, set: { sheet: { lost: { LIF: 999_999 } } } });
  call('encounter.start', { id });
  const hurt = () =>
    call('encounter.move', { id, combatant: 1, move: 'hurt', answers: { amount: 5 } });
  expect(hurt).toThrow('LIF must be a whole number');
  expect(call('encounter.get', { id }).status).toBe('running');
});

test('an encounter does not run while its rule system is off', () => {
  const { call, add } = sicarius();
  const id = add('encounter', 'Scuffle');
  call('combatant.add', { id, name: 'Drunk' });
  call('system.switch', { id: 'sicarius', on: false });
  expect(() => call('encounter.start', { id })).toThrow('a rule system that is switched off');
});

test('tactics and morale are kept, and a new number of foes is one step that gives the fight that was simulated', () => {
  const { call, restart } = testCampaign(fillSample);
  const { id } = call('search', { text: 'Ambush at the ford' })[0];
  const get = () => call('encounter.get', { id });
  call('encounter.conduct', { id, side: 'Party', set: { tactics: 'focus' } });
  call('encounter.conduct', { id, side: 'Party', set: { morale: 'shaky' } });
  restart();
  expect(get().sides).toContainEqual({ side: 'Party', tactics: 'focus', morale: 'shaky' });
  expect(() => call('encounter.conduct', { id, side: 'Nobody', set: {} })).toThrow('no side named');
  expect(() => call('encounter.conduct', { id, side: 'Party', set: { tactics: 'x' } })).toThrow(
    'no tactics named',
  );

  const before = get();
  const combatant = before.combatants.find(({ name }) => name === 'Ford bandit 1').id;
  const unnamed = ({ combatants }) => combatants.map((one) => omit(one, ['id', 'name']));
  for (const copies of [2, 7]) {
    call('combatant.setCount', { id, combatant, copies });
    expect(unnamed(get())).toEqual(
      unnamed(variedEncounter(before, combatant, copies, new Charts())),
    );
    expect(get().combatants.map(({ name }) => name)).toContain(`Ford bandit ${copies}`);
    call('history.undo', {});
    expect(get()).toEqual(before);
  }
  expect(() => call('combatant.setCount', { id, combatant, copies: 200 })).toThrow('at most 200');
  expect(() => call('combatant.setCount', { id, combatant: 1, copies: 2 })).toThrow('only one');
  call('encounter.start', { id });
  expect(() => call('combatant.setCount', { id, combatant, copies: 2 })).toThrow('has started');
});
