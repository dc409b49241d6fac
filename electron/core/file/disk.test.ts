import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { backUp } from './backups/take.ts';
import { Campaign } from '../campaign.ts';
import { scratchFolder, testCampaign } from '#electron/testing.ts';
import { visit } from './connect.ts';
import { renameFile } from './disk.ts';
import { FEATURES } from '#electron/host/features.ts';

vi.mock('node:fs', { spy: true });

const failWith = (code) => () => {
  throw Object.assign(new Error(code), { code });
};
const onWindows = () => vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');

beforeEach(() => void vi.spyOn(Atomics, 'wait').mockReturnValue('timed-out'));
afterEach(() => {
  vi.resetAllMocks();
  vi.restoreAllMocks();
});

test('a campaign can be made in a folder that refuses `mkdir`, as the root of a drive does', () => {
  const file = join(scratchFolder(), 'root.arbiter');
  mkdirSync.mockImplementation(failWith('EPERM'));
  Campaign.create(file, FEATURES, 'Root');
  expect(existsSync(file)).toBe(true);
});

test('on Windows a backup waits for a scanner to let go of it', () => {
  const { file } = testCampaign();
  onWindows();
  renameSync.mockImplementationOnce(failWith('EPERM')).mockImplementationOnce(failWith('EBUSY'));
  expect(existsSync(visit(file, (store) => backUp(store, 'restore')))).toBe(true);
});

test('a file that stays held is reported, and one that is missing at once', () => {
  const file = join(scratchFolder(), 'draft');
  onWindows();
  expect(() => renameFile(file, `${file}.new`)).toThrow('ENOENT');
  expect(Atomics.wait).not.toHaveBeenCalled();
  writeFileSync(file, '');
  renameSync.mockImplementation(failWith('EBUSY'));
  expect(() => renameFile(file, `${file}.new`)).toThrow('EBUSY');
});
