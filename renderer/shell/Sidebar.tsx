import { Menu, useMantineColorScheme } from '@mantine/core';
import { IconCheck, IconChevronDown, IconPin, IconSearch } from '@tabler/icons-react';
import { memo, type ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { useRead } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';
import emblem from '#renderer/ui/emblem.svg?inline';
import { entryPath } from '#renderer/ui/navigation.ts';
import { usePartOf } from '#renderer/core/signal.ts';
import { dialog, keepArrangement, arrangement } from '#renderer/ui/panes.ts';
import { perform } from './actions.ts';
import { HELP } from '#renderer/ui/help.ts';
import type { Destination } from '#renderer/core/feature.ts';
import { useScreens, useSlot } from '#renderer/core/useFeatures.ts';
import { Face } from '#renderer/ui/Face.tsx';
import { keyLabel } from '#renderer/ui/shortcuts.tsx';
import { DESTINATIONS, entryIdAt, screenAt, screensUnder } from './destinations.ts';

export const COLOUR_SCHEMES = [
  ['light', 'Light'],
  ['dark', 'Dark'],
  ['auto', 'Same as the system'],
] as const;

const CampaignMenu = memo(function CampaignMenu({ name }: { name: string }): ReactNode {
  const { colorScheme } = useMantineColorScheme();
  return (
    <Menu position="bottom-start">
      <Menu.Target>
        <button type="button" className="plain campaign row" aria-label={`Campaign menu: ${name}`}>
          <img src={emblem} alt="" width={20} />
          <span className="grow clipped">{name}</span>
          <IconChevronDown size={14} />
        </button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item onClick={() => dialog.set('campaign')}>Name and date…</Menu.Item>
        <Menu.Item onClick={() => perform('new')}>New campaign…</Menu.Item>
        <Menu.Item onClick={() => perform('open')}>Open campaign…</Menu.Item>
        <Menu.Item onClick={() => perform('close')}>Close campaign</Menu.Item>
        <Menu.Divider />
        {COLOUR_SCHEMES.map(([scheme, label]) => (
          <Menu.Item
            key={scheme}
            onClick={() => void act('app.prefer', { colours: scheme })}
            rightSection={scheme === colorScheme && <IconCheck size={14} />}
          >
            {label}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
});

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
  return (
    <>
      <div className="sidebar-backdrop" aria-hidden onClick={onFold} />
      <nav className="sidebar" aria-label="Screens">
        <CampaignMenu name={name} />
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
        <div className="tree-pane">
          {withTree && pane && <pane.Pane key={pane.title} entryId={entryId} />}
        </div>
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
