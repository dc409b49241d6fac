import { expect, test } from 'vitest';
import { commandTable } from '#electron/core/commands.ts';
import { DOCUMENTS } from '#shared/features/print/documents.ts';
import { Refusal } from '#shared/refusal.ts';
import { YEAR } from '#shared/rules/calendar/units.ts';
import { fillSample } from '#electron/sample/fill.ts';
import { testCampaign } from '#electron/testing.ts';
import { plantMarkers } from './testing.ts';
import { FEATURES } from '#electron/host/features.ts';

const { commands } = commandTable(FEATURES);

function markedSample() {
  const campaign = testCampaign(fillSample);
  for (const visibility of ['hidden', 'players']) {
    const id = campaign.call('file.add', { name: `${visibility}.pdf`, base64: btoa(visibility) });
    campaign.call('entry.reveal', { ids: [id], visibility });
  }
  const entries = campaign.withDatabase((database) => {
    plantMarkers(database);
    return database.prepare('SELECT id, kind, picture, visibility FROM entries').all();
  });
  campaign.call('campaign.reindex', {});
  return { ...campaign, entries };
}

test('with a marker in every secret of the sample, no command for players gives one out', async () => {
  const { call, dispatch, entries } = markedSample();
  const { now } = call('campaign.get', {});
  const range = { from: now - YEAR / 12, to: now + YEAR / 12 };
  call('screen.show', { id: entries.find(({ picture }) => picture).id, pictureOnly: true });
  const inputs = [
    {},
    { text: 'canary' },
    range,
    { range },
    { range, lane: 'events' },
    ...entries.flatMap(({ id, picture }) => [{ id }, { aboutId: id }, { hash: picture ?? '' }]),
  ];
  const orders = Object.keys(DOCUMENTS).flatMap((document) =>
    entries.map(({ id }) => ({ document, ids: [id] })),
  );

  const answered = new Set();
  const names = Object.keys(commands).filter((name) => name.startsWith('players.'));
  for (const name of names) {
    if (name === 'players.screenTile')
      call('screen.show', {
        id: entries.find(({ kind, visibility }) => kind === 'map' && visibility === 'players').id,
      });
    for (const input of name === 'players.document' ? orders : inputs) {
      let said;
      try {
        said = JSON.stringify(await dispatch(name, input));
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
});

test("among those secrets are a sheet's of the campaign's own system, whose open part players do get", () => {
  const { call, entries } = markedSample();
  const ids = entries.filter(({ kind }) => kind === 'pc').map(({ id }) => id);
  call('entry.reveal', { ids: ids.slice(0, 1), visibility: 'players' });
  const printed = (command) =>
    JSON.stringify(call(command, { document: 'sheets', ids: ids.slice(0, 1) }));
  expect(printed('print.document')).toMatch(/"label":"CANARY"/);
  expect(printed('players.document')).toContain('Onward');
});

test('nor does the player screen, whatever is put on it and whichever fight is running', () => {
  const { call, entries } = markedSample();
  call('dice.roll', {
    formula: '1d6',
    ids: [entries.find(({ kind, visibility }) => kind === 'npc' && visibility === 'hidden').id],
  });
  call('screen.keep', { fixture: 'roll', shown: true });
  const screen = () => JSON.stringify(call('players.screen', {}));
  for (const { id, kind, picture, visibility } of entries) {
    if (kind === 'encounter' && call('encounter.get', { id }).status === 'prepared')
      call('encounter.start', { id });
    else if (visibility === 'players') call('screen.show', { id });
    else if (picture) call('screen.show', { id, pictureOnly: true });
    expect(screen()).not.toContain('CANARY');
  }
});

test('a sheet whose numbers players know names nobody whom they do not, in any rule system', () => {
  const { call, withDatabase } = testCampaign(fillSample);
  const entries = withDatabase((database) =>
    database.prepare('SELECT id, kind, name FROM entries').all(),
  );
  const [people, things] = [['npc', 'pc'], ['item']].map((kinds) =>
    entries.filter(({ kind }) => kinds.includes(kind)),
  );
  call('entry.reveal', { ids: people.map(({ id }) => id), visibility: 'hidden' });
  const ids = things.map(({ id }) => id);
  call('entry.reveal', { ids, visibility: 'players' });
  for (const id of ids) call('print.revealNumbers', { id, visibility: 'players' });

  const named = (command) => {
    const [{ profiles }] = call(command, { document: 'sheets', ids }).parts;
    const sheets = JSON.stringify(profiles.map((profile) => profile.sheets));
    return people.filter(({ name }) => sheets.includes(name));
  };
  expect(named('print.document')).not.toEqual([]);
  expect(named('players.document')).toEqual([]);
});
