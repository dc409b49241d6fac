// What a design does in play, as it follows from the effects.
import { countOf, formatNumber } from '#shared/text/numbers.ts';
import { EFFECTS } from '../charts/components.ts';
import { effectInWords } from '../charts/effectWords.ts';
import { type Design, effectsOf, type Use } from '../sheets/spell.ts';

/**
 * The effects that play can apply. Of several in one spell, the first here decides. Those marked
 * `orStory` have other uses too, such as a light for Summon, which an EM of 0 stands for.
 */
const GIVERS: { use: Use; effects: string[]; orStory?: true }[] = [
  { use: 'gateway', effects: ['Exemplaris: Gateway'] },
  { use: 'travel', effects: ['Tempus: Future Travel', 'Tempus: Past Travel'] },
  { use: 'time', effects: ['Tempus: Alter'] },
  { use: 'haste', effects: ['Tempus: Haste'] },
  { use: 'hinder', effects: ['Tempus: Hinder'] },
  { use: 'healing', effects: ['Corpus: Healing'] },
  { use: 'damage', effects: ['Corpus: Destroy'] },
  { use: 'shielding', effects: ['Corpus: Repel', 'Omnis Vis: Repel'] },
  {
    use: 'damage',
    effects: [
      'Chaos: Destruction',
      'Corruptio: Form Decay',
      'Corruptio: Massive Decay',
      'Corruptio: Destroy',
    ],
    orStory: true,
  },
  {
    use: 'drain',
    effects: ['Conscientia: Destroy', 'Anima: Destruction or Rite of Black Eternity'],
    orStory: true,
  },
  { use: 'weapon', effects: ['Materia: Alter'], orStory: true },
  { use: 'burn', effects: ['Omnis Vis: Summon', 'Omnis Vis: Shape'], orStory: true },
  { use: 'healing', effects: ['Corpus: Shape', 'Corpus: Regenerate'], orStory: true },
];

export const bonusOf = (design: Design): number =>
  Math.max(0, ...effectsOf(design).map(({ bonus = 0 }) => bonus));

export function impliedUse(design: Design): Use {
  if (bonusOf(design) > 0) return 'bonus';
  const giver = GIVERS.find(
    ({ effects, orStory }) =>
      (design.multiplier > 0 || !orStory) && effects.some((id) => id in design.effects),
  );
  return giver?.use ?? 'story';
}

/** A use that was chosen by hand wins. */
export const resultOf = (design: Design): Use => design.use ?? impliedUse(design);

/** The effects that give the same in play as this one, itself among them. */
export function equivalentsOf(id: string, use: Use): string[] {
  const bonus = EFFECTS.get(id)?.bonus;
  if (bonus)
    return [...EFFECTS.values()].flatMap((other) => (other.bonus === bonus ? other.id : []));
  const alike = GIVERS.flatMap((giver) => (giver.use === use ? giver.effects : []));
  // The past is no stand-in for the future, nor a bare flame for a bolt.
  return alike.includes(id) && use !== 'travel' && use !== 'burn' ? alike : [id];
}

/** The EM below which a use comes to nothing. */
export function leastMultiplier(use: Use): number {
  if (use === 'story' || use === 'bonus') return 0;
  return use === 'time' ? 2 : 1;
}

export function whyNoEffect(design: Design): string | undefined {
  const use = resultOf(design);
  if (use === 'bonus' && bonusOf(design) === 0)
    return 'It would do nothing: a bonus needs a Bonus effect of Chaos or Materia.';
  const least = leastMultiplier(use);
  return design.multiplier < least
    ? `It would do nothing: its effect multiplier has to be at least ${least}.`
    : undefined;
}

/** What it does, to follow "It" or its name. Empty for a story with no effects. */
export function inWords(design: Design): string {
  const EM = design.multiplier;
  const each = 'for each point of margin';
  const words: Record<Use, () => string> = {
    damage: () => `does ${EM} damage ${each}`,
    burn: () => `does ${EM} heat or cold damage ${each}`,
    drain: () => `drains ${EM} POW ${each}`,
    healing: () => `heals ${EM} LIF ${each}`,
    shielding: () => `absorbs ${EM} damage ${each}`,
    weapon: () => `adds ${EM} to a weapon’s damage multiplier`,
    bonus: () => `gives +${bonusOf(design)} to ${design.skill ?? 'every roll'}`,
    haste: () => `makes its target ${10 * EM}% faster`,
    hinder: () => `makes its target ${10 * EM}% slower`,
    time: () => `makes time run ${formatNumber(EM ** 2)} times as fast or as slow`,
    travel: () => `reaches up to ${countOf(EM ** 3, 'day')} through time`,
    gateway: () => `opens a way of up to ${countOf(EM, 'step')}`,
    story: () => new Intl.ListFormat('en-GB').format(effectsOf(design).map(effectInWords)),
  };
  return words[resultOf(design)]();
}
