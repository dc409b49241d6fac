import { Modal } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { CampaignState } from '#shared/contract/campaign.ts';
import { entryName } from '#shared/model/entry.ts';
import { bindCampaign } from '#renderer/core/bindings.ts';
import { useRead } from '#renderer/core/reads.ts';
import { useCalendar } from '#renderer/core/calendars.ts';
import { dateCodecIn, textCodec } from '#renderer/ui/codecs.ts';
import { dialog } from '#renderer/ui/dialog.ts';
import { Field } from '#renderer/ui/fields.tsx';
import { Labelled } from '#renderer/ui/layout.tsx';

export function CampaignFields({ campaign }: { campaign: CampaignState }): ReactNode {
  const file = useRead('app.state', {}).data?.file;
  const calendar = useCalendar();
  return (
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
          codec={dateCodecIn(calendar)}
          data-autofocus
        />
      </Labelled>
      <p className="muted small">
        This only corrects the date: nobody heals or trains by it. To let time pass, click the date
        in the top bar. Dates are written in{' '}
        <Link href="/calendar/edit" onClick={() => dialog.set(null)}>
          the campaign’s calendar
        </Link>
        . The campaign is the one file {file}
      </p>
    </div>
  );
}

export function CampaignSettings({ campaign }: { campaign: CampaignState }): ReactNode {
  return (
    <Modal opened title="Name and date" onClose={() => dialog.set(null)}>
      <CampaignFields campaign={campaign} />
    </Modal>
  );
}
