// Makes a likely input for any writing command from its schema, so that a new command is tried unasked.
import { z } from 'zod';
import { campaignCalendar } from '#electron/core/settings/calendars.ts';
import { folderOf, picture } from '#electron/transfer/testing.ts';
import { commandTable } from '#electron/core/commands.ts';
import type { Dice } from '#shared/rules/dice/random.ts';
import { findMode } from '#shared/rules/encounter/modes.ts';
import { Charts } from '#shared/rules/chart.ts';
import { allCharts, allSystems } from '#shared/rules/loadedSystems.ts';
import { FEATURES } from '#electron/host/features.ts';
import '#shared/rules/systems/testing.ts';
import { STARTERS } from '#shared/ownSystems/starters/index.ts';

const { commands } = commandTable(FEATURES);

const WORDS = [
  'Ash',
  'Éowyr',
  "Kael'thar",
  '竜王',
  '12',
  '__proto__',
  'constructor',
  'a.b',
  '{"a":1}',
  '2d6',
  'See [[#3]] and [[Vael]]. %%Hush%%',
  '😀 "x" \\',
  'member',
];

/** What `id` stands for, by command or by the first part of its name. Any other id is an entry's. */
const ID_OF = {
  history: 'id FROM steps',
  field: 'id FROM fields',
  event: 'id FROM events',
  pin: 'id FROM pins',
  layer: 'id FROM map_layers',
  sketch: 'id FROM map_sketches',
  wall: 'id FROM map_walls',
  rank: 'id FROM ranks',
  plotLine: 'id FROM plot_lines',
  version: 'id FROM versions',
  template: 'id FROM templates',
  ledger: 'id FROM levels',
  move: 'id FROM level_moves',
  dice: 'id FROM dice_rolls',
  'log.remove': 'id FROM log_lines',
  'stage.rollTable': 'entry_id FROM roll_rows',
  quickNote: 'id FROM quick_notes',
  'rolls.updateRow': 'id FROM roll_rows',
  'rolls.removeRow': 'id FROM roll_rows',
  'screen.showClue': 'id FROM plot_lines',
  encounter: 'entry_id FROM combatants',
  combatant: 'entry_id FROM combatants',
};

