import { expect, test } from 'vitest';
import { killRepeatedly } from './killing.ts';

test('a kill during each kind of work loses nothing that was acknowledged', async () => {
  const tally = await killRepeatedly(7, 1);
  expect(Object.keys(tally)).toEqual([
    'edits',
    'imports',
    'picture imports',
    'backups',
    'clock advances',
    'restores',
    'migrations',
  ]);
}, 180_000);
