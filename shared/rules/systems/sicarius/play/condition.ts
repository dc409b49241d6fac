import { vitalState } from '../formulas/beings.ts';
import { isCollapsed, stateOf } from './body.ts';
import type { Character } from '../character/character.ts';

/** What is wrong with a character just now, in words; nothing when they are well. */
export function conditionOf(character: Character): string[] {
  const { sheet, core } = character;
  const troubles = (['LIF', 'POW'] as const).flatMap((key) => {
    const normal = core[key]?.value;
    if (normal === undefined) return [];
    const value = vitalState(normal, normal - (sheet.lost[key] ?? 0));
    return value === 'conscious' ? [] : `${value === 'dead' ? 'Dead' : 'Unconscious'} (${key})`;
  });
  if (troubles.length === 0 && stateOf(character) === 'unconscious')
    troubles.push('Unconscious (POW)');
  if (isCollapsed(character)) troubles.push('Collapsed from fatigue');
  else if ((sheet.fatigue ?? 0) > (core.FAT?.value ?? Infinity)) troubles.push('Fatigued');
  return troubles;
}
