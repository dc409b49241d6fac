import type { CampaignCommand, Input, Output } from '#shared/contract/index.ts';
import { CANCEL, type Progress } from '#shared/contract/messages.ts';
import { Refusal } from '#shared/refusal.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { Core } from '#electron/host/core.ts';
import { WORKER_FILE } from '#electron/host/layout.ts';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

type Call = <Name extends CampaignCommand>(
  command: Name,
  input: Input<Name>,
) => Promise<Output<Name>>;

function show(progress: Progress | null): void {
  const { stderr } = process;
  if (!stderr.isTTY) return;
  stderr.cursorTo(0);
  stderr.clearLine(0);
  if (!progress) return;
  const { label, done, total } = progress;
  stderr.write(total > 0 ? `${label}: ${formatNumber(done)} of ${formatNumber(total)}` : label);
}

/**
 * Runs commands that may take long. They run on a thread of their own, because a busy thread cannot hear
 * Ctrl+C, and to die of it would leave half an export behind.
 */
export async function asJob<Result>(
  file: string,
  work: (call: Call) => Promise<Result>,
): Promise<Result> {
  const core = new Core(WORKER_FILE, { file });
  let interrupted = false;
  const interrupt = (): void => {
    interrupted = true;
    void core.call({ command: CANCEL, input: {} });
  };
  for (const signal of SIGNALS) process.on(signal, interrupt);
  core.on('event', (event) => {
    if (event.type !== 'progress') return;
    show(event.progress);
    if (interrupted) interrupt();
  });
  try {
    return await work(async (command, input) => {
      const reply = await core.call({ command, input });
      if (!reply.ok) throw new Refusal(reply.error.message, reply.error.code);
      return reply.value as Output<typeof command>;
    });
  } catch (error) {
    throw (await import('./backupHint.ts')).withBackupHint(file, error);
  } finally {
    await core.stop();
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}
