import { stringify } from 'csv-stringify/sync';
import { Charts } from '../../shared/rules/chart.ts';
import { Dice } from '../../shared/rules/dice/random.ts';
import { generateNpcs, generatorOptions } from '../../shared/rules/sicarius/generator/generate.ts';
import { STATS } from '../../shared/rules/sicarius/stats.ts';
import { wordsOf } from './words.ts';

const WORDS_IN_NOTES = 40;

/** A roster file of NPCs with full sheets and notes, in 20 realms and 50 factions. All link to one faction. */
export function rosterFile(size: number, seed: number) {
  const dice = new Dice(seed);
  const word = wordsOf(dice);
  const rows = [];
  while (rows.length < size) {
    const count = Math.min(500, size - rows.length);
    const options = generatorOptions.parse({
      count,
      seed: dice.roll(1e8),
      youngest: 18,
      oldest: 70,
      competence: 'Capable',
    });
    for (const { name, age, sheet } of generateNpcs(options, new Charts())) {
      rows.push({
        Name: name,
        Species: sheet.species,
        Background: sheet.background,
        Realm: `Realm ${dice.roll(20)}`,
        Faction: `Faction ${(rows.length % 50) + 1}`,
        Age: age,
        ...Object.fromEntries(STATS.map((stat) => [stat, sheet.stats[stat]])),
        'POW roll': sheet.powRoll,
        Skills: Object.entries(sheet.skills)
          .map(([skill, { bought }]) => `${skill} ${bought}`)
          .join('; '),
        Tags: `tag${dice.roll(30)}; tag${dice.roll(30)}`,
        Notes: `${Array.from({ length: WORDS_IN_NOTES }, word).join(' ')} [[Faction 1]]`,
      });
    }
  }
  return { csv: stringify(rows, { header: true }), rows };
}
