import { Checkbox } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ReportNote } from '#shared/features/chronicle/commands.ts';
import { formatDate } from '#shared/rules/calendar/date.ts';
import { nameOfThrow, type Rolled, shownBy } from '#shared/rules/world/roller.ts';
import { countOf } from '#shared/text/numbers.ts';
import { formatSpan } from '#shared/text/spans.ts';
import { useRead } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';
import { useCalendar } from '#renderer/core/calendars.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { usePagedRead } from '#renderer/ui/Pager.tsx';

export function DiceList({ dice, omitted = 0 }: { dice: Rolled[]; omitted?: number }): ReactNode {
  if (dice.length === 0) return null;
  return (
    <ul className="bare row wrap thrown" aria-label="Dice">
      {dice.map((rolled, index) => (
        <li key={index} title={`${nameOfThrow(rolled)}${rolled.typed ? ', typed in' : ''}`}>
          {rolled.label} <b>{shownBy(rolled)}</b>
        </li>
      ))}
      {omitted > 0 && <li>and {countOf(omitted, 'more throw')}</li>}
    </ul>
  );
}

function NoteLine({
  note,
  dated,
  named,
}: {
  note: ReportNote;
  dated: boolean;
  named: boolean;
}): ReactNode {
  const { id, at, about, text, figure, decision } = note;
  const calendar = useCalendar();
  return (
    <li className={`row ${decision ?? ''}`}>
      <span className="about">{named && about && <EntryLink entry={about} />}</span>
      {decision && (
        <Checkbox
          aria-label={`Settled: ${text}`}
          title={
            decision === 'lapsed'
              ? 'This no longer applies.'
              : 'Needs your decision. Tick it when that is made.'
          }
          checked={decision !== 'open'}
          disabled={decision === 'lapsed'}
          onChange={({ target }) =>
            void act('chronicle.settle', { ids: [id], settled: target.checked })
          }
        />
      )}
      <span className="grow">{text}</span>
      {figure && (
        <span className="muted">
          {figure.label} <FigureValue figure={figure} />
        </span>
      )}
      {dated && <span className="muted small">{formatDate(at, calendar)}</span>}
    </li>
  );
}

/** Without a report, the decisions that are open. */
export function NoteList({
  reportId,
  limit,
  dated,
  none,
}: {
  reportId?: number;
  limit: number;
  dated: boolean;
  none: string;
}): ReactNode {
  const { data, pager } = usePagedRead('chronicle.notes', { reportId, limit });
  if (!data) return null;
  if (data.total === 0) return <p className="muted">{none}</p>;
  return (
    <>
      <ul className="bare stack tight report-notes">
        {data.notes.map((note, index) => (
          <NoteLine
            key={note.id}
            note={note}
            dated={dated}
            named={note.about?.id !== data.notes[index - 1]?.about?.id}
          />
        ))}
      </ul>
      {pager}
    </>
  );
}

export function ReportView({ id }: { id: number }): ReactNode {
  const { data: report } = useRead('chronicle.get', { id });
  if (report === null) return <p className="muted">Undone.</p>;
  if (!report) return null;
  const { label, at, until, dice, omitted } = report;
  return (
    <section className="stack" aria-label="Report" style={{ gap: 8 }}>
      <h2>{label}</h2>
      <NoteList reportId={id} limit={30} dated={until - at > 86_400} none="Nothing changed." />
      {omitted.notes > 0 && (
        <p className="muted">And {countOf(omitted.notes, 'more note')}, none of them a decision.</p>
      )}
      <DiceList dice={dice} omitted={omitted.dice} />
      {until > at && dice.length > 0 && <p className="muted">It took {formatSpan(until - at)}.</p>}
    </section>
  );
}

/** The report of what was just done, and any buttons that lead on from it. */
export function BookedReport({ id, children }: { id: number; children?: ReactNode }): ReactNode {
  return (
    <>
      <ReportView id={id} />
      <div className="row">
        <p className="grow muted">Booked as one step. Ctrl+Z takes it back.</p>
        {children}
      </div>
    </>
  );
}
