import {
  IconArrowBackUp,
  IconArrowForwardUp,
  IconArrowLeft,
  IconArrowRight,
  IconLayoutColumns,
  IconLayoutSidebar,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { CampaignState } from '#shared/contract/campaign.ts';
import { toggleSplit, travel } from '#shared/model/tabs.ts';
import { useSignal } from '#renderer/core/signal.ts';
import { useSlot } from '#renderer/core/useFeatures.ts';
import { Each } from '#renderer/ui/Each.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { changeTabs, tabs } from '#renderer/ui/workspace.ts';
import { perform } from './actions.ts';
import { SaveStatus } from './SaveStatus.tsx';
import { TabStrip } from './TabStrip.tsx';
import type { Folding } from './useFolding.ts';

export function TopBar({
  campaign,
  folding,
}: {
  campaign: CampaignState;
  folding: Folding;
}): ReactNode {
  const all = useSignal(tabs);
  return (
    <header className="topbar row">
      <IconButton
        large
        icon={IconLayoutSidebar}
        label={folding.isFolded ? 'Show the sidebar' : 'Hide the sidebar'}
        onClick={folding.toggle}
      />
      <IconButton
        large
        icon={IconArrowLeft}
        label="Back"
        disabled={travel(all, -1) === all}
        data-repeats
        onClick={() => perform('back')}
      />
      <IconButton
        large
        icon={IconArrowRight}
        label="Forward"
        disabled={travel(all, 1) === all}
        data-repeats
        onClick={() => perform('forward')}
      />
      <TabStrip />
      <IconButton
        large
        icon={IconLayoutColumns}
        label="Side by side"
        pressed={all.shown.length > 1}
        onClick={() => changeTabs(toggleSplit)}
      />
      <Each of={useSlot('topBar')} />
      <Each of={useSlot('topBarEnd')} />
      <IconButton
        large
        icon={IconArrowBackUp}
        label={campaign.undo ? `Undo: ${campaign.undo}` : 'Nothing to undo'}
        disabled={!campaign.undo}
        data-repeats
        onClick={() => perform('undo')}
      />
      <IconButton
        large
        icon={IconArrowForwardUp}
        label={campaign.redo ? `Redo: ${campaign.redo}` : 'Nothing to redo'}
        disabled={!campaign.redo}
        data-repeats
        onClick={() => perform('redo')}
      />
      <SaveStatus />
    </header>
  );
}
