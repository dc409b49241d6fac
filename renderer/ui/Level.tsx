import type { ReactNode } from 'react';
import { formatLevel, MAX_LEVEL } from '#shared/model/levelScale.ts';
import { useVocabulary } from '#renderer/core/systems.ts';

export const LEVEL_TICKS = [-50, -25, 0, 25, 50];

/** Low levels are cool and high ones warm. Even ±1 leans visibly, because rules turn on the sign. */
function blend(level: number, order: string, balance: string, chaos: string): string {
  const strength = level === 0 ? 0 : 25 + (75 * Math.abs(level)) / MAX_LEVEL;
  return `color-mix(in oklab, var(${level < 0 ? order : chaos}) ${strength}%, var(${balance}))`;
}

export const levelInk = (level: number): string =>
  blend(level, '--order-ink', '--muted', '--chaos-ink');

export function Level({ value }: { value: number | null }): ReactNode {
  const scale = useVocabulary().level;
  if (!scale) return null;
  if (value === null)
    return (
      <span className="level unset" title={`No ${scale.name} level yet; it counts as 0`}>
        unset
      </span>
    );
  return (
    <span
      className="level"
      title={`${scale.name} level`}
      style={{ background: blend(value, '--order', '--balance', '--chaos') }}
    >
      {formatLevel(value)}
    </span>
  );
}
