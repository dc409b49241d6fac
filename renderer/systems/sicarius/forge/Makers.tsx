import { type ReactNode, useState } from 'react';
import {
  type Candidate,
  makers,
  type Prospect,
} from '#shared/rules/systems/sicarius/item/makers.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { RealmLevel } from '#renderer/ui/RealmLevel.tsx';
import { DeedButton } from '#renderer/features/deeds/index.ts';
import { useInquiry } from '#renderer/features/world/index.ts';
import { numeric, Table } from '#renderer/ui/sheet/Table.tsx';

interface Props {
  itemId: number;
  webId: string;
  underWay: boolean;
}

function ProspectCells({
  prospect: { realm, casting, days, anomaly },
}: {
  prospect: Prospect;
}): ReactNode {
  return (
    <>
      <td>
        {realm && <RealmLevel id={realm.id} />} {realm ? <EntryLink entry={realm} /> : 'Nowhere'}
      </td>
      <td className="numeric">{days ? <FigureValue figure={days} /> : 'never'}</td>
      <td className="numeric">
        <FigureValue figure={casting} />
      </td>
      <td className="numeric">{anomaly.value < 0 ? '–' : <FigureValue figure={anomaly} />}</td>
    </>
  );
}

function CandidateRows({
  candidate,
  itemId,
  webId,
  underWay,
}: Props & { candidate: Candidate }): ReactNode {
  const { id, name, HSR, daily, mustLearn, here, best } = candidate;
  const rowSpan = best ? 2 : 1;
  return (
    <>
      <tr>
        <th scope="row" rowSpan={rowSpan}>
          <EntryLink entry={candidate} />
          <div>
            {mustLearn ? (
              <span className="muted small">Has to learn the spell first</span>
            ) : (
              !underWay && (
                <DeedButton
                  deed="sicarius.form"
                  actorId={itemId}
                  given={{ work: webId, maker: id }}
                  of={name}
                >
                  Begin
                </DeedButton>
              )
            )}
          </div>
        </th>
        {[HSR, daily].map((figure) => (
          <td key={figure.label} className="numeric" rowSpan={rowSpan}>
            <FigureValue figure={figure} />
          </td>
        ))}
        <ProspectCells prospect={here} />
      </tr>
      {best && (
        <tr className="best">
          <ProspectCells prospect={best} />
        </tr>
      )}
    </>
  );
}

export function Makers({ itemId, webId, underWay }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  const answer = useInquiry(makers, itemId, { webId }, open);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Who could make this?</summary>
      {answer?.total === 0 && (
        <p className="muted">
          Nobody in the roster has both Web and the levels that its effects need.
        </p>
      )}
      {!!answer?.total && (
        <>
          <Table
            label="Possible makers"
            className="makers"
            headings={[
              'Maker',
              numeric('HSR'),
              numeric('POW a day'),
              'Where they are, and the best realm',
              numeric('Days'),
              numeric('Casting'),
              numeric('Anomaly', 'That the Karm from it breaks through at their next casting'),
            ]}
          >
            {answer.candidates.map((candidate) => (
              <CandidateRows key={candidate.id} {...{ candidate, itemId, webId, underWay }} />
            ))}
          </Table>
          <p className="muted small">
            Working alone, fully prepared and with a whole foundation.{' '}
            {answer.total > answer.candidates.length &&
              `The quickest of ${answer.more ? 'at least ' : ''}${formatNumber(answer.total)}.`}
          </p>
        </>
      )}
    </details>
  );
}
