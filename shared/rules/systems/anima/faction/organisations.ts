import { z } from 'zod';
import { text } from '#shared/values.ts';
import { figure } from '#shared/rules/figure.ts';
import { defineRule } from '#shared/rules/rule.ts';
import type { SheetType } from '#shared/rules/system.ts';
import type { Charts } from '#shared/rules/chart.ts';
import { skillOf } from '../character/scores.ts';
import type { CharacterSheet } from '../character/sheet.ts';
import { amount, flag, oneOf } from '../inputs.ts';

export const TIERS = ['Initiate', 'Journeyman', 'Gendo', 'Big Cheese'] as const;
export type Tier = (typeof TIERS)[number];

/** Any one of its minimums meets it. */
interface Requirement {
  text: string;
  anyOf: { skill: string; least: number | undefined }[];
}

/** In "Stealth or Disguise 30", a skill without a number takes the next one. */
function parseRequirements(typed: string): Requirement[] {
  const clauses = typed.split(/[;,\n]/).map((clause) => clause.trim());
  return clauses.filter(Boolean).map((clause) => {
    const parts = clause.split(/ or /i).map((part) => {
      const [skill = '', number] = part.trim().split(/\b(\d{1,4})$/);
      return { skill: skill.trim(), number };
    });
    const anyOf = parts.map(({ skill }, index) => {
      const number = parts.slice(index).find((part) => part.number)?.number;
      return { skill, least: number === undefined ? undefined : Number(number) };
    });
    return { text: clause, anyOf };
  });
}

const requires = text('The requirements', 1000).refine(
  (typed) =>
    parseRequirements(typed).every(({ anyOf }) =>
      anyOf.every(({ skill, least }) => skill && least !== undefined),
    ),
  'Write each requirement as a skill and a number, such as "Stealth or Disguise 30; Medicine 10".',
);

const tier = (
  stipend: number,
): z.ZodType<{ requires: string; stipend: number; benefits: string }> =>
  z
    .looseObject({
      requires: requires.default(''),
      stipend: amount('A stipend').default(stipend),
      benefits: text('The benefits', 10_000).default(''),
    })
    .prefault({});

export const factionSheet = z.looseObject({
  Initiate: tier(50),
  Journeyman: tier(0),
  Gendo: tier(0),
  'Big Cheese': tier(0),
});
export type FactionSheet = z.infer<typeof factionSheet>;

/** Each tier also asks for all that the tiers below it do. */
export function tierReached(
  faction: FactionSheet,
  member: CharacterSheet,
  charts: Charts,
): { qualifies?: Tier; next?: Tier; lacks: string[] } {
  const lacking = TIERS.map((name) =>
    parseRequirements(faction[name].requires)
      .filter(
        ({ anyOf }) =>
          !anyOf.some(({ skill, least = 0 }) => skillOf(member, skill, charts).value >= least),
      )
      .map((requirement) => requirement.text),
  );
  const barred = lacking.findIndex((lacks) => lacks.length > 0);
  if (barred < 0) return { qualifies: TIERS.at(-1), lacks: [] };
  return { qualifies: TIERS[barred - 1], next: TIERS[barred], lacks: lacking[barred] ?? [] };
}

export const leaving = defineRule({
  name: 'anima.organisation.leave',
  title: 'Organisation: the price of leaving',
  section: 'Organisations',
  input: z.strictObject({ tier: oneOf('Tier', TIERS), badly: flag('On bad terms') }),
  run(given) {
    const rank = TIERS.indexOf(given.tier) + 1;
    const points = [Number(given.badly), 1, 2, 0][rank - 1] ?? 0;
    const formula = '1 for a Journeyman or an Initiate on bad terms, and 2 for a Gendo';
    return { enemy: figure('Enemy, in CP', points, formula, { Tier: rank }) };
  },
});

export const factionSheetType: SheetType<FactionSheet> = {
  schema: factionSheet,
  describe: ([name]) => `the tier ${name}`,
  text: (sheet) => TIERS.flatMap((name) => [sheet[name].requires, sheet[name].benefits]),
  statBlock: (sheet) => [
    {
      title: 'Tiers',
      secret: true,
      columns: ['Tier', 'Requires', 'Gold a month', 'Benefits'],
      rows: TIERS.map((name) => [
        name,
        sheet[name].requires,
        sheet[name].stipend,
        sheet[name].benefits,
      ]),
    },
  ],
};
