import type { ReactNode } from 'react';
import type { Calendar } from '#shared/rules/calendar/calendar.ts';
import { phaseOn } from '#shared/rules/calendar/moons.ts';

const RADIUS = 6;

/** The lit half's rim, closed by the edge of the shadow, which is half an ellipse. */
function litPart(turn: number): string {
  const waxing = turn < 0.5;
  const shadow = RADIUS * Math.cos(2 * Math.PI * turn);
  const rim = `A${RADIUS},${RADIUS} 0 0 ${Number(waxing)} 0,${RADIUS}`;
  const edge = `A${Math.abs(shadow).toFixed(2)},${RADIUS} 0 0 ${Number(waxing === shadow < 0)} 0,${-RADIUS}`;
  return `M0,${-RADIUS}${rim}${edge}`;
}

interface Props {
  calendar: Calendar;
  day: number;
  /** Writes each moon's name and phase beside it. */
  spelled?: boolean;
}

export function Moons({ calendar, day, spelled }: Props): ReactNode {
  return (
    <span className={spelled ? 'moons spelled' : 'moons'}>
      {calendar.definition.moons.map((moon) => {
        const { name, turn } = phaseOn(calendar, moon, day);
        const label = `${moon.name}: ${name}`;
        return (
          <span key={moon.key} title={label}>
            <svg viewBox="-7 -7 14 14" role="img" aria-label={label} aria-hidden={spelled}>
              <circle r={RADIUS} />
              <path d={litPart(turn)} />
            </svg>
            {spelled && label}
          </span>
        );
      })}
    </span>
  );
}
