import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { Refusal } from '#shared/refusal.ts';

/** What Chromium says as it gives up for want of a sandbox, and what that means. */
const SANDBOX_FAILURES: [said: RegExp, cause: string][] = [
  [/Running as root without --no-sandbox/, 'Electron has no sandbox when it runs as root'],
  [
    /SUID sandbox helper binary|No usable sandbox/,
    'This system denies Electron its sandbox (Ubuntu 24.04 and later allow it only to installed programs)',
  ],
];
const MAX_KEPT_CHARACTERS = 20_000;
const LAST_WORDS_MS = 500;

/**
 * Runs the desktop app until it quits. If it cannot have its sandbox it is not run without one,
 * and this gives the reason.
 */
export async function runDesktop(electron: string, args: string[]): Promise<string | undefined> {
  // Editors built on Electron set this in their terminals, and it would start plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const child = spawn(electron, args, { stdio: ['inherit', 'inherit', 'pipe'], env });
  let said = '';
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    process.stderr.write(text);
    said = (said + text).slice(-MAX_KEPT_CHARACTERS);
  });
  const heardAll = once(child.stderr, 'close');
  const [code] = await once(child, 'exit');
  // A browser that the app started for a link may keep the pipe open long after.
  await Promise.race([heardAll, delay(LAST_WORDS_MS, undefined, { ref: false })]);
  child.stderr.destroy();
  if (code === 0) return undefined;

  const [, cause] = SANDBOX_FAILURES.find(([pattern]) => pattern.test(said)) ?? [];
  if (cause) return cause;
  throw new Refusal(
    'Electron stopped with an error. "arbiter serve" opens the same app in a browser.',
  );
}
