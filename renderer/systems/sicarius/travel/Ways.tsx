import type { ReactNode } from 'react';
import { CT } from '#shared/rules/systems/sicarius/charts/play.ts';
import {
  comparison,
  type Comparison,
  journey,
} from '#shared/rules/systems/sicarius/travel/journey.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { formatSpan } from '#shared/text/spans.ts';
import { useRead } from '#renderer/core/reads.ts';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { Card, ErrorText, Warnings } from '#renderer/ui/layout.tsx';
import { DeedButton } from '#renderer/features/deeds/index.ts';
import type { Named } from '#shared/model/entry.ts';
import { buttons, numeric, Table } from '#renderer/ui/sheet/Table.tsx';

const COLUMNS = [
  ['chance', 'Roll', 'The hardest roll on the way'],
  ['pow', 'POW', 'What it is expected to cost, if the POW lasts'],
  ['turns', 'CT', 'How long it is expected to take'],
  ['hazard', 'Mishap', 'The chance of at least one mishap on the way'],
  ['arrival', 'Arrives', 'The chance of arriving before the POW runs out'],
] as const;

interface Props {
  traveller: Named;
  to: Named;
  /** The ends of the route that have another level on the viewed day. Nobody can set out on that one. */
  levels: { id: number; level: number }[];
}

export function Ways({ traveller, to, levels }: Props): ReactNode {
  const asked = { inquiry: comparison.id, actorId: traveller.id, given: { toId: to.id } };
  const { data: answer, error } = useRead(
    'world.inquire',
    { ...asked, levels },
    { keep: levels.length > 0 },
  );
  const data = answer as Comparison | undefined;
  return (
    <Card
      title={`Ways to ${to.name}`}
      tools={
        data && (
          <span>
            Steps{' '}
            <b>
              <FigureValue figure={data.steps} />
            </b>
            , with {formatNumber(data.pow)} POW
          </span>
        )
      }
    >
      <ErrorText>{error?.message}</ErrorText>
      {data && (
        <>
          <Table
            label="Ways"
            headings={[
              'Way',
              ...COLUMNS.map(([, label, title]) => numeric(label, title)),
              buttons(),
            ]}
          >
            {data.ways.map(({ way, forecast, notes }) => (
              <tr key={way}>
                <th scope="row">{way}</th>
                {forecast ? (
                  <>
                    {COLUMNS.map(([key]) => (
                      <td key={key} className="numeric">
                        {key === 'turns' && (
                          <span className="muted small">
                            {formatSpan(forecast.turns.value * CT)}:{' '}
                          </span>
                        )}
                        <FigureValue figure={forecast[key]} />
                        {(key === 'hazard' || key === 'arrival') && '%'}
                      </td>
                    ))}
                    <td className="numeric">
                      {levels.length === 0 && (
                        <DeedButton
                          deed={journey.id}
                          actorId={traveller.id}
                          given={{ to: [to.id], way }}
                          of={way}
                        >
                          Set out
                        </DeedButton>
                      )}
                    </td>
                  </>
                ) : (
                  <td className="muted" colSpan={COLUMNS.length + 1}>
                    {notes}
                  </td>
                )}
              </tr>
            ))}
          </Table>
          <Warnings
            label="Where it departs from the book"
            items={[
              ...data.warnings,
              ...data.ways.flatMap((one) => (one.forecast ? one.notes : [])),
            ]}
          />
        </>
      )}
    </Card>
  );
}
