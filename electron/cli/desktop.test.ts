import { expect, test, vi } from 'vitest';
import { runDesktop } from './desktop.ts';

/** Node stands in for Electron: it says something, and ends. */
function runStandIn(says, ending) {
  vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  return runDesktop(process.execPath, ['-e', `fs.writeSync(2, process.argv[1]); ${ending}`, says]);
}
const DIE = 'process.kill(process.pid)';

test.each([
  ['The SUID sandbox helper binary was found, but is not configured correctly.', 'Ubuntu 24.04'],
  ['No usable sandbox!', 'Ubuntu 24.04'],
  ['Running as root without --no-sandbox is not supported.', 'as root'],
])('when Electron dies saying "%s", the reason is given', async (says, reason) => {
  expect(await runStandIn(says, DIE)).toContain(reason);
  expect(process.stderr.write).toHaveBeenCalledWith(says);
});

test('quitting is no failure, and another crash is not blamed on the sandbox', async () => {
  expect(await runStandIn('A warning', '')).toBeUndefined();
  await expect(runStandIn('Missing X server', DIE)).rejects.toThrow('stopped with an error');
});
