import { Button, Modal } from '@mantine/core';
import type { ReactNode } from 'react';
import type { CampaignState } from '../../shared/contract/campaign.ts';
import { entryName } from '../../shared/model/entry.ts';
import { DAY, YEAR } from '../../shared/rules/calendar/date.ts';
import { bindCampaign } from '../core/bindings.ts';
import { call } from '../core/connection.ts';
import { useRead } from '../core/reads.ts';
import { act, complain } from '../core/writes.ts';
import { dateCodec, textCodec } from '../ui/codecs.ts';
import { Field } from '../ui/fields.tsx';
import { Labelled } from '../ui/layout.tsx';
import { dialog } from './actions.ts';

const LEAPS = { 'A day': DAY, 'A week': 7 * DAY, '30 days': 30 * DAY, 'A year': YEAR };

async function moveOn(seconds: number): Promise<void> {
  // Asked afresh: this very click may just have saved a typed date.
  const { now } = await call('campaign.get', {});
  await act('campaign.update', { set: { now: now + seconds }, base: { now } });
}

export function CampaignSettings({ campaign }: { campaign: CampaignState }): ReactNode {
  const file = useRead('app.state', {}).data?.file;
  return (
    <Modal opened title="Name and date" onClose={() => dialog.set(null)}>
      <div className="stack">
        <Labelled label="Campaign name">
          <Field
            label="Campaign name"
            binding={bindCampaign<string>(campaign, 'name')}
            codec={textCodec(entryName)}
          />
        </Labelled>
        <Labelled label="Today in the campaign">
          <Field
            label="Today in the campaign"
            binding={bindCampaign<number>(campaign, 'now')}
            codec={dateCodec}
            data-autofocus
          />
        </Labelled>
        <div className="row">
          <span className="muted">Move on by</span>
          {Object.entries(LEAPS).map(([label, seconds]) => (
            <Button
              key={label}
              variant="default"
              onClick={() => void moveOn(seconds).catch(complain)}
            >
              {label}
            </Button>
          ))}
        </div>
        <p className="muted small">
          Ages and realm levels follow the date. The campaign is the one file {file}
        </p>
      </div>
    </Modal>
  );
}
