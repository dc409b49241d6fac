import { useDocumentTitle } from '@mantine/hooks';
import { type ReactNode, Suspense, useEffect } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { Redirect, Route, Switch, useLocation } from 'wouter';
import { LISTS } from '../../shared/model/kinds.ts';
import { messageOf } from '../../shared/refusal.ts';
import { useRead } from '../core/reads.ts';
import { useSignal } from '../core/signal.ts';
import { EntryScreen } from '../entry/EntryScreen.tsx';
import { RealmsScreen } from '../realms/RealmsScreen.tsx';
import { resetLayouts } from '../table/layouts.ts';
import { TableScreen } from '../table/TableScreen.tsx';
import { Empty } from '../ui/layout.tsx';
import { listPath } from '../ui/navigation.ts';
import { dialog } from './actions.ts';
import { CampaignSettings } from './CampaignSettings.tsx';
import { Palette } from './Palette.tsx';
import { TOOL_SCREENS } from './screens.ts';
import { Sidebar } from './Sidebar.tsx';
import { TopBar } from './TopBar.tsx';

function Screens(): ReactNode {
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
            <TableScreen key={list} list={list} />
          </Route>
        ))}
        {TOOL_SCREENS.map(({ path, Screen }) => (
          <Route key={path} path={`${path}/*?`}>
            <Suspense>
              <Screen />
            </Suspense>
          </Route>
        ))}
        <Route path="/entry/:id">{({ id }) => <EntryScreen id={Number(id)} />}</Route>
        <Redirect to={listPath('realms')} replace />
      </Switch>
    </ErrorBoundary>
  );
}

export function CampaignShell(): ReactNode {
  const { data: campaign, error } = useRead('campaign.get', {});
  // Every sheet needs these, so they stay loaded.
  const charts = useRead('chart.edits', {});
  const open = useSignal(dialog);
  useDocumentTitle(campaign ? `${campaign.name} · Arbiter` : 'Arbiter');
  useEffect(() => resetLayouts, []);

  if (!campaign || !charts.data)
    return error && <Empty title="The campaign cannot be read" text={error.message} />;
  return (
    <div className="shell">
      <Sidebar name={campaign.name} />
      <TopBar campaign={campaign} />
      <main>
        <Screens />
      </main>
      {open === 'search' && <Palette />}
      {open === 'campaign' && <CampaignSettings campaign={campaign} />}
    </div>
  );
}
