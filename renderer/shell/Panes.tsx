import { IconArrowsExchange, IconArrowsMaximize, IconX } from '@tabler/icons-react';
import {
  createContext,
  memo,
  type ReactNode,
  use,
  useCallback,
  useLayoutEffect,
  useRef,
} from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { Link, Redirect, Route, Router, Switch, useLocation } from 'wouter';
import { navigate } from 'wouter/use-hash-location';
import {
  close,
  pathOf,
  redirect,
  show,
  showAlone,
  swapSides,
  type Tab,
  tabOf,
} from '#shared/model/tabs.ts';
import { messageOf } from '#shared/refusal.ts';
import { useSignal } from '#renderer/core/signal.ts';
import { useScreens, useSlot } from '#renderer/core/useFeatures.ts';
import { Each } from '#renderer/ui/Each.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Empty } from '#renderer/ui/layout.tsx';
import { changeTabs, tabs } from '#renderer/ui/workspace.ts';
import { DESTINATIONS, screenAt, screensUnder } from './destinations.ts';
import { keepPlace } from './keepPlace.ts';
import { PathTitle } from './TabStrip.tsx';

const PaneTab = createContext<Tab | undefined>(undefined);

type Go = (path: string, options?: { replace?: boolean }) => void;

/** Gives the screens of a pane the path of their own tab. */
function useTabLocation(): [string, Go] {
  const tab = use(PaneTab);
  const id = tab?.id ?? 0;
  const go = useCallback<Go>(
    (path, options) => {
      if (options?.replace) return changeTabs((all) => redirect(all, path, id));
      changeTabs((all) => show(all, id));
      navigate(path);
    },
    [id],
  );
  return [pathOf(tab), go];
}

const hrefOf = (path: string): string => `#${path}`;

/** The other screens of the same destination. */
function Siblings(): ReactNode {
  const screens = useScreens();
  const more = useSlot('worldLinks');
  const [location] = useLocation();
  const current = screenAt(screens, location);
  if (!current) return null;
  const { title } = DESTINATIONS[current.under];
  const siblings = screensUnder(screens, current.under).filter(({ unlisted }) => !unlisted);
  // An index of cards already leads to them.
  if (siblings.length < 2 || (siblings[1]?.about && current === siblings[0])) return null;
  return (
    <nav className="siblings" aria-label={`More under ${title}`}>
      {siblings.map((screen) => (
        <Link
          key={screen.path}
          href={screen.path}
          aria-current={screen === current ? 'page' : undefined}
        >
          {screen.title}
        </Link>
      ))}
      {current.under === 'world' && <Each of={more} />}
    </nav>
  );
}

function Screens(): ReactNode {
  const screens = useScreens();
  const routes = useSlot('routes');
  const [location] = useLocation();
  return (
    <ErrorBoundary
      resetKeys={[location]}
      fallbackRender={({ error }) => (
        <Empty
          title="This screen hit a fault"
          text={`Your campaign is unharmed. ${messageOf(error)}`}
        />
      )}
    >
      <Switch>
        {screens.map(({ path, Screen }) => (
          <Route key={path} path={path === '/' ? path : `${path}/*?`}>
            <Screen />
          </Route>
        ))}
        {routes.map(({ path, Screen }) => (
          <Route key={path} path={path}>
            <Screen />
          </Route>
        ))}
        <Redirect to="/" replace />
      </Switch>
    </ErrorBoundary>
  );
}

const TabContent = memo(function TabContent({ tab }: { tab: Tab }): ReactNode {
  const body = useRef<HTMLDivElement>(null);
  const visit = `${tab.id} ${tab.at} ${pathOf(tab)}`;
  useLayoutEffect(() => {
    if (!body.current) return undefined;
    // After a jump, the next Tab starts in the screen and not at the top of the sidebar.
    if (document.activeElement === document.body && tabs.get().active === tab.id) {
      body.current.focus({ preventScroll: true });
      body.current.blur();
    }
    return keepPlace(body.current, visit);
  }, [visit, tab.id]);
  return (
    <PaneTab value={tab}>
      <Router hook={useTabLocation} hrefs={hrefOf}>
        <Siblings />
        <div ref={body} className="pane-body" tabIndex={-1}>
          <Screens />
        </div>
      </Router>
    </PaneTab>
  );
});

function SideTitle({ tab }: { tab: Tab }): ReactNode {
  return (
    <div className="pane-title row">
      <PathTitle path={pathOf(tab)} />
      <span className="grow" />
      <IconButton
        label="Swap the sides"
        icon={IconArrowsExchange}
        onClick={() => changeTabs(swapSides)}
      />
      <IconButton
        label="Show alone"
        icon={IconArrowsMaximize}
        onClick={() => changeTabs((all) => showAlone(all, tab.id))}
      />
      <IconButton
        label="Close this side"
        icon={IconX}
        onClick={() => changeTabs((all) => close(all, tab.id))}
      />
    </div>
  );
}

/** The tab on show, or the two side by side. A click or a key in it makes a side the active one. */
export function Panes(): ReactNode {
  const all = useSignal(tabs);
  return all.shown.map((id, index) => {
    const tab = tabOf(all, id);
    const activate = (): void =>
      changeTabs((now) => (now.shown.includes(id) ? show(now, id) : now));
    return (
      tab && (
        <div
          key={id}
          className="pane"
          data-active={id === all.active || undefined}
          {...(index > 0 && { role: 'complementary', 'aria-label': 'At the side' })}
          onPointerDownCapture={activate}
          onKeyDownCapture={activate}
        >
          {all.shown.length > 1 && <SideTitle tab={tab} />}
          <TabContent tab={tab} />
        </div>
      )
    );
  });
}
