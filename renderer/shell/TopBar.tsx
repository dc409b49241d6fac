import {
  IconArrowBackUp,
  IconArrowForwardUp,
  IconArrowLeft,
  IconArrowRight,
  IconSearch,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { CampaignState } from '#shared/contract/campaign.ts';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { perform } from './actions.ts';
import { SaveStatus } from './SaveStatus.tsx';
import { useSlot } from '#renderer/core/useFeatures.ts';
import { keyLabel } from '#renderer/ui/shortcuts.tsx';
import { Each } from '#renderer/ui/Each.tsx';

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
