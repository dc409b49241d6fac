import { Alert, useMantineColorScheme } from '@mantine/core';
import { type ReactNode, useEffect } from 'react';
import { connected, LOST_HOST } from '../core/connection.ts';
import { useRead } from '../core/reads.ts';
import { useSignal } from '../core/signal.ts';
import { CampaignDialogs } from '../start/CampaignDialogs.tsx';
import { StartScreen } from '../start/StartScreen.tsx';
import { CampaignShell } from './CampaignShell.tsx';
import { JobProgress } from './JobProgress.tsx';
import { listenToHost } from './host.ts';
import './shell.css';

listenToHost();

export function App(): ReactNode {
  const { data: app } = useRead('app.state', {});
  const isConnected = useSignal(connected);
  const { colorScheme, setColorScheme } = useMantineColorScheme();
  useEffect(() => {
    if (app && app.colours !== colorScheme) setColorScheme(app.colours);
  }, [app, colorScheme, setColorScheme]);
  return (
    <>
      {app && (app.file ? <CampaignShell key={app.file} /> : <StartScreen app={app} />)}
      {app && <CampaignDialogs folder={app.folder} />}
      <JobProgress />
      {!isConnected && (
        <Alert
          color="red"
          variant="filled"
          pos="fixed"
          bottom={12}
          left={200}
          style={{ zIndex: 500 }}
        >
          {LOST_HOST}
        </Alert>
      )}
    </>
  );
}
