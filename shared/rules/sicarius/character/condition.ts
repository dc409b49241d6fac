import { vitality } from '../beings.ts';
import { stateOf } from '../play/body.ts';
import type { Character } from './character.ts';

/** What is wrong with a character just now, in words; nothing when they are well. */
export function conditionOf(character: Character): string[] {
  const { sheet, core } = character;
  const troubles = (['LIF', 'POW'] as const).flatMap((key) => {
    const normal = core[key]?.value;
    if (normal === undefined) return [];
    const { value } = vitality.run({ normal, current: normal - (sheet.lost[key] ?? 0) }).state;
    return value === 'conscious' ? [] : `${value === 'dead' ? 'Dead' : 'Unconscious'} (${key})`;
  });
  if (troubles.length === 0 && stateOf(character) === 'unconscious')
    troubles.push('Unconscious (POW)');
  const [fatigue = 0, limit = Infinity] = [sheet.fatigue, core.FAT?.value];
  if (fatigue > limit) troubles.push(fatigue >= 2 * limit ? 'Collapsed from fatigue' : 'Fatigued');
  return troubles;
}
