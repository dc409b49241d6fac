import { IconPlus, IconX } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { type Realm, reason } from '#shared/model/entry.ts';
import { levelNamed, lineInForce } from '#shared/model/levels.ts';
import { formatDate } from '#shared/rules/calendar/date.ts';
import type { LevelScale } from '#shared/rules/vocabulary.ts';
import { bindRow } from '#renderer/core/bindings.ts';
import { useNow, useRead } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';
import { useCalendar } from '#renderer/core/calendars.ts';
import { dateCodecIn, numberCodec, textCodec } from '#renderer/ui/codecs.ts';
import { Field, NumberField } from '#renderer/ui/fields.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { Pager } from '#renderer/ui/Pager.tsx';
import { CauseLink } from './moveParts.tsx';

const PAGE = 25;

export function Ledger({ realm, scale }: { realm: Realm; scale: LevelScale }): ReactNode {
  const now = useNow();
  const calendar = useCalendar();
  const [offset, setOffset] = useState(0);
  const { data: moves = [] } = useRead('move.list', { realmId: realm.id });
  const causeOf = (lineId: number): ReactNode => {
    const move = moves.find(({ booked }) => booked.some(({ id }) => id === lineId));
    return move && <CauseLink move={move} text={move.quest?.name ?? 'The event'} />;
  };
  const inForce = lineInForce(realm.ledger, now);
  if (!inForce) return null;
  return (
    <Card
      title="Ledger"
      tools={
        <IconButton
          label="Add a line, to date as you like"
          icon={IconPlus}
          onClick={() => act('realm.changeLevel', { id: realm.id, level: inForce.level })}
        />
      }
    >
      <table className="sheet-table ledger" aria-label="Ledger lines">
        <thead>
          <tr>
            <th style={{ width: 190 }}>From</th>
            <th className="numeric" style={{ width: 60 }}>
              <abbr title={`${scale.name} level`}>{scale.abbreviation}</abbr>
            </th>
            <th colSpan={4}>Reason</th>
          </tr>
        </thead>
        <tbody>
          {realm.ledger
            .toReversed()
            .slice(offset, offset + PAGE)
            .map((line) => (
              <tr key={line.id} className="touchable">
                <td>
                  <Field
                    label="Date of the line"
                    binding={bindRow<number>('ledger.update', line, 'at')}
                    codec={dateCodecIn(calendar)}
                  />
                </td>
                <td>
                  <NumberField
                    label="Level of the line"
                    binding={bindRow<number>('ledger.update', line, 'level')}
                    codec={numberCodec(levelNamed(scale.abbreviation))}
                  />
                </td>
                <td>
                  <Field
                    label="Reason of the line"
                    binding={bindRow<string>('ledger.update', line, 'reason')}
                    codec={textCodec(reason)}
                  />
                </td>
                <td className="small">{causeOf(line.id)}</td>
                <td className="muted small" width={56}>
                  {line === inForce ? 'in force' : line.at > now && 'to come'}
                </td>
                <td width={24}>
                  <span className="on-touch">
                    <IconButton
                      label={`Remove the line of ${formatDate(line.at, calendar)}`}
                      icon={IconX}
                      onClick={() => act('ledger.remove', { id: line.id })}
                    />
                  </span>
                </td>
              </tr>
            ))}
        </tbody>
      </table>
      <Pager total={realm.ledger.length} offset={offset} limit={PAGE} onChange={setOffset} />
    </Card>
  );
}
