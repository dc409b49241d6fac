import { mapValues } from 'es-toolkit';
import type { Figures } from './measure.ts';
import { COMPARED_SIZE } from './options.ts';
import { TASKS } from './peers/contest.ts';

/** How many times faster each task should be, and than which kind of TiddlyWiki. */
const TARGETS = {
  open: [3, 'file'],
  search: [6, 'file'],
  backlinks: [120, 'file'],
  save: [2, 'server'],
};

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

/** A column for each size, and how much the largest takes of the one before. `other` is another checkout's. */
export function printGrowth(title: string, bySize: Record<number, Figures>, other?: Figures) {
  const [sizes, columns] = [Object.keys(bySize).map(Number), Object.values(bySize)];
  const rows = Object.keys(columns[0]).map((name) => {
    const values = columns.map((column) => column[name]);
    const [before, last] = values.slice(-2);
    const growth = before && last ? times(last / before) : '';
    // A browser reports no task shorter than that.
    const cells = values.map((value) => (value === 0 ? 'under 50' : value ? shown(value) : ''));
    const [theirs, ours] = [other?.[name], bySize[COMPARED_SIZE]?.[name]];
    const beside = theirs && ours ? `${shown(theirs)} (${times(theirs / ours)})` : '';
    return [name, ...cells, growth, ...(other ? [beside] : [])];
  });
  print(
    [title, ...sizes.map(shown), 'Growth', ...(other ? [`Other, ${shown(COMPARED_SIZE)}`] : [])],
    rows,
  );
}

export function printPeers(bySize, other?: Figures) {
  for (const [size, figures] of Object.entries(bySize)) {
    const { ours, file, server, floor } = figures;
    if (!file) continue;
    const rows = Object.entries(TASKS).map(([task, name]) => {
      const beside = (theirs: Figures) =>
        `${shown(theirs[task])} (${times(theirs[task] / ours[task])})`;
      const [target, peer = 'file'] = (Number(size) === COMPARED_SIZE && TARGETS[task]) || [];
      const verdict = figures[peer][task] / ours[task] >= target ? 'met' : '**missed**';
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
    other,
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
