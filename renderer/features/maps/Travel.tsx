import { Button, Modal, NativeSelect, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { widthInFeet } from '#shared/features/maps/geometry.ts';
import { travelTime } from '#shared/features/maps/travel.ts';
import { readNumber } from '#shared/text/numbers.ts';
import { formatSpan } from '#shared/text/spans.ts';
import { saveAllDrafts } from '#renderer/core/drafts.ts';
import { Signal, useSignal } from '#renderer/core/signal.ts';
import { act, complain } from '#renderer/core/writes.ts';
import { BookedReport } from '#renderer/features/chronicle/index.ts';

const FEET_IN_MILE = 5280;
const KILOMETRES_IN_MILE = 1.609;

/** In miles an hour. */
const PACES = {
  'On foot': { speed: 3, hoursADay: 8 },
  'By cart': { speed: 2, hoursADay: 8 },
  'On horseback': { speed: 5, hoursADay: 8 },
  'Under sail': { speed: 4, hoursADay: 24 },
};
type PaceName = keyof typeof PACES;

/** Kept from one route to the next. The numbers are as typed, and stand in for those of the named pace. */
const chosenPace = new Signal<{ name: PaceName; speed?: string; hoursADay?: string }>({
  name: 'On foot',
});

interface Props {
  distance: number;
  unit: string;
  onArrive(): void;
}

/** Speeds are in miles or kilometres, whichever suits the map, unless its unit is not a known one. */
function inTravelUnits(
  distance: number,
  unit: string,
): { length: number; unit: string; inMile: number } {
  const feet = widthInFeet({ width: distance, unit });
  if (!feet) return { length: distance, unit, inMile: 1 };
  return /^(k|m$|met)/i.test(unit)
    ? { length: (feet * 0.3048) / 1000, unit: 'km', inMile: KILOMETRES_IN_MILE }
    : { length: feet / FEET_IN_MILE, unit: 'miles', inMile: 1 };
}

export function Travel(props: Props): ReactNode {
  const pace = useSignal(chosenPace);
  const [reportId, setReportId] = useState<number>();
  const { length, unit, inMile } = inTravelUnits(props.distance, props.unit);
  const usual = PACES[pace.name];
  const { speed = Math.round(usual.speed * inMile), hoursADay = usual.hoursADay } = pace;
  const numbers = {
    speed: Number(readNumber(`${speed}`)),
    hoursADay: Number(readNumber(`${hoursADay}`)),
  };
  const isPace = numbers.speed > 0 && numbers.hoursADay > 0 && numbers.hoursADay <= 24;
  const seconds = isPace ? travelTime(length, numbers) : undefined;

  async function travel(): Promise<void> {
    await saveAllDrafts();
    setReportId(await act('clock.advance', { seconds }));
  }

  return (
    <div className="row wrap" role="group" aria-label="Travel">
      <NativeSelect
        aria-label="Pace"
        data={Object.keys(PACES)}
        value={pace.name}
        onChange={({ target }) => chosenPace.set({ name: target.value as PaceName })}
      />
      <TextInput
        aria-label="Speed"
        w={56}
        value={speed}
        onChange={({ target }) => chosenPace.set({ ...pace, speed: target.value })}
      />
      <span className="muted">{unit} an hour,</span>
      <TextInput
        aria-label="Hours a day"
        w={48}
        value={hoursADay}
        onChange={({ target }) => chosenPace.set({ ...pace, hoursADay: target.value })}
      />
      <span className="muted">hours a day</span>
      <Button variant="default" disabled={!seconds} onClick={() => void travel().catch(complain)}>
        {seconds ? `Travel for ${formatSpan(seconds)}` : 'Travel'}
      </Button>
      {reportId && (
        <Modal opened size={760} title="The journey" onClose={props.onArrive}>
          <div className="stack">
            <BookedReport id={reportId}>
              <Button onClick={props.onArrive}>Done</Button>
            </BookedReport>
          </div>
        </Modal>
      )}
    </div>
  );
}
