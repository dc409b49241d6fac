import { clamp } from 'es-toolkit';
import { type ReactNode, useState } from 'react';
import {
  BUCKETS,
  type Lane,
  type LaneName,
  type Mark,
  type Range,
  SERIES_IN_LANE,
} from '#shared/features/time/model.ts';
import type { Calendar } from '#shared/rules/calendar/calendar.ts';
import { formatDate } from '#shared/rules/calendar/date.ts';
import { countOf, formatNumber } from '#shared/text/numbers.ts';
import { useRead } from '#renderer/core/reads.ts';
import { Level } from '#renderer/ui/Level.tsx';
import { Pager } from '#renderer/ui/Pager.tsx';
import { usePrefix } from '#renderer/core/calendars.ts';
import { datesOf, MarkLink } from '../MarkList.tsx';
import { useLane, useLaneNames } from './lanes.ts';
import { shareOf, spanOf, viewAround } from './view.ts';

const ROW_HEIGHT = 21;
const MAX_ROWS = 10;
const CHARACTER_WIDTH = 6.6;
const MAX_LABEL_WIDTH = 230;
const LEVEL_WIDTH = 40;

export interface Chart {
  view: Range;
  /** The view as last asked of the core, which lags behind a drag. */
  asked: Range;
  width: number;
  calendar: Calendar;
  onOpen(id: number): void;
  onView(view: Range): void;
}

const xOf = ({ view, width }: Chart, at: number): number => shareOf(view, at) * width;

/** `left` and `width` of a stretch of time, cut to the chart. */
function stretch(chart: Chart, from: number, to: number): { left: number; width: number } {
  const [left, right] = [from, to].map((at) => clamp(xOf(chart, at), 0, chart.width)) as [
    number,
    number,
  ];
  return { left, width: right - left };
}

interface Placed {
  mark: Mark;
  row: number;
  x: number;
  /** Near the right edge, a label stands to the left of its moment. */
  flipped: boolean;
}

/** Gives each label the first row that has room for it. */
function place(chart: Chart, lane: LaneName, marks: Mark[]): Placed[] {
  const rowEnds: number[] = [];
  return marks.map((mark) => {
    const text = lane === 'events' ? mark.name : (mark.entry?.name ?? '');
    const width = Math.min(
      MAX_LABEL_WIDTH,
      text.length * CHARACTER_WIDTH + 14 + (lane === 'levels' ? LEVEL_WIDTH : 0),
    );
    const x = mark.end ? Math.max(0, xOf(chart, mark.at)) : xOf(chart, mark.at);
    const flipped = x + width > chart.width;
    const free = rowEnds.findIndex((end) => end <= (flipped ? x - width : x));
    const row = free < 0 ? rowEnds.length : free;
    rowEnds[row] = Math.max(flipped ? x : x + width, xOf(chart, mark.end ?? mark.at)) + 4;
    return { mark, row, x, flipped };
  });
}

function Labels({
  chart,
  lane,
  placed,
}: {
  chart: Chart;
  lane: LaneName;
  placed: Placed[];
}): ReactNode {
  const rows = Math.max(1, ...placed.map(({ row }) => row + 1));
  return (
    <div className="lane-body" style={{ height: rows * ROW_HEIGHT }}>
      {placed.map(({ mark, row, x, flipped }) => (
        <div key={mark.id} className="lane-row" style={{ top: row * ROW_HEIGHT }}>
          {mark.end && <span className="lasting" style={stretch(chart, mark.at, mark.end)} />}
          <span
            className={flipped ? 'flag flipped clipped' : 'flag clipped'}
            style={{
              maxWidth: MAX_LABEL_WIDTH,
              ...(flipped ? { right: chart.width - x } : { left: x }),
            }}
            title={[datesOf(mark, chart.calendar), mark.name].filter(Boolean).join(': ')}
          >
            {mark.level !== undefined && <Level value={mark.level} />}{' '}
            {lane === 'events' ? (
              <button type="button" className="plain" onClick={() => chart.onOpen(mark.id)}>
                {mark.name}
              </button>
            ) : (
              mark.entry && <MarkLink entry={mark.entry} />
            )}
          </span>
        </div>
      ))}
    </div>
  );
}

function Bars({
  chart,
  noun,
  data: { buckets, range },
}: {
  chart: Chart;
  noun: string;
  data: Lane;
}): ReactNode {
  const most = Math.max(...buckets);
  const span = spanOf(range) / BUCKETS;
  return (
    <div className="lane-body" style={{ height: 56 }}>
      {buckets.map((count, index) => {
        if (count === 0) return null;
        const from = range.from + index * span;
        const label = `${countOf(count, noun)} from ${formatDate(Math.round(from), chart.calendar)}`;
        return (
          <button
            key={index}
            type="button"
            className="plain bar"
            tabIndex={-1}
            style={stretch(chart, from, from + span)}
            aria-label={label}
            title={label}
            onClick={() => chart.onView(viewAround(from + span / 2, 3 * span))}
          >
            <span style={{ height: `${8 + (92 * count) / most}%` }} />
          </button>
        );
      })}
    </div>
  );
}

/** Labels while they fit, and counts when there are more. */
export function MarkLane({ chart, lane }: { chart: Chart; lane: LaneName }): ReactNode {
  const data = useLane(lane, chart.asked);
  const { title, noun } = useLaneNames(lane);
  if (!data) return null;
  const placed = place(chart, lane, data.marks);
  const fits = data.total === placed.length && placed.every(({ row }) => row < MAX_ROWS);
  return (
    <div className="lane" role="group" aria-label={`${title} on the timeline`}>
      <h3>
        {title} · {formatNumber(data.total)}
      </h3>
      {fits ? (
        <Labels chart={chart} lane={lane} placed={placed} />
      ) : (
        <Bars chart={chart} noun={noun} data={data} />
      )}
    </div>
  );
}

export function SeriesLane({ chart }: { chart: Chart }): ReactNode {
  const [offset, setOffset] = useState(0);
  const { data } = useRead(
    `${usePrefix()}timeline.series`,
    { range: chart.asked, offset },
    { keep: true },
  );
  if (!data || data.total === 0) return null;
  return (
    <div className="lane" role="group" aria-label="Repeating events on the timeline">
      <div className="row">
        <h3>Repeating · {formatNumber(data.total)}</h3>
        <Pager total={data.total} offset={offset} limit={SERIES_IN_LANE} onChange={setOffset} />
      </div>
      {data.series.map(({ id, name, repeats, at, end = at, last, times }) => (
        <div key={id} className="series-row">
          <button type="button" className="plain small" onClick={() => chart.onOpen(id)}>
            {name} <span className="muted">{repeats}</span>
          </button>
          {times === null ? (
            <span className="time often" style={stretch(chart, at, last)} />
          ) : (
            times.map((time) => (
              <span
                key={time}
                className="time"
                title={formatDate(time, chart.calendar)}
                style={stretch(chart, time, time + end - at)}
              />
            ))
          )}
        </div>
      ))}
    </div>
  );
}
