// A spreadsheet of monsters. Its headers tell it from a roster of people.
import { compact } from 'es-toolkit';
import { AS_FIELD, LEFT_OUT } from '#shared/features/transfer/commands.ts';
import { Refusal } from '#shared/refusal.ts';
import { matchKey, nameKey } from '#shared/text/fold.ts';
import { BatchBuilder } from '../batch/builder.ts';
import { choiceFor, type Choices, recall, withChoices } from '../batch/origin.ts';
import { ABILITIES } from '../creatures/creature.ts';
import { readKeyed } from '../creatures/keyed.ts';
import { CreatureSheets } from '../creatures/sheet.ts';
import { defused } from '../markdown.ts';
import { type ImportTask, naming, type Reading } from '../reading.ts';
import { BLANK, NAME } from './columns.ts';
import { labelsOf } from './key.ts';
import { columnMapping } from './mapping.ts';
import type { Table } from './table.ts';

/** By header: the key of a stat block that it fills, then other spellings of it. */
const COLUMNS: Record<string, string> = {
  [NAME]: 'name monster creature monstername creaturename',
  Rating: 'cr challenge challengerating challengexp level lvl',
  Experience: 'xp exp',
  'Armour class': 'ac armorclass armor armour',
  'Hit points': 'hp maxhp avghp averagehp health',
  'Hit dice': 'hit_dice hd',
  Initiative: 'initiative init',
  Proficiency: 'proficiency pb proficiencybonus',
  Speed: 'speed speeds movement',
  Size: 'size',
  Type: 'type creaturetype monstertype',
  Subtype: 'subtype',
  Alignment: 'alignment align',
  ...Object.fromEntries(Object.entries(ABILITIES).map(([id, name]) => [name, id])),
  Saves: 'saves savingthrows savthrows',
  Skills: 'skills',
  Senses: 'senses',
  Languages: 'languages',
  Vulnerabilities: 'damage_vulnerabilities weaknesses',
  Resistances: 'damage_resistances',
  Immunities: 'damage_immunities',
  'Condition immunities': 'condition_immunities',
  Traits: 'traits specialabilities features',
  Attacks: 'attacks attack',
  Actions: 'actions',
  'Bonus actions': 'bonus_actions',
  Reactions: 'reactions',
  'Legendary actions': 'legendary_actions',
  'Lair actions': 'lair_actions',
  Tags: 'tags',
  Notes: 'notes description',
};
const BY_SPELLING = new Map(
  Object.entries(COLUMNS).flatMap(([header, others]) =>
    [header, ...others.split(' ')].map((one) => [matchKey(one), header]),
  ),
);
const OF_PEOPLE = /^(?:class|race|player|playedas|age|factions?|occupation|arbiterkey)$/;

const SUMMARY = /^(?:(?:grand |sub-?)?totals?|sum|average):?$/i;

export const creatureColumn = (header: string): string | undefined =>
  BY_SPELLING.get(matchKey(header));

export function holdsCreatures({ header }: Table): boolean {
  const has = (pattern: RegExp): boolean => header.some((one) => pattern.test(matchKey(one)));
  const known = new Set(header.map(creatureColumn));
  if (!known.has(NAME) || has(OF_PEOPLE)) return false;
  if (has(/^(?:cr|challenge.*)$/)) return true;
  const fights = known.has('Armour class') || known.has('Hit points');
  return fights && (known.has('Type') || has(/^(?:monster|creature)(?:name)?$/));
}

export function readCreatures(task: ImportTask, table: Table): Reading {
  const { header, rows, row } = table;
  const known = header.map(creatureColumn);
  const suggested = known.map((column, index) =>
    column && known.indexOf(column) === index ? column : AS_FIELD,
  );
  const labels = labelsOf(header.map(matchKey));
  const mappingFor = (choices: Choices): string[] =>
    task.mapping ??
    labels.map((label, index) => choiceFor(choices, label) ?? suggested[index] ?? AS_FIELD);
  const keysBy = (mapping: string[]): string[] =>
    labelsOf(rows.map((place) => nameKey(row(place).cells[mapping.indexOf(NAME)] ?? '')));
  const origin = recall(task, {
    format: 'bestiary',
    name: task.source.name,
    keys: (choices) => keysBy(mappingFor(choices)),
  });
  const mapping = mappingFor(origin.choices);
  if (mapping.length !== header.length)
    throw new Refusal(`The mapping has ${mapping.length} columns; the file has ${header.length}.`);
  origin.choices = withChoices(
    origin.choices,
    labels.map((name, index) => ({ name, target: mapping[index], suggested: suggested[index] })),
  );

  const builder = new BatchBuilder(task);
  const sheets = new CreatureSheets(task, builder);
  const keys = keysBy(mapping);
  task.each('Reading creatures', rows, (staged, place) => {
    const { number, cells } = row(staged);
    const said: Record<string, string> = {};
    const fields = [];
    for (const [index, value] of cells.entries()) {
      const target = mapping[index] ?? AS_FIELD;
      if (!value || BLANK.test(value) || target === LEFT_OUT) continue;
      const [key] = Object.hasOwn(COLUMNS, target) ? (COLUMNS[target]?.split(' ') ?? []) : [];
      if (key && !said[key]) said[key] = value;
      else fields.push({ name: header[index] || `Column ${index + 1}`, value: defused(value) });
    }
    const { name, tags = '', notes = '' } = said;
    if (!name) return task.report.list('Rows without a name are left out', String(number));
    if (SUMMARY.test(name))
      return task.report.list('Rows that sum up the others are left out', String(number));
    const id = builder.newId();
    const draft = {
      kind: 'creature' as const,
      name,
      fields,
      folderId: builder.folder('Bestiary'),
      body: defused(notes),
      tags: compact(tags.split(/\s*[,;]\s*/)),
    };
    naming(`Row ${number}`, () =>
      builder.addEntry(id, draft, { source: origin.prefix + keys[place] }),
    );
    // The headers do not say which game the numbers are for.
    const creature = readKeyed(said, false);
    if (said.cr && creature.values.rating === undefined)
      task.report.list('Ratings that are no number are kept as text', `${name} (${said.cr})`);
    sheets.add(id, draft, creature);
  });
  return {
    format: 'Spreadsheet of creatures',
    batch: builder.batch,
    origin,
    problems: mapping.includes(NAME) ? [] : ['No column holds the names.'],
    mapping: columnMapping(table, mapping, Object.keys(COLUMNS)),
  };
}
