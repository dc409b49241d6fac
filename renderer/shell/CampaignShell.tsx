import { useDocumentTitle } from '@mantine/hooks';
import { type ReactNode, useEffect, useRef } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { Redirect, Route, Switch, useLocation } from 'wouter';
import { LISTS } from '#shared/model/kinds.ts';
import { messageOf } from '#shared/refusal.ts';
import { useRead } from '#renderer/core/reads.ts';
import { useSignal } from '#renderer/core/signal.ts';
import { PLAYERS_PATH } from '#renderer/features/players/PlayerLink.tsx';
import { resetLayouts } from '#renderer/features/lists/layouts.ts';
import { Empty } from '#renderer/ui/layout.tsx';
import { listPath } from '#renderer/ui/navigation.ts';
import { besideId, dialog } from '#renderer/ui/panes.ts';
import { FoundEvent, foundEvent } from '#renderer/features/time/FoundEvent.tsx';
import { firstReadsAnswered } from './firstReads.ts';
import { Palette } from './Palette.tsx';
import { HOME, useToolScreens } from './screens.ts';
import { Sidebar } from './Sidebar.tsx';
import { TopBar } from './TopBar.tsx';
import { useFeatures } from '#renderer/core/useFeatures.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';

const CampaignSettings = onDemand(
  async () => (await import('./CampaignSettings.tsx')).CampaignSettings,
);
const EntryBeside = onDemand(
  async () => (await import('#renderer/features/entry/EntryScreen.tsx')).EntryBeside,
);
const EntryScreen = onDemand(
  async () => (await import('#renderer/features/entry/EntryScreen.tsx')).EntryScreen,
);
const HoverPreview = onDemand(
  async () => (await import('#renderer/features/writing/HoverPreview.tsx')).HoverPreview,
);
const PlayerShell = onDemand(
  async () => (await import('#renderer/features/players/PlayerShell.tsx')).PlayerShell,
);
const RealmsScreen = onDemand(
  async () => (await import('#renderer/features/realms/RealmsScreen.tsx')).RealmsScreen,
);
const ListScreen = onDemand(
  async () => (await import('#renderer/features/lists/ListScreen.tsx')).ListScreen,
);

function Screens(): ReactNode {
  const screens = useToolScreens();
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
        <Route path={listPath('realms')} component={RealmsScreen} />
        {LISTS.map((list) => (
          <Route key={list} path={listPath(list)}>
            <ListScreen key={list} list={list} />
          </Route>
        ))}
        <Route path={HOME.path} component={HOME.Screen} />
        {screens.map(({ path, Screen }) => (
          <Route key={path} path={`${path}/*?`}>
            <Screen />
          </Route>
        ))}
        <Route path="/entry/:id">{({ id }) => <EntryScreen id={Number(id)} />}</Route>
        <Redirect to={HOME.path} replace />
      </Switch>
    </ErrorBoundary>
  );
}

export function CampaignShell(): ReactNode {
  const { data: campaign, error } = useRead('campaign.get', {});
  // Every sheet needs these, so they stay loaded.
  const charts = useRead('chart.edits', {});
  const systems = useRead('system.list', {});
  const answered = useSignal(firstReadsAnswered);
  const features = useFeatures();
  const open = useSignal(dialog);
  useDocumentTitle(campaign ? `${campaign.name} · Arbiter` : 'Arbiter');
  const beside = useSignal(besideId);
  const [location] = useLocation();
  useEffect(
    () => () => {
      resetLayouts();
      besideId.set(null);
      foundEvent.set(null);
    },
    [],
  );
  const main = useRef<HTMLElement>(null);
  // After a jump, the next Tab starts in the screen and not at the top of the sidebar.
  useEffect(() => {
    if (document.activeElement !== document.body) return;
    main.current?.focus({ preventScroll: true });
    main.current?.blur();
  }, [location]);

  if (location.startsWith(PLAYERS_PATH)) return <PlayerShell />;

  if (!answered || !campaign || !charts.data || !systems.data)
    return error && <Empty title="The campaign cannot be read" text={error.message} />;
  return (
    <div className="shell">
      <Sidebar name={campaign.name} />
      <TopBar campaign={campaign} />
      <main ref={main} tabIndex={-1}>
        <Screens />
        {beside && <EntryBeside id={beside} />}
      </main>
      <HoverPreview />
      <FoundEvent />
      {features
        .flatMap((feature) => feature.overlays ?? [])
        .map((Overlay, index) => (
          <Overlay key={index} />
        ))}
      {open === 'search' && <Palette />}
      {open === 'campaign' && <CampaignSettings campaign={campaign} />}
    </div>
  );
}
