import { useMantineColorScheme } from '@mantine/core';
import { type ReactNode, use, useDeferredValue, useEffect } from 'react';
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
import { onDemand } from '#renderer/ui/onDemand.tsx';
import { useSignal } from '#renderer/core/signal.ts';
import { firstReadsAnswered } from './firstReads.ts';
import { Each } from '#renderer/ui/Each.tsx';

const Notices = onDemand(async () => (await import('./Notices.tsx')).Notices);

listenToHost();
guardPresses();

export function App(): ReactNode {
  const { data: app } = useRead('app.state', {});
  const { colorScheme, setColorScheme } = useMantineColorScheme();
  useEffect(() => {
    if (app && app.colours !== colorScheme) setColorScheme(app.colours);
  }, [app, colorScheme, setColorScheme]);
  // Notices wait in their store meanwhile.
  const hasStarted = useDeferredValue(useSignal(firstReadsAnswered));
  return (
    <>
      {app && (app.file ? <CampaignShell key={app.file} /> : <StartScreen app={app} />)}
      {app && <CampaignDialogs folder={app.folder} />}
      {hasStarted && <Notices />}
      <JobProgress />
      <Each of={slotOf(use(AllFeatures), 'windowOverlays')} />
    </>
  );
}
