import { useDocumentTitle } from '@mantine/hooks';
import { type ReactNode, useDeferredValue, useEffect } from 'react';
import { useLocation } from 'wouter';
import { useRead } from '#renderer/core/reads.ts';
import { resetCampaignSignals, useSignal } from '#renderer/core/signal.ts';
import { dialog } from '#renderer/ui/dialog.ts';
import { PLAYERS_PATH } from '#renderer/ui/navigation.ts';
import { Empty } from '#renderer/ui/layout.tsx';
import { firstReadsAnswered } from './firstReads.ts';
import { LoadAhead } from './LoadAhead.tsx';
import { Palette } from './Palette.tsx';
import { Panes } from './Panes.tsx';
import { useFolding } from './useFolding.ts';
import { Sidebar } from './Sidebar.tsx';
import { TopBar } from './TopBar.tsx';
import { useSlot } from '#renderer/core/useFeatures.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';
import { Each } from '#renderer/ui/Each.tsx';

const CampaignSettings = onDemand(
  async () => (await import('./CampaignSettings.tsx')).CampaignSettings,
);

export function CampaignShell(): ReactNode {
  const { data: campaign, error } = useRead('campaign.get', {});
  // Every sheet needs these, so they stay loaded.
  const charts = useRead('chart.edits', {});
  const systems = useRead('system.list', {});
  const answered = useSignal(firstReadsAnswered);
  const drawn = useDeferredValue(answered);
  const [overlays, playerShells] = [useSlot('overlays'), useSlot('playerShells')];
  const open = useSignal(dialog);
  useDocumentTitle(campaign ? `${campaign.name} · Arbiter` : 'Arbiter');
  const folding = useFolding();
  const [location] = useLocation();
  useEffect(() => resetCampaignSignals, []);

  if (location.startsWith(PLAYERS_PATH)) return <Each of={playerShells} />;

  if (!answered || !campaign || !charts.data || !systems.data)
    return error && <Empty title="The campaign cannot be read" text={error.message} />;
  return (
    <div className="shell">
      {!folding.isFolded && (
        <Sidebar name={campaign.name} withTree={drawn} onFold={folding.toggle} />
      )}
      <TopBar campaign={campaign} folding={folding} />
      <main>
        <Panes />
      </main>
      <Each of={overlays} />
      {drawn && <LoadAhead />}
      {open === 'search' && <Palette />}
      {open === 'campaign' && <CampaignSettings campaign={campaign} />}
    </div>
  );
}
