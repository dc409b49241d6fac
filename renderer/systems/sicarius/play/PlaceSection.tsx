import { Checkbox } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Entry } from '#shared/model/entry.ts';
import { type PlaceSheet, placeSheet } from '#shared/rules/systems/sicarius/sheets/place.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { formatSpan } from '#shared/text/spans.ts';
import { useNow } from '#renderer/core/reads.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { DeedButton } from '#renderer/features/deeds/index.ts';
import { useNames } from '#renderer/features/world/index.ts';
import { partOf, type SheetEditor, useSheet } from '#renderer/ui/sheet/useSheet.ts';
import { AddPart } from '#renderer/ui/sheet/Part.tsx';
import { InForce } from './InForce.tsx';
import { PowSource } from './PowSource.tsx';

function Circles({ id, sheet }: { id: number; sheet: SheetEditor<PlaceSheet> }): ReactNode {
  const wards = Object.entries(sheet.data.wards ?? {});
  const makers = useNames(wards.map(([, ward]) => ward.makerId));
  const now = useNow();
  if (wards.length === 0) return null;
  return (
    <Card title="Circles">
      {wards.map(([key, { rune, feet, margin, pool, dailyPow, renewsAt, kept, makerId }]) => {
        const maker = makers.find((named) => named.id === makerId);
        return (
          <div key={key} className="row wrap">
            <div style={{ flex: '1 1 320px' }}>
              <p>
                <b>{rune}</b>, {feet} feet across
                {maker && (
                  <>
                    , by <EntryLink entry={maker} />
                  </>
                )}
              </p>
              <p className="muted">
                Bars creatures of {rune === 'Unity' ? 'Chaos' : 'Order'} at DF −{margin}. Killing
                pool {formatNumber(pool)}. Stands for {formatSpan(Math.max(0, renewsAt - now))}.
              </p>
            </div>
            <Checkbox
              label={`Renew at ${dailyPow} POW a day`}
              checked={kept}
              onChange={({ target }) => void sheet.set(['wards', key, 'kept'], target.checked)}
            />
            <DeedButton deed="sicarius.enterWard" actorId={id} given={{ ward: key }} of={rune}>
              Try to enter
            </DeedButton>
            <IconButton
              label={`Dispel the ${rune} circle`}
              icon={IconX}
              onClick={() => sheet.set(['wards', key], undefined)}
            />
          </div>
        );
      })}
    </Card>
  );
}

export function PlaceSection({ entry }: { entry: Entry }): ReactNode {
  const sheet = useSheet(entry, 'sicarius', placeSheet);
  return (
    <>
      <Circles id={entry.id} sheet={sheet} />
      <InForce sheet={sheet} />
      <PowSource sheet={sheet} />
      {!sheet.data.source && (
        <div>
          <AddPart part={partOf(sheet, 'source')}>Make it a POW source</AddPart>
        </div>
      )}
    </>
  );
}
