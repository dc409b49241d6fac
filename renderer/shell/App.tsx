import { useMantineColorScheme } from '@mantine/core';
import { type ReactNode, use, useEffect } from 'react';
import { useRead } from '#renderer/core/reads.ts';
import { useSignal } from '#renderer/core/signal.ts';
import { CampaignDialogs } from './start/CampaignDialogs.tsx';
import { StartScreen } from './start/StartScreen.tsx';
import { onDemand } from '#renderer/ui/onDemand.tsx';
import { CampaignShell } from './CampaignShell.tsx';
import { firstReadsAnswered } from './firstReads.ts';
import { JobProgress } from './JobProgress.tsx';
import { listenToHost } from './host.ts';
import { guardPresses } from './presses.ts';
import './shell.css';
import { AllFeatures, slotOf } from '#renderer/core/useFeatures.ts';
import { Each } from '#renderer/ui/Each.tsx';

const Messages = onDemand(async () => (await import('./Messages.tsx')).Messages);

listenToHost();
guardPresses();

export function App(): ReactNode {
  const { data: app } = useRead('app.state', {});
  const answered = useSignal(firstReadsAnswered);
  const { colorScheme, setColorScheme } = useMantineColorScheme();
  useEffect(() => {
    if (app && app.colours !== colorScheme) setColorScheme(app.colours);
  }, [app, colorScheme, setColorScheme]);
  return (
    <>
      {app && (app.file ? <CampaignShell key={app.file} /> : <StartScreen app={app} />)}
      {app && <CampaignDialogs folder={app.folder} />}
      {answered && <Messages />}
      <JobProgress />
      <Each of={slotOf(use(AllFeatures), 'windowOverlays')} />
    </>
  );
}
