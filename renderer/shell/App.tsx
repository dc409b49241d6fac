import { useMantineColorScheme } from '@mantine/core';
import { Notifications } from '@mantine/notifications';
import { type ReactNode, use, useEffect } from 'react';
import { useRead } from '#renderer/core/reads.ts';
import { CampaignDialogs } from './start/CampaignDialogs.tsx';
import { StartScreen } from './start/StartScreen.tsx';
import { CampaignShell } from './CampaignShell.tsx';
import { JobProgress } from './JobProgress.tsx';
import { listenToHost } from './host.ts';
import { guardPresses } from './presses.ts';
import './shell.css';
import './workspace.css';
import { AllFeatures, slotOf } from '#renderer/core/useFeatures.ts';
import { Each } from '#renderer/ui/Each.tsx';

listenToHost();
guardPresses();

export function App(): ReactNode {
  const { data: app } = useRead('app.state', {});
  const { colorScheme, setColorScheme } = useMantineColorScheme();
  useEffect(() => {
    if (app && app.colours !== colorScheme) setColorScheme(app.colours);
  }, [app, colorScheme, setColorScheme]);
  return (
    <>
      {app && (app.file ? <CampaignShell key={app.file} /> : <StartScreen app={app} />)}
      {app && <CampaignDialogs folder={app.folder} />}
      <Notifications position="bottom-right" limit={3} />
      <JobProgress />
      <Each of={slotOf(use(AllFeatures), 'windowOverlays')} />
    </>
  );
}
