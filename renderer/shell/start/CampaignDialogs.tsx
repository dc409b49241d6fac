import type { ReactNode } from 'react';
import { useSignal } from '#renderer/core/signal.ts';
import { dialog } from '#renderer/ui/dialog.ts';
import { onDemand } from '#renderer/ui/onDemand.tsx';

export const NewCampaign = onDemand(async () => (await import('./NewCampaign.tsx')).NewCampaign);
const OpenCampaign = onDemand(async () => (await import('./OpenCampaign.tsx')).OpenCampaign);

export function CampaignDialogs({ folder }: { folder: string }): ReactNode {
  const shown = useSignal(dialog);
  if (shown === 'new') return <NewCampaign folder={folder} onClose={() => dialog.set(null)} />;
  return shown === 'open' && <OpenCampaign folder={folder} onClose={() => dialog.set(null)} />;
}
