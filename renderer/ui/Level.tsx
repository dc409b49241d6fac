import type { ReactNode } from 'react';
import { formatLevel, MAX_LEVEL } from '../../shared/model/levels.ts';
import { useSystemOn } from '../systems/inSight.ts';

export const LEVEL_TICKS = [-50, -25, 0, 25, 50];

/** Order is cool and Chaos is warm. Even ±1 leans visibly, because it decides a native's nature. */
function blend(level: number, order: string, balance: string, chaos: string): string {
  const strength = level === 0 ? 0 : 25 + (75 * Math.abs(level)) / MAX_LEVEL;
  return `color-mix(in oklab, var(${level < 0 ? order : chaos}) ${strength}%, var(${balance}))`;
}

export const levelInk = (level: number): string =>
  blend(level, '--order-ink', '--muted', '--chaos-ink');

export function Level({ value }: { value: number | null }): ReactNode {
  if (!useSystemOn('sicarius')) return null;
  if (value === null)
    return (
      <span className="level unset" title="No Chaos/Order level yet; it counts as 0">
        unset
      </span>
    );
  return (
    <span
      className="level"
      title="Chaos/Order level"
      style={{ background: blend(value, '--order', '--balance', '--chaos') }}
    >
      {formatLevel(value)}
    </span>
  );
}
