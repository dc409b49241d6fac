import { formatNumber } from '#shared/text/numbers.ts';
import type { Section } from '#shared/rules/statBlock.ts';
import type { Character } from '../character/character.ts';
import { conditionOf } from '../play/condition.ts';
import { levelOf } from '../sheets/character.ts';
import { woundsOf } from '../play/body.ts';
import { type LastingEffect, RUNES } from '../sheets/playFields.ts';

/** Secret, because an effect goes by the name of its spell, and its bearer need not know of it. */
export function inForce(lasting: Record<string, LastingEffect> = {}): Section {
  const names = Object.values(lasting).map(({ name }) => name);
  return { title: 'In force', text: names.join(', '), secret: true };
}

/** Only what is out of the ordinary. */
export function conditionBlocks(character: Character): Section[] {
  const { sheet, core, stats } = character;
  const normal = { LIF: core.LIF?.value, POW: core.POW?.value, LU: stats.LU };
  const drained = (['LIF', 'POW', 'LU'] as const).flatMap((key) => {
    const [full, lost] = [normal[key], sheet.lost[key]];
    return full !== undefined && lost ? `${key} ${formatNumber(full - lost)} of ${full}` : [];
  });
  const { burn, bone } = woundsOf(sheet);
  const amounts = {
    Burns: burn,
    'Broken bones': bone,
    Fatigue: sheet.fatigue,
    Shield: sheet.shield?.absorbs,
  };
  const tallies = Object.entries(amounts).flatMap(([label, amount]) =>
    amount ? `${label} ${formatNumber(amount)}` : [],
  );
  const runes = RUNES.filter((rune) => levelOf(sheet, rune) > 0).map((rune) =>
    sheet.runes?.[rune]?.twisted ? `${rune} (twisted)` : rune,
  );
  return [
    { title: 'Condition', text: [...conditionOf(character), ...drained, ...tallies].join(' · ') },
    { title: 'Form', text: sheet.form ? `${sheet.form.name}, ${sheet.form.percent}% altered` : '' },
    { title: 'Runes', text: runes.join(', ') },
    inForce(sheet.lasting),
  ];
}
