import { useDocumentTitle } from '@mantine/hooks';
import { type ReactNode, use, useDeferredValue, useEffect, useRef } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { Redirect, Route, Switch, useLocation } from 'wouter';
import { messageOf } from '#shared/refusal.ts';
import { queryClient, readOptions, useRead } from '#renderer/core/reads.ts';
import { useSignal } from '#renderer/core/signal.ts';
import { PLAYERS_PATH } from '#renderer/ui/navigation.ts';
import { Empty } from '#renderer/ui/layout.tsx';
import { besideId, dialog } from '#renderer/ui/panes.ts';
import { firstReadsAnswered } from './firstReads.ts';
import { Palette } from './Palette.tsx';
import { Sidebar } from './Sidebar.tsx';
import { TopBar } from './TopBar.tsx';
import {
  AllFeatures,
  slotOf,
  useFeatures,
  useScreens,
  useSlot,
} from '#renderer/core/useFeatures.ts';
import { useSystems } from '#renderer/core/systems.ts';
import { onDemand, useLoaded } from '#renderer/ui/onDemand.tsx';
import { Each } from '#renderer/ui/Each.tsx';

const CampaignSettings = onDemand(
  async () => (await import('./CampaignSettings.tsx')).CampaignSettings,
);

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

/** Nearly every visit goes on to an entry, so its code and its rules load once the shell is drawn. */
function LoadAhead(): ReactNode {
  useSystems();
  useLoaded(useSlot('routes').map(({ Screen }) => Screen));
  // The columns come from the rules, so this has the core load them too.
  useEffect(
    () => void queryClient.prefetchQuery(readOptions('table.columns', { list: 'roster' })),
    [],
  );
  return null;
}

export function CampaignShell(): ReactNode {
  const { data: campaign, error } = useRead('campaign.get', {});
  // Every sheet needs these, so they stay loaded.
  const charts = useRead('chart.edits', {});
  const systems = useRead('system.list', {});
  const answered = useSignal(firstReadsAnswered);
  const drawn = useDeferredValue(answered);
  const features = useFeatures();
  const allFeatures = use(AllFeatures);
  const open = useSignal(dialog);
  useDocumentTitle(campaign ? `${campaign.name} · Arbiter` : 'Arbiter');
  const beside = useSignal(besideId);
  const [location] = useLocation();
  useEffect(() => () => allFeatures.forEach((feature) => feature.onClose?.()), [allFeatures]);
  const main = useRef<HTMLElement>(null);
  // After a jump, the next Tab starts in the screen and not at the top of the sidebar.
  useEffect(() => {
    if (document.activeElement !== document.body) return;
    main.current?.focus({ preventScroll: true });
    main.current?.blur();
  }, [location]);

  if (location.startsWith(PLAYERS_PATH)) return <Each of={slotOf(features, 'playerShells')} />;

  if (!answered || !campaign || !charts.data || !systems.data)
    return error && <Empty title="The campaign cannot be read" text={error.message} />;
  return (
    <div className="shell">
      <Sidebar name={campaign.name} />
      <TopBar campaign={campaign} />
      <main ref={main} tabIndex={-1}>
        <Screens />
        {beside && <Each of={slotOf(features, 'sidePanes')} props={{ id: beside }} />}
      </main>
      <Each of={slotOf(features, 'overlays')} />
      {drawn && <LoadAhead />}
      {open === 'search' && <Palette />}
      {open === 'campaign' && <CampaignSettings campaign={campaign} />}
    </div>
  );
}
