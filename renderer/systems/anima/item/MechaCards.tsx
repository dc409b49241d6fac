import type { ReactNode } from 'react';
import { skillOf } from '#shared/rules/systems/anima/character/scores.ts';
import { materialChart } from '#shared/rules/systems/anima/charts/basics.ts';
import { MECHA_TYPES } from '#shared/rules/systems/anima/gear/mecha.ts';
import {
  mechaFigures,
  mechaWarnings,
  pilotedScore,
} from '#shared/rules/systems/anima/item/gear.ts';
import type { Mecha } from '#shared/rules/systems/anima/item/sheet.ts';
import { useCharts } from '#renderer/core/reads.ts';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { Warnings } from '#renderer/ui/layout.tsx';
import { DeedButton } from '#renderer/features/deeds/index.ts';
import { Rows } from '#renderer/ui/sheet/Rows.tsx';
import { Fields } from '#renderer/ui/sheet/SheetField.tsx';
import { FigureTiles } from '#renderer/ui/sheet/tiles.tsx';
import { partOf } from '#renderer/ui/sheet/useSheet.ts';
import { PartCard } from '#renderer/ui/sheet/Part.tsx';
import { statLabels } from '../labels.ts';
import { type PartProps, useHolderSheet } from './props.ts';

const TYPES = Object.entries(MECHA_TYPES).map(([value, { name }]) => ({
  value,
  label: `${value}: ${name}`,
}));

export function MechaCards({ entry, sheet }: PartProps): ReactNode {
  const charts = useCharts();
  const part = partOf<Mecha>(sheet, 'mecha');
  const [mecha, pilot] = [part.data, useHolderSheet(entry)];
  const built = mecha.level !== undefined;
  return (
    <>
      <PartCard
        title="Mecha"
        part={part}
        tools={
          <>
            <DeedButton deed="anima.design" actorId={entry.id}>
              Design
            </DeedButton>
            <DeedButton deed="anima.build" actorId={entry.id}>
              Build
            </DeedButton>
          </>
        }
      >
        <FigureTiles figures={Object.values(mechaFigures(mecha, charts))} />
        <Warnings label="Where the mecha departs from the book" items={mechaWarnings(sheet.data)} />
        <Fields
          sheet={part}
          of="the mecha"
          labels={{
            type: { label: 'Type', options: TYPES },
            size: 'Size',
            material: { label: 'Material', options: charts.rows(materialChart) },
            design: { label: 'Design total', placeholder: 'Not designed' },
            level: { label: 'Level', placeholder: 'Not built' },
            ship: 'A ship',
            refitAdded: built && 'DP added by refit',
            refitSwapped: built && 'DP swapped by refit',
          }}
        />
        <Fields
          sheet={part}
          of="the mecha"
          narrow
          labels={statLabels(['INT', 'PER', 'WP', 'POW'])}
        />
      </PartCard>
      <Rows<Mecha['scores'][string]>
        title="Piloting"
        noun="score"
        list={partOf(part, 'scores')}
        blank={{ name: 'Attack' }}
        empty="Add the machine’s scores. Whoever holds this item is its pilot."
        columns={[
          { key: 'name', label: 'Name' },
          { key: 'score', label: 'Machine' },
          {
            label: 'Piloted',
            numeric: true,
            cell: (score) => (
              <FigureValue
                figure={
                  pilot && pilotedScore(mecha, score, skillOf(pilot, score.name, charts).value)
                }
              />
            ),
          },
        ]}
      >
        <Fields sheet={part} labels={{ piloting: 'Score that counts' }} />
      </Rows>
    </>
  );
}
