import type { Finding } from '#shared/rules/audit.ts';
import type { Scene } from '#shared/rules/world/questions.ts';
import { type CharacterSheet, levelOf, skillOf } from '../sheets/character.ts';
import { BLOOD_RUNES, bloodline, type BloodRune } from './bloodline.ts';
import { MASTERY_FOR_ART } from '../character/grants.ts';

const ARTS: Partial<Record<BloodRune, string>> = { Anark: 'Summoning', Prime: 'Shift' };

/** What is inborn, as in a creature of the rifts, needs neither blood nor rune. */
const learned = (sheet: CharacterSheet, skill: string | undefined): skill is string =>
  skill !== undefined && levelOf(sheet, skill) > 0 && !skillOf(sheet, skill)?.natural;

export function isInborn(sheet: CharacterSheet, rune: BloodRune): boolean {
  return [rune, ARTS[rune] ?? rune].some((skill) => skillOf(sheet, skill)?.natural);
}

function powersOf(sheet: CharacterSheet, rune: BloodRune): string[] {
  return [rune, ARTS[rune]].filter((skill) => learned(sheet, skill));
}

export const needsBlood = (sheet: CharacterSheet): boolean =>
  BLOOD_RUNES.some((rune) => powersOf(sheet, rune).length > 0);

export function bloodFindings(sheet: CharacterSheet, { world, actor }: Scene): Finding[] {
  return BLOOD_RUNES.flatMap((rune) => {
    const powers = powersOf(sheet, rune);
    const line = powers.length > 0 ? bloodline(world, actor, rune) : undefined;
    if (!line || line.eligible) return [];
    const inborn = Object.fromEntries(powers.map((skill) => [skill, { natural: true }]));
    return {
      check: 'Powers without the blood',
      text: `Has ${powers.join(' and ')}. ${line.reason}`,
      fix: { label: 'Count it as inborn', patch: { skills: inborn } },
    };
  });
}

export function* runeFindings(sheet: CharacterSheet): Generator<Finding> {
  const check = 'Runes';
  for (const rune of ['Anark', 'Prime'] as const) {
    const [art, mastery] = [ARTS[rune], levelOf(sheet, rune)];
    if (learned(sheet, art) && mastery < MASTERY_FOR_ART) {
      const gained = MASTERY_FOR_ART - (skillOf(sheet, rune)?.bought ?? 0);
      yield {
        check,
        text: `${art} needs a mastery of ${MASTERY_FOR_ART} in ${rune}, which is ${mastery}.`,
        fix: {
          label: `Raise ${rune} to ${MASTERY_FOR_ART}`,
          patch: { skills: { [rune]: { gained } } },
        },
      };
    }
    if (mastery > 0 && levelOf(sheet, 'Abyss') > 0 && !sheet.runes?.[rune]?.twisted) {
      const fix = { label: 'Take Abyss away', patch: { skills: { Abyss: null } } };
      yield { check, text: `Has Abyss, which ${rune} drives out.`, fix };
    }
  }
}
