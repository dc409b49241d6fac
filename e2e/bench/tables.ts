import { mapValues } from 'es-toolkit';
import type { Figures } from './measure.ts';
import { TASKS } from './peers/contest.ts';

/** How many times faster than the single-file wiki each task should be, at 10,000 entries. */
const TARGETS = { open: 2, search: 5, backlinks: 50, save: 30 };
const TARGET_SIZE = 10_000;

const shown = (value: number) =>
  value.toLocaleString(
    'en',
    value < 10 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 0 },
  );
const times = (ratio: number) => `${shown(ratio)}×`;

function print(head: string[], rows: string[][]) {
  const rule = head.map((_, index) => (index === 0 ? '---' : '--:'));
  console.log(`\n${[head, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`);
}

/** A column for each size, and how much the largest takes of the one before. */
export function printGrowth(title: string, bySize: Record<number, Figures>) {
  const [sizes, columns] = [Object.keys(bySize).map(Number), Object.values(bySize)];
  const rows = Object.keys(columns[0]).map((name) => {
    const values = columns.map((column) => column[name]);
    const [before, last] = values.slice(-2);
    const growth = before && last ? times(last / before) : '';
    // A browser reports no task shorter than that.
    const cells = values.map((value) => (value === 0 ? 'under 50' : value ? shown(value) : ''));
    return [name, ...cells, growth];
  });
  print([title, ...sizes.map(shown), 'Growth'], rows);
}

export function printPeers(bySize) {
  for (const [size, { ours, file, server, floor }] of Object.entries(bySize)) {
    if (!file) continue;
    const rows = Object.entries(TASKS).map(([task, name]) => {
      const beside = (theirs: Figures) =>
        `${shown(theirs[task])} (${times(theirs[task] / ours[task])})`;
      const target = Number(size) === TARGET_SIZE && TARGETS[task];
      const verdict = file[task] / ours[task] >= target ? 'met' : '**missed**';
      const cells = [shown(ours[task]), beside(file), beside(server), shown(floor[task])];
      return [name, ...cells, target ? `${target}×, ${verdict}` : ''];
    });
    const contenders = ['Arbiter', 'TiddlyWiki, one file', 'TiddlyWiki on Node.js', 'Bare SQLite'];
    print([`At ${shown(Number(size))} entries, ms`, ...contenders, 'Target'], rows);
  }
  const named = (figures: Figures, suffix: string) =>
    Object.entries(TASKS).map(([task, name]) => [name + suffix, figures[task]]);
  printGrowth(
    'The same tasks, ms',
    mapValues(bySize, ({ ours, floor }) =>
      Object.fromEntries([...named(ours, ''), ...named(floor, ' (bare SQLite)')]),
    ),
  );
}

export function printDice(rates) {
  print(
    ['Parsed and rolled a second', 'Arbiter', 'rpg-dice-roller', 'Ratio'],
    rates.map(({ formula, written, ours, theirs }) => [
      `\`${formula}\`${written ? ', and written out' : ''}`,
      shown(ours),
      shown(theirs),
      times(ours / theirs),
    ]),
  );
}
