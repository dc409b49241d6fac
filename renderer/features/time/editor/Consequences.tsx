import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import type { CalendarPreview } from '#shared/features/time/model.ts';
import { countOf, formatNumber } from '#shared/text/numbers.ts';
import { useRead } from '#renderer/core/reads.ts';
import { complain } from '#renderer/core/writes.ts';
import { Card, ErrorText } from '#renderer/ui/layout.tsx';
import { commitProposal, dropProposal, type Proposal } from './edits.ts';

function Outcome({ preview }: { preview: CalendarPreview }): ReactNode {
  const { today, total, respelled, displaced, shifts, examples } = preview;
  return (
    <>
      <p>
        {today.before === today.after
          ? `Today stays ${today.after}.`
          : `Today, ${today.before}, becomes ${today.after}.`}{' '}
        {respelled === 0
          ? 'No other date is affected.'
          : `Of ${countOf(total, 'date')} in this calendar, ${formatNumber(respelled)} must either move or read differently.`}{' '}
        {displaced > 0 &&
          `${countOf(displaced, 'date falls', 'dates fall')} on a day that is gone, and would take the nearest.`}{' '}
        None is lost, and undo takes it all back.
      </p>
      {shifts.length > 0 && <p>{shifts.join(' ')}</p>}
      {examples.length > 0 && (
        <div className="scrolls" style={{ maxHeight: 110 }} tabIndex={0}>
          <table className="sheet-table" aria-label="Examples">
            <thead>
              <tr>
                <th>For example</th>
                <th>Now</th>
                <th>Keeping the dates</th>
                <th>Keeping the moments</th>
              </tr>
            </thead>
            <tbody>
              {examples.map((example, index) => (
                <tr key={index}>
                  <th scope="row">{example.what}</th>
                  <td>{example.before}</td>
                  <td>{example.keepingDates}</td>
                  <td>{example.keepingMoments}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </>
  );
}

/** An edit that moves dates waits for a button, because it can mean either of two things. */
export function Consequences({ proposal }: { proposal: Proposal }): ReactNode {
  const { realmId } = proposal;
  const { data: preview, error } = useRead('calendar.preview', proposal, { keep: true });

  const commit = (keep: 'dates' | 'moments'): void =>
    void commitProposal(realmId, keep).catch(complain);

  return (
    <div className="consequences">
      <Card title="What happens to existing dates">
        <ErrorText>{error?.message}</ErrorText>
        {preview && <Outcome preview={preview} />}
        <div className="row wrap">
          <Button
            title="Each date reads as it did, and the time between dates changes"
            onClick={() => commit('dates')}
          >
            Keep the dates
          </Button>
          <Button
            variant="default"
            title="Each date stays as many days from today, and reads differently"
            onClick={() => commit('moments')}
          >
            Keep the moments
          </Button>
          <Button variant="subtle" onClick={() => dropProposal(realmId)}>
            Cancel
          </Button>
          <span className="muted small">
            Nothing changes until you choose. You can go on editing first.
          </span>
        </div>
      </Card>
    </div>
  );
}
