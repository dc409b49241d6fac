import { Menu, useMantineColorScheme } from '@mantine/core';
import { type Icon, IconCheck, IconChevronDown, IconPin } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link, useLocation, useRoute } from 'wouter';
import { KINDS } from '#shared/model/kinds.ts';
import { useRead } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';
import emblem from '#renderer/ui/emblem.svg?inline';
import { entryPath, listPath } from '#renderer/ui/navigation.ts';
import { useSignal } from '#renderer/core/signal.ts';
import { dialog, keepSidebar, sidebar } from '#renderer/ui/panes.ts';
import { perform } from './actions.ts';
import { HELP } from '#renderer/ui/help.ts';
import type { Screen } from '#renderer/core/feature.ts';
import { useScreens, useSlot } from '#renderer/core/useFeatures.ts';
import { Each } from '#renderer/ui/Each.tsx';

export const COLOUR_SCHEMES = [
  ['light', 'Light'],
  ['dark', 'Dark'],
  ['auto', 'Same as the system'],
] as const;

function CampaignMenu({ name }: { name: string }): ReactNode {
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
}

export function Sidebar({ name }: { name: string }): ReactNode {
  const [location] = useLocation();
  const [onEntry, route] = useRoute('/entry/:id');
  const { data: entry } = useRead(
    'entry.get',
    { id: Number(route?.id) },
    { enabled: onEntry, keep: true },
  );
  const current = onEntry && entry ? listPath(KINDS[entry.kind].list) : location;

  const { data: pinned = [] } = useRead('pinned.list', {});
  const screens = useScreens();
  const panes = useSlot('sidebarPanes');
  const { pane: chosen } = useSignal(sidebar);
  const pane = panes.find(({ title }) => title === chosen);

  const link = (path: string, title: string, Glyph: Icon, bare?: boolean): ReactNode => (
    <Link
      {...(bare && { title, 'aria-label': title })}
      key={path}
      href={path}
      aria-current={`${current}/`.startsWith(`${path}/`) ? 'page' : undefined}
    >
      <Glyph size={17} stroke={1.6} />
      {!bare && <span className="clipped">{title}</span>}
    </Link>
  );
  const links = (place: Screen['sidebar']): ReactNode =>
    screens
      .filter((screen) => screen.sidebar === place)
      .map(({ path, title, icon }) => link(path, title, icon, place === 'foot'));
  return (
    <nav className="sidebar" aria-label="Screens" data-wide={pane && true}>
      <CampaignMenu name={name} />
      <div className="switch">
        {[undefined, ...panes].map((one) => (
          <button
            key={one?.title ?? ''}
            type="button"
            className="plain"
            aria-pressed={one === pane}
            onClick={() => keepSidebar({ pane: one?.title ?? null })}
          >
            {one?.title ?? 'Screens'}
          </button>
        ))}
      </div>
      {pane && <pane.Pane entry={onEntry ? entry : undefined} />}
      <div className="places" hidden={Boolean(pane)}>
        {links('top')}
        {pinned.map(({ id, name: title }) => link(entryPath(id), title, IconPin))}
        <hr />
        {links('lists')}
        <Each of={useSlot('listLinks')} props={{ entry: onEntry ? entry : undefined }} />
        <hr />
        {links(undefined)}
      </div>
      <footer>
        {links('foot')}
        <button
          type="button"
          className="plain"
          title="Manual"
          aria-label="Manual"
          onClick={HELP.manual.run}
        >
          <HELP.manual.icon size={17} stroke={1.6} />
        </button>
      </footer>
    </nav>
  );
}
