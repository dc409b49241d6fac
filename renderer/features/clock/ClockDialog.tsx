import { Button, Checkbox, Modal } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { messageOf } from '#shared/refusal.ts';
import type { Calendar } from '#shared/rules/calendar/calendar.ts';
import { addYears, formatDate, formatLongDate, parseDate } from '#shared/rules/calendar/date.ts';
import { DAY, HOUR } from '#shared/rules/calendar/units.ts';
import { nextMorning } from '#shared/rules/world/clock.ts';
import { formatTime } from '#shared/text/spans.ts';
import { call } from '#renderer/core/connection.ts';
import { saveAllDrafts } from '#renderer/core/drafts.ts';
import { useNow } from '#renderer/core/reads.ts';
import { useVocabulary } from '#renderer/core/systems.ts';
import { act } from '#renderer/core/writes.ts';
import { useCalendar } from '#renderer/core/calendars.ts';
import { dialog } from '#renderer/ui/dialog.ts';
import { ErrorText } from '#renderer/ui/layout.tsx';
import { submitting } from '#renderer/ui/submitting.ts';
import { LinkButton } from '#renderer/ui/LinkButton.tsx';
import { ReportView } from '#renderer/features/chronicle/index.ts';

type Leap = (now: number, calendar: Calendar) => number;

const LEAPS: Record<string, Leap> = {
  '10 minutes': (now) => now + 600,
  'An hour': (now) => now + HOUR,
  'A night’s sleep': nextMorning,
  'A day': (now) => now + DAY,
  'A week': (now, { definition }) => now + definition.weekdays.length * DAY,
  '30 days': (now) => now + 30 * DAY,
  'A year': (now, calendar) => addYears(now, 1, calendar),
};

const close = (): void => dialog.set(null);

export function ClockDialog(): ReactNode {
  const [now, calendar] = [useNow(), useCalendar()];
  const { turn } = useVocabulary();
  const leaps: Record<string, Leap> = {
    [turn ? `A turn (${turn} s)` : 'A minute']: (from) => from + (turn ?? 60),
    ...LEAPS,
  };
  const [stopAtDecision, setStopAtDecision] = useState(false);
  const [date, setDate] = useState('');
  const [problem, setProblem] = useState('');
  const [reportId, setReportId] = useState<number>();

  async function advance(leap: Leap): Promise<void> {
    setProblem('');
    try {
      await saveAllDrafts();
      // Asked afresh, so that two quick clicks go twice as far.
      const to = leap((await call('campaign.get', {})).now, calendar);
      setReportId((await act('clock.advance', { to, stopAtDecision })) ?? reportId);
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  return (
    <Modal opened size={760} title="Advance the clock" onClose={close}>
      <div className="stack">
        <p className="big-date" role="timer" aria-label="Now">
          {formatLongDate(now, calendar)}, {formatTime(now)}
        </p>
        <div className="row wrap" style={{ gap: 6 }}>
          {Object.entries(leaps).map(([label, leap]) => (
            <Button key={label} variant="default" px={10} onClick={() => void advance(leap)}>
              {label}
            </Button>
          ))}
        </div>
        <form
          className="row wrap"
          onSubmit={submitting(() => advance(() => parseDate(date, calendar)))}
        >
          <input
            className="input"
            style={{ width: 280 }}
            aria-label="Advance to a date"
            placeholder={`To a date, such as ${formatDate(now + 10 * DAY, calendar)}`}
            value={date}
            onChange={(event) => setDate(event.target.value)}
          />
          <Button type="submit" variant="default" disabled={date.trim() === ''}>
            Advance
          </Button>
          <span className="grow" />
          <Checkbox
            label="Stop at the first decision"
            checked={stopAtDecision}
            onChange={(event) => setStopAtDecision(event.target.checked)}
          />
        </form>
        <ErrorText>{problem}</ErrorText>
        {reportId ? (
          <ReportView key={reportId} id={reportId} />
        ) : (
          <p className="muted">
            Whatever the rules do with time happens, such as healing by the day. If your game has
            rests, take them under a character’s <b>Act</b>. To correct the date and change nothing
            else, use{' '}
            <LinkButton onClick={() => dialog.set('campaign')}>the campaign’s settings</LinkButton>.
          </p>
        )}
      </div>
    </Modal>
  );
}
