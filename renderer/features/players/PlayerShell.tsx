import { Button, TextInput } from '@mantine/core';
import { useRovingIndex } from '@mantine/hooks';
import { notifications } from '@mantine/notifications';
import { IconEye, IconSearch } from '@tabler/icons-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Link, Route, Switch, useLocation } from 'wouter';
import { navigate } from 'wouter/use-hash-location';
import { useRead } from '#renderer/core/reads.ts';
import { Face } from '#renderer/ui/Face.tsx';
import { Empty } from '#renderer/ui/layout.tsx';
import { entryPath, playerPath, PLAYERS_PATH } from '#renderer/ui/navigation.ts';
import { Pager } from '#renderer/ui/Pager.tsx';
import { PlayerEntryPage } from './PlayerEntryPage.tsx';
import { useSlot } from '#renderer/core/useFeatures.ts';

const PAGE = 100;

function KnownEntries({ location }: { location: string }): ReactNode {
  const [text, setText] = useState('');
  const [offset, setOffset] = useState(0);
  const [tabStop, setTabStop] = useState(0);
  const { data } = useRead('players.search', { text, offset, limit: PAGE }, { keep: true });
  const { getItemProps } = useRovingIndex({
    total: data?.entries.length ?? 0,
    focusedIndex: tabStop,
    onFocusChange: setTabStop,
    orientation: 'vertical',
    loop: false,
  });
  return (
    <>
      <TextInput
        aria-label="Search what players know"
        placeholder="Search"
        mb={6}
        maxLength={500}
        leftSection={<IconSearch size={14} />}
        value={text}
        onChange={(event) => {
          setText(event.target.value);
          setOffset(0);
          // A later row may be gone from the answers by the time that Tab is pressed.
          setTabStop(0);
        }}
      />
      {data?.total === 0 && (
        <p className="muted" style={{ padding: 8 }}>
          {text ? 'Nothing matches.' : 'Nothing is revealed yet.'}
        </p>
      )}
      <div className="places">
        {data?.entries.map((entry, index) => {
          const { id, name } = entry;
          return (
            <Link
              key={id}
              {...getItemProps({ index })}
              href={playerPath(id)}
              aria-current={location === playerPath(id) ? 'page' : undefined}
            >
              <Face entry={entry} size={20} /> <span className="clipped">{name}</span>
            </Link>
          );
        })}
      </div>
      <Pager total={data?.total ?? 0} offset={offset} limit={PAGE} onChange={setOffset} />
    </>
  );
}

/** Everything here comes from `players.` commands, so there is nothing for a screen to hide. */
export function PlayerShell(): ReactNode {
  const [location] = useLocation();
  const screens = useSlot('playerScreens');
  // A message left over from the game master's view may name what is hidden.
  useEffect(() => notifications.clean(), []);
  const id = Number(location.split(`${PLAYERS_PATH}/entry/`)[1]);
  return (
    <div className="shell">
      <nav className="sidebar" data-wide aria-label="What players know">
        {screens.map(({ path, title, icon: Glyph }) => (
          <Link
            key={path}
            href={path}
            aria-current={location.startsWith(path) ? 'page' : undefined}
          >
            <Glyph size={17} stroke={1.6} /> {title}
          </Link>
        ))}
        <hr />
        <KnownEntries location={location} />
      </nav>
      <header className="topbar row" style={{ background: 'var(--hover)' }}>
        <IconEye size={17} />
        <b className="grow">Viewing as players</b>
        <Button onClick={() => navigate(id ? entryPath(id) : '/')}>Back to your view</Button>
      </header>
      <main>
        <Switch>
          <Route path={`${PLAYERS_PATH}/entry/:id`}>
            <PlayerEntryPage key={id} id={id} />
          </Route>
          {screens.map(({ path, Screen }) => (
            <Route key={path} path={`${path}/*?`}>
              <Screen />
            </Route>
          ))}
          <Empty
            title="What your players know"
            text="Only revealed entries are listed, each without its secrets, hidden fields and links to what is hidden."
          />
        </Switch>
      </main>
    </div>
  );
}
