import { join } from 'node:path';
import { root } from '../hosts.ts';
import { ARBITER } from './installed.ts';
import { type Figures, medianOf, runScript } from './measure.ts';

const RUNS = 5;

/** Each command on a task so small that its time is its start-up. */
export function timeCommandLine({ onCopy, words, npcs }): Promise<Figures> {
  return onCopy(async (file, folder) => {
    const fresh = (name: string) => join(folder, name);
    const commands = {
      '--help': () => [],
      calc: () => ['sicarius.karm', '{"pow":100,"chaos":0}'],
      new: (run) => [fresh(`${run}.arbiter`)],
      'new --sample': (run) => [fresh(`sample-${run}.arbiter`)],
      search: (run) => [file, words[run]],
      call: (run) => [file, 'entry.get', JSON.stringify({ id: npcs[run] })],
      export: (run) => [file, fresh(`${run}.json`), '--entries', String(npcs[run])],
      import: () => [file, join(root, 'samples/roster.csv'), '--dry-run'],
    };
    const figures: Figures = {
      'Floor: Node doing nothing': await medianOf(RUNS, () => runScript('--eval', '').ms),
    };
    for (const [command, args] of Object.entries(commands)) {
      const once = (run: number) => runScript(ARBITER, ...command.split(' '), ...args(run)).ms;
      figures[`\`${command}\``] = await medianOf(RUNS, once);
    }
    return figures;
  });
}
