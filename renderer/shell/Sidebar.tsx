import { Menu, useMantineColorScheme } from '@mantine/core';
import { type Icon, IconCheck, IconChevronDown, IconPin } from '@tabler/icons-react';
import { isEqual, partition } from 'es-toolkit';
import type { ReactNode } from 'react';
import { Link, useLocation, useRoute } from 'wouter';
import { KINDS, type List } from '#shared/model/kinds.ts';
import type { Filter } from '#shared/model/list.ts';
import { useRead } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';
import emblem from '#renderer/ui/emblem.svg?inline';
import { showFiltered, useLayout } from '#renderer/features/lists/layouts.ts';
import { useTemplates } from '#renderer/features/templates/templates.ts';
import { entryPath, LIST_SCREENS, listPath } from '#renderer/ui/navigation.ts';
import { dialog } from '#renderer/ui/panes.ts';
import { perform } from './actions.ts';
import { HOME, useToolScreens } from './screens.ts';
import { HELP } from '#renderer/ui/help.ts';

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

const ofKind = (name: string): Filter => ({ key: 'kind', anyOf: [name] });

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
  const ownKinds = useTemplates().filter(({ kind }) => kind === 'custom');
  const { filters } = useLayout('custom').query;
  const isShowing = (kindId: number, title: string): boolean =>
    current === listPath('custom') &&
    (onEntry ? entry?.details.kindId === kindId : isEqual(filters, [ofKind(title)]));

  const [minor, major] = partition(useToolScreens(), (screen) => !!screen.minor);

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
  return (
    <nav className="sidebar" aria-label="Screens">
      <CampaignMenu name={name} />
      <div className="places">
        {link(HOME.path, HOME.title, HOME.icon)}
        {pinned.map(({ id, name: title }) => link(entryPath(id), title, IconPin))}
        <hr />
        {Object.entries(LIST_SCREENS).map(
          ([list, { title, icon }]) =>
            list !== 'custom' && link(listPath(list as List), title, icon),
        )}
        {ownKinds.map(({ id, name: title }) => (
          <Link
            key={id}
            href={listPath('custom')}
            aria-current={isShowing(id, title) ? 'page' : undefined}
            onClick={() => showFiltered('custom', ofKind(title))}
          >
            <LIST_SCREENS.custom.icon size={17} stroke={1.6} />
            <span className="clipped">{title}</span>
          </Link>
        ))}
        <hr />
        {major.map(({ path, title, icon }) => link(path, title, icon))}
      </div>
      <footer>
        {minor.map(({ path, title, icon }) => link(path, title, icon, true))}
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
