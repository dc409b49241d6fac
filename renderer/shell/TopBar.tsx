import {
  IconArrowBackUp,
  IconArrowForwardUp,
  IconArrowLeft,
  IconArrowRight,
  IconEye,
  IconSearch,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { CampaignState } from '#shared/contract/campaign.ts';
import { viewAsPlayers } from '#renderer/features/players/viewAsPlayers.ts';
import { Today } from '#renderer/features/time/Today.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { perform } from './actions.ts';
import { SaveStatus } from './SaveStatus.tsx';
import { useFeatures } from '#renderer/core/useFeatures.ts';
import { keyLabel } from '#renderer/ui/shortcuts.tsx';

/** In a browser, the page before the first screen is not ours. */
function goBack(): void {
  if (!('navigation' in window) || window.navigation.canGoBack) history.back();
}

export function TopBar({ campaign }: { campaign: CampaignState }): ReactNode {
  return (
    <header className="topbar row">
      <IconButton large icon={IconArrowLeft} label="Back" data-repeats onClick={goBack} />
      <IconButton
        large
        icon={IconArrowRight}
        label="Forward"
        data-repeats
        onClick={() => history.forward()}
      />
      <button type="button" className="input finder row" onClick={() => perform('search')}>
        <IconSearch size={15} />
        <span className="grow">Search or jump</span>
        <kbd className="small" style={{ font: 'inherit' }}>
          {keyLabel('search')}
        </kbd>
      </button>
      <span className="grow" />
      {useFeatures()
        .flatMap((feature) => feature.topBar ?? [])
        .map((Item, index) => (
          <Item key={index} />
        ))}
      <Today />
      <IconButton large icon={IconEye} label="View as players" onClick={viewAsPlayers} />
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
