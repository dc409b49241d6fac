import { IconPlus } from '@tabler/icons-react';
import { sum, uniqBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { Ref } from '#shared/model/entry.ts';
import { type Kind, KINDS } from '#shared/model/kinds.ts';
import { useRead } from '#renderer/core/reads.ts';
import { useVocabulary } from '#renderer/core/systems.ts';
import { useSlot } from '#renderer/core/useFeatures.ts';
import { Each } from '#renderer/ui/Each.tsx';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { Face } from '#renderer/ui/Face.tsx';
import { createAndOpen, newName } from '#renderer/ui/navigation.ts';
import { Contents, useKindCounts } from './Contents.tsx';
import { FirstSteps } from './FirstSteps.tsx';
import { RealmsThatMoved } from './RealmsThatMoved.tsx';
import './home.css';

/** A campaign with this many entries is under way, unless they were all imported. */
const MANY_ENTRIES = 25;
const MAX_RECENT = 8;
const OFTEN_MADE: Kind[] = ['npc', 'place', 'note', 'quest', 'session'];

function RunningFights(): ReactNode {
  return useRead('encounter.running', {}).data?.map((fight) => (
    <div key={fight.id} className="home-tile running">
      <Face entry={fight} size={40} />
      <EntryLink entry={fight} />
      <span className="muted small">This fight is still running. Go back to it.</span>
    </div>
  ));
}

/** An import edits no one entry, so the newest fill up what the edited ones leave. */
function RecentEntries({ edited }: { edited: Ref[] }): ReactNode {
  const newest = useRead('recent.created', {}).data ?? [];
  const entries = uniqBy<Ref & { label?: string }, number>([...edited, ...newest], ({ id }) => id);
  if (entries.length === 0) return null;
  return (
    <section className="stack tight" aria-label="Recent entries">
      <h2>Recent entries</h2>
      <ul className="bare home-recent">
        {entries.slice(0, MAX_RECENT).map((entry) => (
          <li key={entry.id} className="home-tile">
            <Face entry={entry} size={40} />
            <EntryLink entry={entry} />
            <span className="muted small clipped">{entry.label ?? KINDS[entry.kind].name}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

function QuickAdd(): ReactNode {
  return (
    <div className="row wrap home-pills" role="group" aria-label="Add to the campaign">
      {OFTEN_MADE.map((kind) => (
        <button
          key={kind}
          type="button"
          className="plain row"
          aria-label={newName(kind)}
          onClick={() => void createAndOpen(kind)}
        >
          <IconPlus size={13} /> {KINDS[kind].name}
        </button>
      ))}
    </div>
  );
}

export function HomeScreen(): ReactNode {
  const cards = useSlot('homeCards');
  const scale = useVocabulary().level;
  const { data: campaign } = useRead('campaign.get', {});
  const { data: edited } = useRead('recent.list', {});
  const counts = useKindCounts();
  if (!edited || !counts) return null;
  const total = sum(Object.values(counts));
  const isUnderWay = total >= MANY_ENTRIES && edited.length >= MAX_RECENT;
  return (
    <div className="screen home">
      <header className="row wrap end">
        <hgroup className="grow">
          <h1>Home</h1>
          <p>{campaign?.name}</p>
        </hgroup>
        {total > 0 && <QuickAdd />}
      </header>
      <RunningFights />
      {!isUnderWay && <FirstSteps counts={counts} />}
      <RecentEntries edited={edited} />
      <div className="home-cards">
        <Each of={cards} />
        {scale && <RealmsThatMoved />}
      </div>
      {total >= MANY_ENTRIES && <Contents counts={counts} />}
    </div>
  );
}
