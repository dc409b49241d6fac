import { sortBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import { formatDate } from '#shared/rules/calendar/date.ts';
import { useCalendar } from '#renderer/core/calendars.ts';
import { useNow, useRealms } from '#renderer/core/reads.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { Level } from '#renderer/ui/Level.tsx';

const MAX_MOVES = 5;

export function RealmsThatMoved(): ReactNode {
  const now = useNow();
  const calendar = useCalendar();
  const moves = useRealms().flatMap((realm) => {
    const [before, last] = realm.ledger.filter(({ at }) => at <= now).slice(-2);
    return before && last ? { realm, before, last } : [];
  });
  if (moves.length === 0) return null;
  return (
    <Card title="Realms that moved">
      {sortBy(moves, [({ last }) => -last.at])
        .slice(0, MAX_MOVES)
        .map(({ realm, before, last }) => (
          <div key={realm.id} className="row">
            <div className="grow">
              <div>
                <EntryLink entry={realm} />
              </div>
              <div className="muted small clipped">
                {[formatDate(last.at, calendar), last.reason].filter(Boolean).join(' · ')}
              </div>
            </div>
            <Level value={before.level} /> → <Level value={last.level} />
          </div>
        ))}
    </Card>
  );
}
