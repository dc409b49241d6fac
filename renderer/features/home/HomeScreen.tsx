import { Button } from '@mantine/core';
import { sortBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { formatDate } from '#shared/rules/calendar/date.ts';
import { useNow, useRead, useRealms } from '#renderer/core/reads.ts';
import { useSlot } from '#renderer/core/useFeatures.ts';
import { openRosterTool } from '#renderer/features/lists/index.ts';
import { useVocabulary } from '#renderer/core/systems.ts';
import { openImport } from '#renderer/features/transfer/index.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { Level } from '#renderer/ui/Level.tsx';
import { createAndOpen, newName } from '#renderer/ui/navigation.ts';
import { RealTime } from '#renderer/ui/RealTime.tsx';
import { useCalendar } from '#renderer/core/calendars.ts';
import './home.css';
import { Each } from '#renderer/ui/Each.tsx';

const MAX_MOVES = 5;

function RealmsThatMoved(): ReactNode {
  const now = useNow();
  const calendar = useCalendar();
  const moves = useRealms().flatMap((realm) => {
    const [before, last] = realm.ledger.filter(({ at }) => at <= now).slice(-2);
    return before && last ? { realm, before, last } : [];
  });
  return (
    <Card title="Realms that moved">
      {moves.length === 0 && <p className="muted">None has changed its level yet.</p>}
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

function RecentEdits(): ReactNode {
  const { data: recent } = useRead('recent.list', {});
  return (
    <Card title="Recent edits">
      {recent?.length === 0 && (
        <p className="muted">The entries that you change are listed here.</p>
      )}
      {recent?.map((entry) => (
        <div key={entry.id}>
          <div>
            <EntryLink entry={entry} />
          </div>
          <div className="muted small clipped">
            <RealTime at={entry.at} /> · {entry.label}
          </div>
        </div>
      ))}
    </Card>
  );
}

function FirstSteps(): ReactNode {
  const { data: realms } = useRead('realm.list', {});
  const { data: roster } = useRead(
    'table.page',
    { query: { list: 'roster' }, limit: 0 },
    { enabled: realms?.length === 0 },
  );
  const tools = useSlot('rosterTools');
  if (realms?.length !== 0 || roster?.total !== 0) return null;
  return (
    <Card title="First steps">
      <p className="muted">
        Begin anywhere: with a realm, with its people, or with a page of notes. Ctrl+K reaches every
        entry and action.
      </p>
      <div className="row wrap">
        {(['realm', 'npc', 'note'] as const).map((kind) => (
          <Button key={kind} onClick={() => void createAndOpen(kind)}>
            {newName(kind)}
          </Button>
        ))}
        {tools
          .filter(({ adds }) => adds)
          .map((tool) => (
            <Button key={tool.label} variant="default" onClick={() => openRosterTool(tool)}>
              {tool.label}
            </Button>
          ))}
        <Button variant="default" onClick={openImport}>
          Import…
        </Button>
      </div>
      <p className="muted">
        You can drop a vault of notes or a roster on this window. Under{' '}
        <Link href="/systems">Rule systems</Link>, choose which games’ rules the campaign uses, if
        any.
      </p>
    </Card>
  );
}

export function HomeScreen(): ReactNode {
  const cards = useSlot('homeCards');
  const scale = useVocabulary().level;
  return (
    <div className="screen">
      <h1>Home</h1>
      <FirstSteps />
      <div className="home-cards">
        <Each of={cards} />
        {scale && <RealmsThatMoved />}
        <RecentEdits />
      </div>
    </div>
  );
}
