import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import { range, startCase } from 'es-toolkit';
import { Charts } from '#shared/rules/chart.ts';
import { Dice } from '#shared/rules/dice/random.ts';
import {
  generateNpcs,
  generatorOptions,
} from '#shared/rules/systems/sicarius/generator/generate.ts';
import { STATS } from '#shared/rules/systems/sicarius/charts/stats.ts';
import { wordsOf } from './words.ts';

export const HUB = 'The Hub';
export const LIVE_LIST = 'TABLE file.folder, file.tags FROM #tag7 SORT file.name DESC LIMIT 50';
const FOLDERS = 20;
const WORDS = 250;
const LINKS = 5;
const NPCS_AT_ONCE = 500;

export interface Note {
  name: string;
  text: string;
}

/** What a campaign is made of. Half are notes and half NPCs, and all have a text that links to the hub. */
export function makeContent(size: number, seed: number) {
  const dice = new Dice(seed);
  const word = wordsOf(dice);
  const names = range(size >> 1).map((index) =>
    index === 0 ? HUB : `${startCase(`${word()} ${word()}`)} ${index}`,
  );
  const paragraph = (target: string) =>
    `${Array.from({ length: WORDS / LINKS }, word).join(' ')}, [[${target}]].`;
  const text = () =>
    [HUB, ...range(LINKS - 1).map(() => dice.pick(names))].map(paragraph).join('\n\n');

  const notes: Note[] = names.map((name) => ({ name, text: text() }));
  const npcs = [];
  while (notes.length + npcs.length < size) {
    const options = generatorOptions.parse({
      count: Math.min(NPCS_AT_ONCE, size - notes.length - npcs.length),
      seed: dice.roll(1e8),
      youngest: 18,
      oldest: 70,
      competence: 'Capable',
    });
    for (const npc of generateNpcs(options, { charts: new Charts() }))
      npcs.push({ ...npc, text: text() });
  }
  return { notes, npcs, dice };
}

export type Content = ReturnType<typeof makeContent>;

export function writeVault(folder: string, { notes, dice }: Content) {
  const folders = range(FOLDERS).map((index) => join(folder, `Folder ${index + 1}`));
  for (const path of folders) mkdirSync(path, { recursive: true });
  for (const [index, { name, text }] of notes.entries()) {
    const front = `---\ntags: [tag${dice.roll(30)}, tag${dice.roll(30)}]\n---\n`;
    writeFileSync(join(folders[index % FOLDERS], `${name}.md`), front + text);
  }
}

export function writeRoster(file: string, { npcs, dice }: Content) {
  const rows = npcs.map(({ name, age, sheet, text }, index) => ({
    Name: name,
    Species: sheet.species,
    Background: sheet.background,
    Realm: `Realm ${dice.roll(20)}`,
    Faction: `Faction ${(index % 50) + 1}`,
    Age: age,
    ...Object.fromEntries(STATS.map((stat) => [stat, sheet.stats[stat]])),
    'POW roll': sheet.powRoll,
    Skills: Object.entries(sheet.skills)
      .map(([skill, { bought }]) => `${skill} ${bought}`)
      .join('; '),
    Tags: `tag${dice.roll(30)}; tag${dice.roll(30)}`,
    Notes: text,
  }));
  writeFileSync(file, stringify(rows, { header: true }));
}

/** Words to search for, as common in the list as they are in the texts. */
export function searchWords({ notes, dice }: Content) {
  return range(40).map(() => dice.pick(dice.pick(notes).text.match(/(?<= )[a-z]{4,}(?= )/g)));
}
