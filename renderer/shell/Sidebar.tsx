import { IconChevronDown, IconPin, IconSearch } from '@tabler/icons-react';
import { memo, type ReactNode, useMemo, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { useRead } from '#renderer/core/reads.ts';
import { arrangement, keepArrangement } from '#renderer/ui/arrangement.ts';
import emblem from '#renderer/ui/emblem.svg?inline';
import { entryIdAt, entryPath } from '#renderer/ui/navigation.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';
import { usePartOf } from '#renderer/core/signal.ts';
import { perform } from './actions.ts';
import { HELP } from '#renderer/ui/help.ts';
import type { Destination } from '#renderer/core/feature.ts';
import { useScreens, useSlot } from '#renderer/core/useFeatures.ts';
import { Face } from '#renderer/ui/Face.tsx';
import { keyLabel } from '#renderer/ui/shortcuts.tsx';
import { DESTINATIONS, screenAt, screensUnder } from './destinations.ts';

const CampaignMenu = onDemand(async () => (await import('./CampaignMenu.tsx')).CampaignMenu);

function CampaignButton({ name }: { name: string }): ReactNode {
  const [under, setUnder] = useState<DOMRect>();
  return (
    <>
      <button
        type="button"
        className="plain campaign row"
        aria-label={`Campaign menu: ${name}`}
        aria-haspopup="menu"
        aria-expanded={under !== undefined}
        // Otherwise the press would close the menu, and the click would open it again.
        onMouseDown={(event) => event.stopPropagation()}
        onClick={({ currentTarget }) =>
          setUnder(under ? undefined : currentTarget.getBoundingClientRect())
        }
      >
        <img src={emblem} alt="" width={20} />
        <span className="grow clipped">{name}</span>
        <IconChevronDown size={14} />
      </button>
      {under && <CampaignMenu under={under} onClose={() => setUnder(undefined)} />}
    </>
  );
}

function Destinations({ of, current }: { of: Destination[]; current?: Destination }): ReactNode {
  const screens = useScreens();
  return of.map((destination) => {
    const { title, icon: Glyph } = DESTINATIONS[destination];
    const [first] = screensUnder(screens, destination);
    return (
      first && (
        <Link
          key={destination}
          href={first.path}
          aria-current={destination === current ? 'page' : undefined}
        >
          <Glyph size={17} stroke={1.6} />
          {title}
        </Link>
      )
    );
  });
}

function Pinned(): ReactNode {
  const { data: pinned = [] } = useRead('pinned.list', {});
  if (pinned.length === 0) return null;
  return (
    <div className="pinned" role="group" aria-label="Pinned">
      {pinned.map((entry) => (
        <Link key={entry.id} href={entryPath(entry.id)}>
          <Face entry={entry} size={18} />
          <span className="grow clipped">{entry.name}</span>
          <IconPin size={13} className="muted" />
        </Link>
      ))}
    </div>
  );
}

interface Props {
  name: string;
  /** False until the first screen is drawn, which must not wait for the tree. */
  withTree: boolean;
  onFold(): void;
}

export const Sidebar = memo(function Sidebar({ name, withTree, onFold }: Props): ReactNode {
  const [location] = useLocation();
  const entryId = entryIdAt(location);
  const current = screenAt(useScreens(), location)?.under;
  const panes = useSlot('sidebarPanes');
  const chosen = usePartOf(arrangement, (kept) => kept.pane);
  const pane = panes.find(({ title }) => title === chosen) ?? panes[0];
  const tree = useMemo(
    () => pane && <pane.Pane key={pane.title} entryId={entryId} />,
    [pane, entryId],
  );
  return (
    <>
      <div className="sidebar-backdrop" aria-hidden onClick={onFold} />
      <nav className="sidebar" aria-label="Screens">
        <CampaignButton name={name} />
        <button type="button" className="input finder row" onClick={() => perform('search')}>
          <IconSearch size={15} />
          <span className="grow">Search or jump</span>
          <kbd className="small">{keyLabel('search')}</kbd>
        </button>
        <Destinations
          of={['home', 'world', 'people', 'things', 'story', 'time', 'table']}
          current={current}
        />
        <Pinned />
        <div className="switch" role="group" aria-label="Show the entries by">
          {panes.map((one) => (
            <button
              key={one.title}
              type="button"
              className="plain"
              aria-pressed={one === pane}
              onClick={() => keepArrangement({ pane: one.title })}
            >
              {one.title}
            </button>
          ))}
        </div>
        <div className="tree-pane">{withTree && tree}</div>
        <footer>
          <Destinations of={['tools', 'settings']} current={current} />
          <button type="button" className="plain" onClick={HELP.manual.run}>
            <HELP.manual.icon size={17} stroke={1.6} />
            Help
          </button>
        </footer>
      </nav>
    </>
  );
});
