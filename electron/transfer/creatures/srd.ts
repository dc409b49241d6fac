// The monster files of the 5e SRD database, in the forms of both editions.
import { compact, isPlainObject, omit, partition, startCase } from 'es-toolkit';
import { isKeys, type Keys, listOf, textOf, type Yaml } from '#shared/blocks/yaml.ts';
import { BatchBuilder } from '../batch/builder.ts';
import { escapeMarkdown } from '../markdown.ts';
import { type ImportTask, naming, type Reading } from '../reading.ts';
import { ABILITIES } from './creature.ts';
import { readKeyed } from './keyed.ts';
import { CreatureSheets } from './sheet.ts';

const LISTS = {
  special_abilities: 'traits',
  actions: 'actions',
  bonus_actions: 'bonus_actions',
  reactions: 'reactions',
  legendary_actions: 'legendary_actions',
};
const AS_THEY_ARE =
  'size type subtype alignment languages xp initiative gear damage_vulnerabilities damage_resistances damage_immunities condition_immunities'.split(
    ' ',
  );
const SCORES = Object.values(ABILITIES).map((name) => name.toLowerCase());
/** Any other key is shown under its own name. The first few only serve the database. */
const READ = [
  ...'index url image updated_at name desc armor_class hit_points hit_dice hit_points_roll speed senses proficiencies challenge_rating proficiency_bonus'.split(
    ' ',
  ),
  ...SCORES,
  ...AS_THEY_ARE,
  ...Object.keys(LISTS),
];

/** Every value as text, and a reference to another record as that record's name. */
function asYaml(value: unknown): Yaml {
  if (Array.isArray(value)) return value.map(asYaml);
  if (!isPlainObject(value)) return String((value ?? '') as string | number | boolean);
  // A spell is such a reference too, but says how often it can be cast.
  if (
    !('usage' in value) &&
    'url' in value &&
    typeof value.name === 'string' &&
    !('hit_points' in value)
  )
    return value.note ? `${value.name} (${value.note})` : value.name;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, asYaml(inner)]));
}

function inWords(value: Yaml | undefined): string {
  if (Array.isArray(value)) return value.map(inWords).join(', ');
  if (!isKeys(value)) return value ?? '';
  return Object.entries(value)
    .filter(([, inner]) => inner !== 'false')
    .map(([key, inner]) =>
      compact([
        key !== 'walk' && key.replaceAll('_', ' '),
        inner !== 'true' && inWords(inner),
      ]).join(' '),
    )
    .join(', ');
}

function armourClass(given: Yaml | undefined): string {
  // What it wears counts, while a spell or a condition only may.
  const forms = partition(listOf(given), (form) => isKeys(form) && form.type === 'armor')
    .flat()
    .map((form) => {
      if (!isKeys(form)) return inWords(form);
      const worn = compact([form.armor, form.spell, form.condition, form.desc].map(inWords));
      const why = compact([form.type === 'natural' && 'natural armor', ...worn]).join(', ');
      return why ? `${inWords(form.value)} (${why})` : inWords(form.value);
    });
  return forms.join('; ');
}

/** As a book puts it after the name. */
function limitOf(usage: Yaml | undefined): string {
  if (!isKeys(usage)) return '';
  const { times, times_in_lair: inLair, min_value: least, rest_types: rests } = usage;
  if (least) return ` (Recharge ${textOf(least)})`;
  if (rests)
    return ` (Recharges after a ${listOf(rests).includes('short') ? 'Short' : 'Long'} Rest)`;
  if (!times) return ` (${inWords(usage.type)})`;
  return `${inLair ? ` (${textOf(inLair)}/Day in its lair)` : ''} (${textOf(times)}/Day)`;
}

/** The 2024 form ends the text with a colon, and lists the spells apart. */
function withSpells(text: string, casting: Yaml | undefined): string {
  if (!text.trimEnd().endsWith(':') || !isKeys(casting)) return text;
  const spells = listOf(casting.spells).map((spell) =>
    isKeys(spell) ? textOf(spell.name) + limitOf(spell.usage) : inWords(spell),
  );
  return `${text.trimEnd()} ${spells.join(', ')}.`;
}

function keysOf(monster: Keys): Keys {
  const trained = (prefix: string): string =>
    listOf(monster.proficiencies)
      .filter(isKeys)
      .filter(({ proficiency }) => textOf(proficiency).startsWith(prefix))
      .map(
        ({ proficiency, value }) => `${textOf(proficiency).slice(prefix.length)} ${textOf(value)}`,
      )
      .join(', ');
  const lists = Object.entries(LISTS).map(([key, list]) => [
    list,
    listOf(monster[key])
      .filter(isKeys)
      .map(({ name, desc = '', usage, spellcasting }) => ({
        name: textOf(name) + limitOf(usage),
        desc: typeof desc === 'string' ? withSpells(desc, spellcasting) : desc,
      })),
  ]);
  return {
    ...Object.fromEntries([...lists, ...AS_THEY_ARE.map((key) => [key, monster[key]])]),
    ac: armourClass(monster.armor_class),
    hp: monster.hit_points,
    hit_dice: monster.hit_points_roll ?? monster.hit_dice,
    speed: inWords(monster.speed),
    senses: inWords(monster.senses),
    stats: SCORES.map((key) => monster[key] ?? ''),
    saves: trained('Saving Throw: '),
    skills: trained('Skill: '),
    cr: monster.challenge_rating,
    proficiency: monster.proficiency_bonus,
  };
}

export function readMonsters(task: ImportTask, path: string): Reading {
  const builder = new BatchBuilder(task);
  const sheets = new CreatureSheets(task, builder);
  const seen = new Set<string>();
  task.source.claim(path);
  task.each('Reading creatures', [task.source.json(path)].flat().map(asYaml), (monster) => {
    const name = isKeys(monster) && textOf(monster.name);
    if (!name) return task.report.say('A record without a name is left out.');
    // The address holds the edition, so the monsters of both can stand side by side.
    let source = `monster:${textOf(monster.url) || textOf(monster.index) || name}`;
    while (seen.has(source)) source += '+';
    seen.add(source);
    const creature = readKeyed(keysOf(monster), true);
    for (const [key, value] of Object.entries(omit(monster, READ)))
      if (inWords(value))
        creature.details.push({
          name: startCase(key).replace('Xp', 'Experience'),
          text: inWords(value),
        });
    const [id, draft] = [builder.newId(), { kind: 'creature', name } as const];
    const body = escapeMarkdown(listOf(monster.desc).map(inWords).join('\n\n'));
    naming(name, () =>
      builder.addEntry(id, { ...draft, body, folderId: builder.folder('Bestiary') }, { source }),
    );
    sheets.add(id, draft, creature);
  });
  return { format: '5e SRD monsters', batch: builder.batch };
}
