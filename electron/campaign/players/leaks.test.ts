import { expect, test } from 'vitest';
import { commands } from '../../../shared/contract/index.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { YEAR } from '../../../shared/rules/calendar/date.ts';
import { fillSample } from '../sample/fill.ts';
import { testCampaign } from '../testing.ts';

const HIDDEN = "visibility = 'hidden'";
const OF_HIDDEN = `entry_id IN (SELECT id FROM entries WHERE ${HIDDEN})`;
const mark = (table, column, where = 'TRUE') =>
  `UPDATE ${table} SET ${column} = ${column} || ' CANARY' WHERE ${where};`;
const addSecret = (table, column) =>
  `UPDATE ${table} SET ${column} = ${column} || ' %%CANARY%%' || char(10, 10) || '> [!secret] CANARY';`;

const PLANT_MARKERS = [
  mark('entries', 'name', HIDDEN),
  `UPDATE entries SET aliases = '["CANARY"]', tags = '["CANARY"]';`,
  mark('bodies', 'text', OF_HIDDEN),
  mark('fields', 'name', `${HIDDEN} OR ${OF_HIDDEN}`),
  mark('levels', 'reason'),
  mark('relations', 'note', `${HIDDEN} OR ${OF_HIDDEN}`),
  mark('pins', 'label', `${HIDDEN} OR ${OF_HIDDEN}`),
  mark('events', 'name', HIDDEN),
  mark('plot_lines', 'text', HIDDEN),
  mark('plot_lines', 'notes'),
  mark('game_sessions', 'recap', OF_HIDDEN),
  mark('roll_rows', 'text'),
  ...[
    ['bodies', 'text'],
    ['fields', 'value'],
    ['relations', 'note'],
    ['pins', 'note'],
    ['events', 'notes'],
    ['plot_lines', 'text'],
    ['game_sessions', 'recap'],
  ].map(([table, column]) => addSecret(table, column)),
].join('');

test('with a marker in every secret of the sample, no command for players gives one out', () => {
  const { call, dispatch, withDatabase } = testCampaign(fillSample);
  withDatabase((database) => database.exec(PLANT_MARKERS));
  call('campaign.reindex', {});
  const { now } = call('campaign.get', {});
  const range = { from: now - YEAR / 12, to: now + YEAR / 12 };
  const entries = withDatabase((database) =>
    database.prepare('SELECT id, picture FROM entries').all(),
  );
  const inputs = [
    {},
    { text: 'canary' },
    range,
    { range },
    { range, lane: 'events' },
    ...entries.flatMap(({ id, picture }) => [
      { id },
      { aboutId: id },
      { entryId: id, hash: picture ?? '' },
    ]),
  ];

  const answered = new Set();
  const names = Object.keys(commands).filter((name) => name.startsWith('players.'));
  for (const name of names) {
    for (const input of inputs) {
      let said;
      try {
        said = JSON.stringify(dispatch(name, input));
        answered.add(name);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        said = error.message;
      }
      expect(`${name}: ${said}`).not.toContain('CANARY');
    }
  }
  expect([...answered]).toEqual(names);
  expect(call('players.search', { text: 'canary' }).total).toBe(0);
  expect(call('roster.export', { players: true }).csv).not.toContain('CANARY');
});
