import type { Database } from 'better-sqlite3';
import { systemOf } from '#shared/ownSystems/testing.ts';

const HIDDEN = "visibility = 'hidden'";
const hiddenEntry = (column: string) => `${column} IN (SELECT id FROM entries WHERE ${HIDDEN})`;
const OF_HIDDEN = hiddenEntry('entry_id');

const mark = (table: string, column: string, where = 'TRUE') =>
  `UPDATE ${table} SET ${column} = ${column} || ' CANARY' WHERE ${where};`;
const addSecret = (table: string, column: string) =>
  `UPDATE ${table} SET ${column} = ${column} || ' %%CANARY%%' || char(10, 10) || '> [!secret] CANARY';`;

const TYPED = [
  { id: 'motto', label: 'Motto', type: 'text' },
  { id: 'foe', label: 'Foe', type: 'link' },
];
const OWN_SYSTEM = systemOf(
  { motto: TYPED[0], foe: TYPED[1], deeds: { type: 'list', columns: TYPED } },
  { for: ['character', 'item', 'place'] },
);
OWN_SYSTEM.sheets[0]?.sections.push({
  title: 'CANARY',
  secret: true,
  fields: [{ id: 'doom', label: 'CANARY', type: 'text' }],
});
/** A secret inside a text, and a link to a hidden entry. */
const OPEN_VALUES = `'motto', 'Onward %%CANARY%%',
  'foe', json_object('entry', (SELECT min(id) FROM entries WHERE ${HIDDEN}))`;

const MARKERS = [
  mark('campaign', 'name'),
  mark('entries', 'name', HIDDEN),
  `UPDATE entries SET aliases = '["CANARY"]', tags = '["CANARY"]';`,
  // A revealed folder inside a hidden one holds every entry that has no folder.
  `INSERT INTO folders (name) VALUES ('Secrets');
   INSERT INTO folders (name, parent_id, visibility) VALUES ('Lore', last_insert_rowid(), 'players');
   UPDATE entries SET folder_id = last_insert_rowid() WHERE folder_id IS NULL;`,
  mark('folders', 'name', HIDDEN),
  mark('bodies', 'text', OF_HIDDEN),
  mark('fields', 'name', `${HIDDEN} OR ${OF_HIDDEN}`),
  mark('fields', 'value', `${HIDDEN} OR ${OF_HIDDEN}`),
  mark('levels', 'reason'),
  mark('relations', 'note', `${HIDDEN} OR ${OF_HIDDEN}`),
  mark('pins', 'label', `${HIDDEN} OR ${OF_HIDDEN}`),
  // Each map gets a hidden layer, which holds a pin that is itself revealed.
  `INSERT INTO map_layers (entry_id, name) SELECT id, 'CANARY' FROM entries WHERE kind = 'map';
   INSERT INTO pins (entry_id, layer_id, x, y, label, note, visibility)
     SELECT entry_id, id, 0.5, 0.5, 'CANARY', 'CANARY', 'players' FROM map_layers;`,
  mark('board_cards', 'text', OF_HIDDEN),
  mark('board_arrows', 'label', OF_HIDDEN),
  `UPDATE board_cards SET extra = '{"note":"CANARY"}';`,
  mark('events', 'name', HIDDEN),
  mark('plot_lines', 'text', HIDDEN),
  mark('plot_lines', 'notes'),
  mark('game_sessions', 'recap', OF_HIDDEN),
  mark('roll_rows', 'text'),
  mark('templates', 'body'),
  mark('quick_notes', 'text'),
  mark('log_lines', 'text'),
  mark('log_lines', 'detail'),
  mark('reports', 'label'),
  mark('report_notes', 'text'),
  mark('combatants', 'name', `concealed OR ${OF_HIDDEN} OR ${hiddenEntry('source_id')}`),
  mark('combatants', 'side'),
  mark('encounter_lines', 'text'),
  mark('dice_rolls', 'formula'),
  // What players do not know the numbers of, they know nothing of from its sheets.
  `UPDATE sheets SET data = json_set(data, '$.background', 'CANARY') WHERE system = 'sicarius'
   AND entry_id IN (SELECT id FROM entries WHERE kind = 'npc');`,
  `UPDATE sheets SET data = replace(data, '"description":"', '"description":"CANARY ');`,
  `INSERT INTO own_systems (id, definition) VALUES ('tide', '${JSON.stringify(OWN_SYSTEM)}');
   INSERT INTO sheets (entry_id, system, data)
   SELECT id, 'tide', json_object('values', json_object('doom', 'CANARY', ${OPEN_VALUES}),
     'lists', json_object('deeds', json_object('first', json_object('order', 1, ${OPEN_VALUES}))),
     'spent', json_object(), 'overrides', json_object(), 'conditions', json_object(), 'gives', json_object())
   FROM entries WHERE kind IN ('npc', 'pc', 'item', 'place');
   UPDATE sheets SET data = json_set(data, '$.values.motto', 'CANARY') WHERE system = 'tide'
   AND entry_id IN (SELECT id FROM entries WHERE kind = 'npc');`,
  ...(
    [
      ['bodies', 'text'],
      ['fields', 'value'],
      ['relations', 'note'],
      ['pins', 'note'],
      ['board_cards', 'text'],
      ['board_arrows', 'label'],
      ['events', 'notes'],
      ['plot_lines', 'text'],
      ['game_sessions', 'recap'],
    ] as const
  ).map(([table, column]) => addSecret(table, column)),
];

/** Writes the word CANARY into every secret of a campaign. Reindex it afterwards. */
export function plantMarkers(database: Database) {
  database.exec(MARKERS.join(''));
}
