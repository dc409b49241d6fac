import { Popover } from '@mantine/core';
import {
  IconArrowBackUp,
  IconArrowForwardUp,
  IconArrowLeft,
  IconArrowRight,
  IconEye,
  IconSearch,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { CampaignState } from '../../shared/contract/campaign.ts';
import { drafts } from '../core/drafts.ts';
import { useSignal } from '../core/signal.ts';
import { writesUnderWay } from '../core/writes.ts';
import { navigate } from 'wouter/use-hash-location';
import { PLAYERS_PATH } from '../players/PlayerLink.tsx';
import { Today } from '../time/Today.tsx';
import { DraftChoices } from '../ui/DraftProblem.tsx';
import { IconButton } from '../ui/IconButton.tsx';
import { perform } from './actions.ts';
import { useFeatures } from '../features/useFeatures.ts';
import { keyLabel } from '../ui/shortcuts.tsx';

/** In a browser, the page before the first screen is not ours. */
function goBack(): void {
  if (!('navigation' in window) || window.navigation.canGoBack) history.back();
}

/** "Saved" only once every write has been committed. */
function SaveStatus(): ReactNode {
  const all = useSignal(drafts);
  const busy = useSignal(writesUnderWay) > 0 || all.size > 0;
  const troubled = [...all].filter(([, { problem }]) => problem);
  return (
    <output className="status muted" aria-label="Save status" aria-live="off">
      {troubled.length === 0 ? (
        busy ? (
          'Saving…'
        ) : (
          'Saved'
        )
      ) : (
        <Popover width={340} position="bottom-end" zIndex={450}>
          <Popover.Target>
            <button type="button" className="plain danger">
              <b>Not saved</b>
            </button>
          </Popover.Target>
          <Popover.Dropdown className="stack">
            {troubled.map(([key, state]) => (
              <div key={key} className="stack tight">
                <b>{state.editor.label}</b>
                <p className="danger">{state.problem?.message}</p>
                <textarea
                  className="input"
                  readOnly
                  aria-label="What you typed"
                  style={{ maxHeight: 120 }}
                  value={String(state.typed)}
                />
                <DraftChoices state={state} />
              </div>
            ))}
          </Popover.Dropdown>
        </Popover>
      )}
    </output>
  );
}

export function TopBar({ campaign }: { campaign: CampaignState }): ReactNode {
  return (
    <header className="topbar row">
      <IconButton large icon={IconArrowLeft} label="Back" onClick={goBack} />
      <IconButton large icon={IconArrowRight} label="Forward" onClick={() => history.forward()} />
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
      <IconButton
        large
        icon={IconEye}
        label="View as players"
        onClick={() => navigate(PLAYERS_PATH)}
      />
      <IconButton
        large
        icon={IconArrowBackUp}
        label={campaign.undo ? `Undo: ${campaign.undo}` : 'Nothing to undo'}
        disabled={!campaign.undo}
        onClick={() => perform('undo')}
      />
      <IconButton
        large
        icon={IconArrowForwardUp}
        label={campaign.redo ? `Redo: ${campaign.redo}` : 'Nothing to redo'}
        disabled={!campaign.redo}
        onClick={() => perform('redo')}
      />
      <SaveStatus />
    </header>
  );
}
