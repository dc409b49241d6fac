import { clamp } from 'es-toolkit';
import { MAX_PINS, pinLabel, pinNote, share, type Spot } from '#shared/features/maps/model.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { tried } from '../reading.ts';
import type { Report } from '../report.ts';
import type { BatchBuilder } from './builder.ts';

export interface ForeignPin extends Spot {
  label: string;
  note: string;
  targetId: number | undefined;
}

/** Adds another program's pins to a map, hidden from players. */
export function addPins(
  builder: BatchBuilder,
  report: Report,
  map: { id: number; name: string },
  pins: ForeignPin[],
): void {
  if (pins.length > MAX_PINS)
    report.list(`Only the first ${MAX_PINS} pins are taken from`, map.name);
  const onPicture = (value: number): number => {
    if (value < 0 || value > 1)
      report.list('Pins beside the picture move to its edge in', map.name);
    return parseOrRefuse(share, clamp(value, 0, 1));
  };
  for (const { x, y, label, note, targetId } of pins.slice(0, MAX_PINS)) {
    const [refusal] = tried(() =>
      builder.add('pins', {
        entry_id: map.id,
        x: onPicture(x),
        y: onPicture(y),
        label: parseOrRefuse(pinLabel, label),
        note: parseOrRefuse(pinNote, note),
        target_id: targetId,
        visibility: 'hidden',
      }),
    );
    if (refusal)
      report.say(`The pin "${label.slice(0, 50)}" of ${map.name} is left out. ${refusal.message}`);
  }
}
