import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { backupFolderOf } from '#electron/features/backups/testing.ts';
import { Campaign } from '#electron/core/campaign.ts';
import { scratchFolder } from '#electron/testing.ts';
import { OpenCampaign } from './openCampaign.ts';
import { FEATURES } from './features.ts';

let time = 1_800_000_000_000;
const wallClock = () => (time += 100);
const add = (name) => ({ command: 'entry.create', input: { entries: [{ kind: 'note', name }] } });
const type = (body, run = 'typing') => ({
  command: 'entry.update',
  input: { id: 1, set: { body } },
  run,
});
const UNDO = { command: 'history.undo', input: {} };

function newFile() {
  const file = join(scratchFolder(), 'Salt.arbiter');
  Campaign.create(file, FEATURES, 'Salt', (campaign) => campaign.dispatch(add('Ash')));
  return file;
}

function fromOutside(file, requests) {
  const other = Campaign.open(file, FEATURES, { wallClock });
  for (const request of requests) other.dispatch(request);
  other.close();
}

function opened(requests) {
  const open = new OpenCampaign(newFile(), { wallClock, onChange() {} });
  onTestFinished(() => open.close());
  for (const request of requests) open.dispatch(request);
  return open;
}

/** Copies the file, lets each side go on, and writes the copy over the file. */
function overwrite(open, mine, theirs) {
  const copy = `${open.file}.copy`;
  writeFileSync(copy, readFileSync(open.file));
  for (const request of mine) open.dispatch(request);
  fromOutside(copy, theirs);
  writeFileSync(open.file, readFileSync(copy));
  open.tend();
}

describe.skipIf(process.platform === 'win32')('a file that is overwritten where it lies', () => {
  test.each([
    ['an earlier copy', [add('Mine')], []],
    ['a copy from earlier in a run of typing', [type('the duke lies')], []],
    ['a copy with as many other changes', [add('Mine')], [add('Theirs')]],
    ['a copy with more changes', [type('a', 'mine')], [add('Theirs'), type('b', 'theirs')]],
  ])('by %s is told of, and its last backup is spared', (_, mine, theirs) => {
    const open = opened([type('the duke')]);
    open.backups.backUpNow('working');
    overwrite(open, mine, theirs);
    expect(open.trouble.message).toContain('was overwritten while it was open');
    expect(backupFolderOf(open.file)).toEqual([['replacement', ['Ash']]]);
  });

  test('by another campaign is told of', () => {
    const open = opened([]);
    const other = newFile();
    fromOutside(other, [add('Theirs')]);
    writeFileSync(open.file, readFileSync(other));
    open.tend();
    expect(open.trouble.message).toMatch(/overwritten.*have no backup/);
  });

  test('by a later copy has lost nothing, and needs no notice', () => {
    const open = opened([add('Mine')]);
    overwrite(open, [], [add('Theirs')]);
    expect(open.trouble).toBeUndefined();
  });
});

test.each([
  ['a new step', [add('Theirs')]],
  ['an undo', [UNDO]],
  ['a step after an undo', [UNDO, add('Theirs')]],
  ['typing that goes on', [type('the duke lies')]],
  ['typing that is then undone', [type('the duke lies'), UNDO]],
  ['typing that is taken back', [type('')]],
])('%s from outside is no overwriting', (_, requests) => {
  const open = opened([type('the duke')]);
  fromOutside(open.file, requests);
  open.tend();
  expect(open.trouble).toBeUndefined();
});
