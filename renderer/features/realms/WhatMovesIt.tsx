import { Checkbox } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Move } from '#shared/features/realms/model.ts';
import type { EntryHead } from '#shared/model/entry.ts';
import { USUAL_DRIFT_DAYS } from '#shared/model/levels.ts';
import { formatLevel } from '#shared/model/levelScale.ts';
import { formatDate } from '#shared/rules/calendar/date.ts';
import { startOfDay } from '#shared/rules/calendar/days.ts';
import { countOf } from '#shared/text/numbers.ts';
import { useCalendar } from '#renderer/core/calendars.ts';
import { useNow, useRead } from '#renderer/core/reads.ts';
import { useVocabulary } from '#renderer/core/systems.ts';
import { Card } from '#renderer/ui/layout.tsx';
import { Level } from '#renderer/ui/Level.tsx';
import { Amount, CauseLink, Standing } from './moveParts.tsx';
import { type Outlook, useOutlook } from './useOutlook.ts';
import { view } from './viewedDay.ts';
import './realms.css';

const MAX_SCHEDULED = 5;

function MoveRow({ move, outlook }: { move: Move; outlook: Outlook }): ReactNode {
  const calendar = useCalendar();
  const { day, today, tried } = outlook;
  const trial = tried.find(({ id }) => id === move.id);
  const others = tried.filter((one) => one !== trial);
  const supposed = { id: move.id, at: startOfDay(calendar, Math.max(day, today)) };
  return (
    <li>
      <div className="grow">
        <CauseLink move={move} />
        <div className="muted small">
          {trial ? `tried on ${formatDate(trial.at, calendar)}` : <Standing move={move} />}
        </div>
      </div>
      <Checkbox
        size="xs"
        label="Try"
        aria-label={`Try ${move.title}`}
        title="Suppose that it happens on the day of the marker"
        checked={!!trial}
        onChange={() => view({ tried: trial ? others : [...others, supposed] })}
      />
      <Amount value={move.amount} />
    </li>
  );
}

export function WhatMovesIt({ entry }: { entry: EntryHead }): ReactNode {
  const now = useNow();
  const calendar = useCalendar();
  const scale = useVocabulary().level;
  const outlook = useOutlook();
  const { data = [] } = useRead('move.list', { realmId: entry.id });
  const realm = outlook.realms.find(({ id }) => id === entry.id);
  if (!scale || !realm || realm.levelToday === null) return null;
  const { toward = realm.levelToday, days = USUAL_DRIFT_DAYS } = realm.details.drift ?? {};
  const step = Math.sign(toward - realm.levelToday);
  const scheduled = realm.ledger.filter(({ at }) => at > now).slice(0, MAX_SCHEDULED);
  const moves = data.filter(({ state }) => state !== 'booked');
  if (step === 0 && scheduled.length + moves.length === 0) return null;
  return (
    <Card title="What moves it">
      <ul className="bare moves">
        {step !== 0 && (
          <li>
            <div className="grow">
              Drift toward {formatLevel(toward)}
              <div className="muted small">every {days === 1 ? 'day' : countOf(days, 'day')}</div>
            </div>
            <Amount value={step} />
          </li>
        )}
        {scheduled.map((line) => (
          <li key={line.id}>
            <div className="grow">
              {line.reason || 'A line of the ledger'}
              <div className="muted small">on {formatDate(line.at, calendar)}</div>
            </div>
            <span className="muted small">to</span> <Level value={line.level} />
          </li>
        ))}
        {moves.map((move) => (
          <MoveRow key={move.id} move={move} outlook={outlook} />
        ))}
      </ul>
    </Card>
  );
}
