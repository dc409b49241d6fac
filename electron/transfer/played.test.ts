// A campaign in the middle of play has rows that a fresh one lacks: logs, wounds, a running fight.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Refusal } from '#shared/refusal.ts';
import { fillSample } from '#electron/sample/fill.ts';
import { transferring } from './testing.ts';

const effects = { 'Omnis Vis: Summon': true };
const stats = { MI: 50, EN: 50, AG: 60, DX: 50, IN: 50, RE: 50, SP: 99, PE: 50, LU: 50, MAS: 50 };

/** A mage and her copy, each halfway through a spell. Ids start high, so that a stale one shows. */
function duel() {
  const campaign = transferring();
  const { add, call, withDatabase } = campaign;
  withDatabase((database) =>
    database.exec("INSERT INTO sqlite_sequence VALUES ('entries', 7654000)"),
  );
  const design = { effects, use: 'damage', foundation: { 'V2 Verse': 2 } };
  const bolt = add('spell', 'Bolt', { sheets: { sicarius: design } });
  const sheet = { stats, skills: { 'Omnis Vis': { bought: 90 } }, spells: { [bolt]: {} } };
  const mage = add('pc', 'Mage', { sheets: { sicarius: sheet } });
  const webs = { w: { name: 'Spark', effects, HSR: 90, spellId: bolt } };
  add('item', 'Wand', { placeId: mage, sheets: { sicarius: { webs } } });
  const id = add('encounter', 'Duel');
  call('combatant.add', { id, entryId: mage });
  call('combatant.add', { id, entryId: mage, copies: 1 });
  call('encounter.start', { id });
  for (let casts = 0; casts < 2; casts += 1) moveNext(campaign, id, `cast ${bolt}`);
  call('dice.roll', { formula: '1d20 >= 3', ids: [mage] });
  call('chart.addRow', { chart: 'sicarius.weapons', name: 'Ladle' });
  return campaign;
}

function moveNext({ call }, id, move) {
  call('encounter.move', { id, combatant: call('encounter.get', { id }).state.acting, move });
}

test.each(['json', 'markdown'])('by %s, a fight goes on under other ids', async (format) => {
  const copy = transferring();
  copy.add('note', 'Here first');
  await copy.load(await duel().save(format));
  expect(JSON.stringify(copy.contents().combatants)).not.toMatch(/7654\d{3}/);
  const { id } = copy.find('Duel');
  for (let casts = 0; casts < 2; casts += 1) moveNext(copy, id, 'finishCasting');
  expect(copy.call('encounter.log', { id }).lines.map(({ text }) => text)).toEqual(
    expect.arrayContaining(['Mage casts Bolt.', 'Mage 1 casts Bolt.']),
  );
});

test.each(['json', 'markdown'])(
  'by %s, the sample comes back after a night of play',
  async (format) => {
    const [sample, copy] = [transferring(fillSample), transferring()];
    const { call, contents } = sample;
    const tried = new Set();
    for (const { id: actorId, kind } of contents().entries) {
      if (kind === 'encounter' && call('encounter.get', { id: actorId }).status === 'prepared')
        call('encounter.start', { id: actorId });
      for (const { id: deed } of call('deed.list', { actorId })) {
        if (tried.has(deed)) continue;
        try {
          call('deed.perform', { deed, actorId, seed: 3 });
          tried.add(deed);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
      }
    }
    expect(tried.size).toBeGreaterThan(30);
    call('clock.advance', { seconds: 200_000 });
    await copy.load(await sample.save(format));
    expect(copy.contents()).toEqual(contents());
  },
);

test('an older export reveals no roll that has been hidden, and reopens no decision', async () => {
  const { call, save, load, withDatabase, contents } = transferring();
  const { id } = call('dice.roll', { formula: '1d6' });
  call('clock.advance', { seconds: 60 });
  withDatabase((database) =>
    database.exec(
      "INSERT INTO report_notes VALUES (99, 1, NULL, 0, 'Choose.', NULL, 'open', NULL)",
    ),
  );
  call('entry.create', { entries: [{ kind: 'note', name: 'Any' }] });
  const out = await save('json');
  call('dice.update', { id, set: { hidden: true } });
  call('chronicle.settle', { ids: [99], settled: true });
  const before = contents();
  await load(out);
  expect(contents()).toEqual(before);
});

test('a pack says which rule systems its sheets need', async () => {
  const sample = transferring(fillSample);
  const pack = await sample.save('json', { ids: [sample.find('Slag Sphinx').id] });
  expect((await transferring().load(pack)).warnings).toContain(
    'Sheets are out of sight until you switch on their rule system: Anima.',
  );
});

test.each([
  ['encounters', { mode: 'chess' }],
  ['encounters', { state: '{' }],
  ['encounters', { state: { reactions: 7 } }],
  ['encounters', { started_at: 9e15 }],
  ['combatants', { live: 'null' }],
  ['combatants', { live: { own: { at: 'far' } } }],
  ['combatants', { live: { sheet: { stats: 7 } } }],
  ['combatants', { live: { belongings: [{ id: 1, kind: 'item', name: '', sheet: { webs: 7 } }] } }],
  ['combatants', { prepared: [] }],
  ['combatants', { prepared: { sheet: { stats: { MI: 'strong' } } } }],
  ['encounter_lines', { figures: [7] }],
  ['dice_rolls', { results: 'six' }],
  ['chart_rows', { former_names: {} }],
  ['sheets', { system: 'plain', data: { hitPoints: 'many' } }],
])('an export with a bad row of %s, %j, is refused by that row', async (table, cells) => {
  const file = JSON.parse(readFileSync(await duel().save('json'), 'utf8'));
  Object.assign(file.tables[table][0], cells);
  await expect(transferring().load({ 'a.json': file })).rejects.toThrow(`Row 1 of "${table}"`);
});

test('a change to what a foe’s template has since lost goes unused, and is reported', async () => {
  const { add, call, save } = transferring();
  const entryId = add('npc', 'Wolf', {
    sheets: { sicarius: { form: { name: 'Man', percent: 50 } } },
  });
  const id = add('encounter', 'Hunt');
  call('combatant.add', { id, entryId, copies: 1 });
  const sheet = { stats: { MI: 70 }, form: { percent: 60 } };
  call('combatant.update', { id, combatant: 1, set: { sheet } });
  const warnings = async () => (await transferring().load(await save('json'))).warnings.join();
  expect(await warnings()).not.toContain('unused');

  call('sheet.update', { ids: [entryId], system: 'sicarius', patch: { form: null } });
  expect(call('encounter.get', { id }).combatants[0].sheet.stats.MI).toBe(70);
  expect(await warnings()).toContain('go unused: Wolf 1 (form)');
});

test('an export is refused that has a house rule that its chart cannot hold', async () => {
  const cell = { chart: 'sicarius.weapons', row_name: 'Sword', column_name: 'PB', value: 'sharp' };
  const file = { format: 'arbiter', version: 1, whole: true, tables: { chart_edits: [cell] } };
  await expect(transferring().load({ 'a.json': file })).rejects.toThrow(/"chart_edits": PB in/);
});