export function inputMaker({ call, store }, dice: Dice) {
  const pick = (items) => items[dice.roll(items.length || 1) - 1];
  const any = (sql: string) => pick(store.rows(`SELECT ${sql}`)) ?? {};
  const anyValue = (sql: string) => pick(store.values(`SELECT ${sql}`));
  /** Every kind is as likely as any other, or maps and quests would hardly ever come up. */
  const entry = () =>
    anyValue(`id FROM entries WHERE kind = '${anyValue('DISTINCT kind FROM entries')}'`);

  function value(schema, key: string, name: string) {
    const options = schema.anyOf ?? schema.oneOf;
    if (options) return value(pick(options), key, name);
    if ('const' in schema) return schema.const;
    if (schema.enum) return pick(schema.enum);
    const type = pick([schema.type].flat());
    if (type === 'object') {
      const wanted = Object.entries(schema.properties ?? {}).filter(
        ([part]) => schema.required?.includes(part) || (part !== 'base' && dice.roll(2) === 1),
      );
      return Object.fromEntries(wanted.map(([part, of]) => [part, value(of, part, name)]));
    }
    if (type === 'array')
      return Array.from({ length: dice.roll(2) }, () => value(schema.items || {}, key, name));
    if (type === 'boolean') return dice.roll(2) === 1;
    if (type === 'null') return null;
    if (type === 'number') return dice.roll(100) / 100;
    if (type === 'string') {
      if (key === 'base64') return picture(dice.roll(5)).toString('base64');
      return key === 'system' ? pick(allSystems()).id : pick(WORDS);
    }
    const ids = key === 'id' && (ID_OF[name] ?? ID_OF[name.split('.')[0]]);
    if (ids) return anyValue(ids);
    if (/^ids?$|Ids?$/.test(key)) return entry();
    if (['at', 'now', 'until'].includes(key))
      return anyValue('now FROM campaign') + dice.between(-1e7, 1e7);
    const low = Math.max(schema.minimum ?? 0, -3);
    return Math.min(dice.between(low, low + 9), schema.maximum ?? Infinity);
  }

  const relation = () => any('entry_id AS entryId, type, other_id AS otherId FROM relations');
  const onDisk = () => ({
    name: pick(WORDS),
    path: `${folderOf({ content: picture(dice.roll(5)) })}/content`,
  });
  const ownSystem = () => pick(call('ownSystem.list', {})) ?? STARTERS.d20;
  const ownRow = () => any('chart, row_name AS row FROM chart_rows');
  function shippedRow() {
    const chart = pick(allCharts());
    return { chart: chart.id, row: pick([...chart.rows.keys()]) };
  }
  function finding() {
    const check = pick(call('audit.list', {}).checks)?.name;
    const found = pick(call('audit.list', { check }).findings);
    return { check, finding: { entryId: found?.entry.id, text: found?.text } };
  }
  function move() {
    const encounter = call('encounter.get', { id: pick(call('encounter.running', {}))?.id });
    const fight = findMode(encounter.mode).open(encounter, { charts: new Charts() });
    const combatant = fight.acting();
    const made = combatant && pick(fight.moves(combatant));
    return { id: encounter.id, combatant, move: made?.id, answers: {}, dice: [] };
  }

  /** The parts of an input that no schema can tell. */
  const KNOWN = {
    'sheet.update': () => ({
      system: 'sicarius',
      patch: pick([
        { stats: { MI: dice.roll(100) } },
        { skills: { [pick(WORDS)]: { bought: 30 } } },
      ]),
    }),
    'npc.add': () => ({
      system: 'sicarius',
      people: [{ entry: { kind: 'npc', name: pick(WORDS) }, spells: ['Old Friend'] }],
    }),
    'npc.fillIn': () => ({
      system: 'sicarius',
      id: anyValue("id FROM entries WHERE kind = 'npc'"),
    }),
    'npc.addToFight': () => ({ id: anyValue(ID_OF.encounter), species: pick(['Wolf', 'Human']) }),
    'band.add': () => ({ placeId: anyValue("id FROM entries WHERE kind = 'place'") }),
    'calendar.update': () => {
      const { definition } = campaignCalendar(store);
      const months = definition.months.map((month) => ({ ...month, days: dice.between(20, 31) }));
      return { realmId: null, definition: { ...definition, months }, today: undefined };
    },
    'rolls.update': () => ({ set: { formula: `1d${dice.roll(20)}` } }),
    'relation.update': relation,
    'relation.reverse': relation,
    'relation.remove': () => {
      const { entryId, ...rest } = relation();
      return { ...rest, ids: [entryId] };
    },
    'rank.remove': () => ({ heirId: pick([undefined, anyValue('id FROM ranks')]) }),
    'cast.remove': () => {
      const { id, member } = any('entry_id AS id, member_id AS member FROM cast_members');
      return { id, memberIds: [member] };
    },
    'link.mention': () => {
      const id = entry();
      return { id, inId: pick(call('link.mentions', { id }).entries)?.id };
    },
    'move.add': () => ({
      realmId: anyValue('entry_id FROM levels'),
      cause: pick([
        any("id AS lineId FROM plot_lines WHERE type IN ('step', 'clock')"),
        any("id AS questId, 'done' AS end FROM entries WHERE kind = 'quest'"),
        any('id AS eventId FROM events'),
      ]),
    }),
    'fog.mark': () => ({
      mapId: anyValue("id FROM entries WHERE kind = 'map'"),
      covers: dice.roll(2) === 1,
      area: [[0, 1, 2].map((step) => ({ x: step / 4, y: dice.roll(9) / 10 }))],
    }),
    'fog.revealSeen': () => ({
      mapId: anyValue("id FROM entries WHERE kind = 'map'"),
      from: [{ x: 0.5, y: dice.roll(9) / 10 }],
    }),
    'layer.add': () => ({ mapId: anyValue("id FROM entries WHERE kind = 'map'") }),
    'sketch.add': () => ({
      ...any('entry_id AS mapId, id AS layerId FROM map_layers'),
      points: [0, 1].map((x) => ({ x, y: dice.roll(9) / 10 })),
    }),
    'wall.add': () => ({
      mapId: anyValue("id FROM entries WHERE kind = 'map'"),
      points: [0, 1, 2].map((step) => ({ x: step / 4, y: dice.roll(9) / 10 })),
    }),
    'view.remove': () => any('list, name FROM views'),
    'encounter.move': move,
    'token.move': () => ({
      ...any(`entry_id AS id, number AS combatant
        FROM combatants JOIN encounters USING (entry_id) WHERE map_id IS NOT NULL`),
      to: { x: dice.roll(9) / 10, y: dice.roll(9) / 10 },
      free: dice.roll(2) === 1,
    }),
    'encounter.conduct': () => ({
      ...any('entry_id AS id, side FROM combatants'),
      set: { morale: pick(['steady', 'shaky']) },
    }),
    'combatant.setCount': () => ({
      ...any('entry_id AS id, number AS combatant FROM combatants WHERE copy = 1'),
      copies: dice.roll(6),
    }),
    'block.fight': () => ({ source: 'creatures:\n  - 2: Rat', index: 0 }),
    'board.color': () => {
      const { id, card } = any('entry_id AS id, id AS card FROM board_cards');
      return { id, cardIds: [card], arrowIds: [], color: '1' };
    },
    'query.tick': () => any("entry_id AS entryId, 0 AS line FROM bodies WHERE text = '- [ ] Ask'"),
    'dice.roll': () => ({ formula: pick(['3d6', 'd100 <= @MI']) }),
    'system.switch': () => ({ id: pick(allSystems()).id }),
    'ownSystem.save': () => ({ definition: { ...ownSystem(), name: pick(WORDS) } }),
    'ownSystem.rename': () => ({
      id: ownSystem().id,
      ...pick([
        { sheet: 'creature', field: 'str' },
        { sheet: 'person', field: 'skills' },
      ]),
      column: undefined,
      name: `name${dice.roll(9)}`,
    }),
    'ownSystem.edit': () => ({
      id: ownSystem().id,
      steps: [{ do: 'set', at: ['sheets', 0, 'label'], value: pick(WORDS) }],
    }),
    'ownSystem.remove': () => ({ id: ownSystem().id }),
    'ownSystem.giveSheet': () => {
      const { id, sheets } = ownSystem();
      return { id, sheet: sheets[0].id, ids: [anyValue("id FROM entries WHERE kind = 'npc'")] };
    },
    'ownSystem.load': () => ({ text: JSON.stringify(pick(Object.values(STARTERS))) }),
    'chart.set': () => {
      const row = shippedRow();
      return { ...row, column: pick(allCharts().find(({ id }) => id === row.chart).columns) };
    },
    'chart.addRow': () => {
      const { chart, row } = shippedRow();
      return { chart, copyOf: row };
    },
    'chart.renameRow': () => pick([ownRow, shippedRow])(),
    'chart.removeRow': () => pick([ownRow, shippedRow])(),
    'chart.deleteRow': ownRow,
    'chart.reset': () => ({ chart: pick([undefined, anyValue('chart FROM chart_edits')]) }),
    'chart.import': () =>
      JSON.parse(JSON.stringify(call('chart.export', {})).replaceAll(/"name":"/g, '$&New ')),
    'audit.fix': finding,
    'audit.accept': finding,
    'audit.ignore': () => ({ check: finding().check }),
    'deed.perform': () => {
      const actorId = entry();
      return { actorId, deed: pick(call('deed.list', { actorId }))?.id, rolls: [] };
    },
    'clock.advance': () => ({ to: undefined, seconds: dice.roll(3 * 86_400) }),
    'chronicle.settle': () => ({ ids: [anyValue('id FROM report_notes WHERE decision NOT NULL')] }),
    'file.addFrom': () => ({ files: [onDisk(), onDisk()] }),
    'file.replace': onDisk,
    'transfer.import': () => ({
      source: folderOf({ [`${dice.roll(3)}.md`]: pick(WORDS), 'Index.md': '[[1]] [[2]]' }),
      encoding: undefined,
      mapping: undefined,
    }),
  };

  const schemas = new Map();
  return (name: string) => {
    if (!schemas.has(name))
      schemas.set(
        name,
        z.toJSONSchema(commands[name].input(), { io: 'input', unrepresentable: 'any' }),
      );
    return JSON.parse(
      JSON.stringify({ ...value(schemas.get(name), '', name), ...KNOWN[name]?.() }),
    );
  };
}
