import type { ReactNode } from 'react';
import { formatDate } from '#shared/rules/calendar/date.ts';
import type { LevelScale } from '#shared/rules/vocabulary.ts';
import { useCalendar } from '#renderer/core/calendars.ts';
import { useRead } from '#renderer/core/reads.ts';
import { useSlot } from '#renderer/core/useFeatures.ts';
import { ThresholdList } from '#renderer/features/time/index.ts';
import { Each } from '#renderer/ui/Each.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { Level } from '#renderer/ui/Level.tsx';
import type { Outlook, ViewedRealm } from './useOutlook.ts';
import { Consequences } from './WhatIf.tsx';

const MAX_THRESHOLDS = 8;

/** Those that come by the viewed day, or all in reach while it is today. */
export function Thresholds({ outlook, id }: { outlook: Outlook; id?: number }): ReactNode {
  const { to, at, day, today, tried } = outlook;
  const asked = { id, to, tried, limit: MAX_THRESHOLDS };
  const { data = [] } = useRead('realm.thresholds', asked, { keep: true });
  const thresholds = data.filter((one) => day === today || one.at <= at);
  if (thresholds.length === 0) return null;
  return (
    <Card title={day === today ? 'Coming thresholds' : 'Thresholds by then'}>
      <ThresholdList thresholds={thresholds} />
    </Card>
  );
}

interface Props {
  outlook: Outlook;
  realm: ViewedRealm;
  scale: LevelScale;
  /** Chooses another realm. */
  children?: ReactNode;
}

/** What differs in a realm between today and the viewed day. */
export function OnThatDay({ outlook, realm, scale, children }: Props): ReactNode {
  const calendar = useCalendar();
  const parts = useSlot('realmDayParts');
  return (
    <Card
      title={`${realm.name} on ${formatDate(outlook.at, calendar)}`}
      tools={
        <span>
          <Level value={realm.levelToday} /> → <Level value={realm.level} />
        </span>
      }
    >
      {children}
      {realm.level !== null && realm.level !== realm.levelToday && (
        <Consequences id={realm.id} level={realm.level} scale={scale} />
      )}
      <Each of={parts} props={{ id: realm.id }} />
    </Card>
  );
}
