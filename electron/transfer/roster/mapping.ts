// Where each column of a roster goes: as the user says, as they said before, or as its header suggests.
import { memoize } from 'es-toolkit';
import { AS_FIELD, LEFT_OUT, type Mapping } from '#shared/features/transfer/commands.ts';
import { matchKey } from '#shared/text/fold.ts';
import type { ImportTask } from '../reading.ts';
import { choiceFor, type Choices, type Origin, recall, withChoices } from '../batch/origin.ts';
import { BLANK, NAME, type RosterColumns, systemOfHeader } from './columns.ts';
import { groupKey, isRowKey } from './identity.ts';
import { labelsOf } from './key.ts';
import type { Table } from './table.ts';

const SAMPLE_ROWS = 3;

/** Headers of the d20 games. */
const OTHER_GAMES = new Set(
  'class level alignment ac armorclass armourclass hp hitpoints cr str dex con int wis cha strength constitution wisdom charisma'.split(
    ' ',
  ),
);
/** Headers that any game may have, and so do not tell which one a roster is for. */
const ANY_GAME = new Set('race species background skills dexterity intelligence'.split(' '));
/** "Athletics +5" is a bonus, not a level. */
const BONUS = /\s\+\d/;

/** The rule systems that a roster of another game only seems to have columns of. */
function mistakenSystems({ forHeader }: RosterColumns, { header, rows, row }: Table): Set<unknown> {
  const keys = header.map(matchKey);
  const skills = keys.indexOf('skills');
  const systems = (names: string[]): unknown[] =>
    names.flatMap((name) => forHeader(name)?.system ?? []);
  const meant = systems(
    header.filter((name) => !OTHER_GAMES.has(matchKey(name)) && !ANY_GAME.has(matchKey(name))),
  );
  const doubtful = new Set(systems(header).filter((system) => !meant.includes(system)));
  if (doubtful.size === 0) return doubtful;
  const foreign =
    keys.some((key) => OTHER_GAMES.has(key)) ||
    (skills >= 0 && rows.some((place) => BONUS.test(row(place).cells[skills] ?? '')));
  return foreign ? doubtful : new Set();
}

/** Keys as a first import gives them, which is near enough to tell one roster from another. */
function roughKeys({ rows, row }: Table, name: number, realm: number): string[] {
  const groups = rows.map((place) => {
    const { cells } = row(place);
    return groupKey(cells[name] ?? '', cells[realm]?.replace(BLANK, ''));
  });
  return [...Map.groupBy(groups, (group) => group)].flatMap(([group, members]) =>
    members.map((_, index) => `${group}/${index + 1}`),
  );
}

/** The choice of columns, as the preview shows it. */
export function columnMapping(
  { header, rows, row }: Table,
  mapping: string[],
  targets: string[],
): Mapping {
  const samples = rows.slice(0, SAMPLE_ROWS).map(row);
  return {
    of: 'Column',
    rows: header.map((name, index) => ({
      name: name || `Column ${index + 1}`,
      target: mapping[index] ?? AS_FIELD,
      samples: samples.map(({ cells }) => cells[index]?.slice(0, 100) ?? ''),
    })),
    targets: [
      ...targets.map((target) => ({ value: target, label: target })),
      { value: AS_FIELD, label: 'A free field' },
      { value: LEFT_OUT, label: 'Leave out' },
    ],
  };
}

export function chooseColumns(
  task: ImportTask,
  columns: RosterColumns,
  table: Table,
): { mapping: string[]; origin: Origin } {
  const { header } = table;
  const mistaken = mistakenSystems(columns, table);
  const known = header.map(columns.forHeader);
  // The first column with a known header takes it; any other column becomes a free field.
  const suggested = known.map((column, index) =>
    column && known.indexOf(column) === index && !mistaken.has(column.system)
      ? column.header
      : AS_FIELD,
  );
  const names = labelsOf(header.map(matchKey));
  const targets = new Set([AS_FIELD, LEFT_OUT, ...columns.all.map((column) => column.header)]);
  const mappingFor = (choices: Choices): string[] => {
    const chosen = names.map((name) => choiceFor(choices, name));
    return suggested.map((target, index) => {
      const choice = chosen[index];
      if (choice && targets.has(choice)) return choice;
      return chosen.includes(target) ? AS_FIELD : target;
    });
  };

  const keysBy = memoize((pair: string) => roughKeys(table, ...(JSON.parse(pair) as [0, 0])));
  const origin = recall(task, {
    format: 'roster',
    name: task.source.name,
    counts: isRowKey,
    keys(choices) {
      const mapping = task.mapping ?? mappingFor(choices);
      return keysBy(JSON.stringify([mapping.indexOf(NAME), mapping.indexOf('Realm')]));
    },
  });
  const mapping = task.mapping ?? mappingFor(origin.choices);
  if (task.mapping)
    origin.choices = withChoices(
      origin.choices,
      names.map((name, index) => ({ name, target: mapping[index], suggested: suggested[index] })),
    );

  for (const [index, name] of header.entries()) {
    if (mapping[index] !== AS_FIELD) continue;
    const off = !known[index] && systemOfHeader(name);
    if (off) task.report.list(`${off.name} is switched off, so these columns fill no sheet`, name);
    if (mistaken.has(known[index]?.system))
      task.report.list(
        'The roster seems to be for another game, so these columns are fields',
        name,
      );
  }
  return { mapping, origin };
}
