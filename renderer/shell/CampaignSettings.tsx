import { Button, Modal } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { CampaignState } from '../../shared/contract/campaign.ts';
import { entryName } from '../../shared/model/entry.ts';
import type { Calendar } from '../../shared/rules/calendar/calendar.ts';
import { addYears, DAY } from '../../shared/rules/calendar/date.ts';
import { bindCampaign } from '../core/bindings.ts';
import { call } from '../core/connection.ts';
import { useRead } from '../core/reads.ts';
import { act, complain } from '../core/writes.ts';
import { useCalendar } from '../time/calendars.ts';
import { dateCodec, textCodec } from '../ui/codecs.ts';
import { Field } from '../ui/fields.tsx';
import { Labelled } from '../ui/layout.tsx';
import { dialog } from '../ui/panes.ts';

type Leap = (now: number, calendar: Calendar) => number;

const LEAPS: Record<string, Leap> = {
  'A day': (now) => now + DAY,
  'A week': (now, { definition }) => now + definition.weekdays.length * DAY,
  '30 days': (now) => now + 30 * DAY,
  'A year': (now, calendar) => addYears(now, 1, calendar),
};

async function moveOn(leap: Leap, calendar: Calendar): Promise<void> {
  // Asked afresh: this very click may just have saved a typed date.
  const { now } = await call('campaign.get', {});
  await act('campaign.update', { set: { now: leap(now, calendar) }, base: { now } });
}

export function CampaignSettings({ campaign }: { campaign: CampaignState }): ReactNode {
  const file = useRead('app.state', {}).data?.file;
  const calendar = useCalendar();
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
          {Object.entries(LEAPS).map(([label, leap]) => (
            <Button
              key={label}
              variant="default"
              onClick={() => void moveOn(leap, calendar).catch(complain)}
            >
              {label}
            </Button>
          ))}
        </div>
        <p className="muted small">
          Ages and realm levels follow the date, which is written in{' '}
          <Link href="/calendar/edit" onClick={() => dialog.set(null)}>
            the campaign's calendar
          </Link>
          . The campaign is the one file {file}
        </p>
      </div>
    </Modal>
  );
}
