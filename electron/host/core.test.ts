import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Campaign } from '#electron/core/campaign.ts';
import { scratchFolder } from '#electron/testing.ts';
import { Core } from './core.ts';
import { FEATURES } from './features.ts';

test('a crashed core fails what it was asked, and comes back with its campaign or says that it has none', async () => {
  const folder = scratchFolder();
  vi.stubEnv('ARBITER_HOME', folder);
  const [file, fragile] = [join(folder, 'Salt.arbiter'), join(folder, 'fragile.mjs')];
  Campaign.create(file, FEATURES, 'Salt');
  writeFileSync(
    fragile,
    `import { parentPort } from 'node:worker_threads';
     import '${new URL('worker.ts', import.meta.url).href}';
     parentPort.on('message', ({ command }) => command === 'crash' && process.exit(1));`,
  );
  const core = new Core(fragile);
  onTestFinished(() => core.stop());
  const ask = (command, input = {}) => core.call({ command, input });
  const opened = async () => {
    for (;;) {
      const [event] = await once(core, 'event');
      if (event.type === 'opened') return event.file;
    }
  };
  await core.open(file);
  await ask('entry.create', { entries: [{ kind: 'npc', name: 'Oswin' }] });

  expect((await ask('crash')).error.message).toContain('stopped before it answered');
  expect(await opened()).toBe(file);
  expect((await ask('history.undo')).value).toBe('Create Oswin');

  rmSync(file);
  await ask('crash');
  const [state, reopened] = await Promise.all([ask('app.state'), opened()]);
  expect([state.value.file, reopened]).toEqual([null, null]);
});
