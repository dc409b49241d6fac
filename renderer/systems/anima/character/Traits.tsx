import type { ReactNode } from 'react';
import type { CharacterSheet } from '#shared/rules/systems/anima/character/sheet.ts';
import { pointsLeft, traitWarnings } from '#shared/rules/systems/anima/character/traits.ts';
import { traitAsks, traitWords } from '#shared/rules/systems/anima/character/traitEffects.ts';
import { traitCharts } from '#shared/rules/systems/anima/charts/traits.ts';
import { keysOf } from '#shared/values.ts';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { Card, Labelled, Warnings } from '#renderer/ui/layout.tsx';
import { addRow, Rows } from '#renderer/ui/sheet/Rows.tsx';
import { Fields, SheetField } from '#renderer/ui/sheet/SheetField.tsx';
import { partOf } from '#renderer/ui/sheet/useSheet.ts';
import { Catalogue, ChartLink } from '../parts.tsx';
import type { SheetProps } from './props.ts';

export function Traits({ sheet, charts }: SheetProps): ReactNode {
  return (
    <>
      <Card title="Creation Points">
        <Fields sheet={sheet} labels={{ creationPoints: 'CP to spend' }}>
          <Labelled label="Left">
            <b style={{ fontSize: 19 }}>
              <FigureValue figure={pointsLeft(sheet.data)} />
            </b>
          </Labelled>
        </Fields>
        <Warnings
          label="Where the traits depart from the book"
          items={traitWarnings(sheet.data, charts)}
        />
        <p className="muted">
          Add your own to the charts <ChartLink chart={traitCharts.advantages} /> and{' '}
          <ChartLink chart={traitCharts.disadvantages} />.
        </p>
      </Card>
      {keysOf(traitCharts).map((key) => {
        const [chart, list] = [traitCharts[key], partOf<CharacterSheet['advantages']>(sheet, key)];
        const noun = chart.rowTitle.toLowerCase();
        const add = (name: string): unknown =>
          addRow(list, { name, cp: charts.cell(chart, name, 'Least CP').value });
        return (
          <Rows
            key={key}
            title={chart.title}
            noun={noun}
            list={list}
            empty="None yet."
            tools={<Catalogue label={`Find ${key}`} names={charts.rows(chart)} onPick={add} />}
            columns={[
              { label: 'Name', cell: ({ name }) => name },
              {
                label: 'For',
                cell(trait, row) {
                  const asks = traitAsks(key, trait, charts);
                  return (
                    asks && (
                      <SheetField
                        sheet={partOf(list, row)}
                        name="on"
                        label={`What ${trait.name} is for`}
                        placeholder={asks}
                      />
                    )
                  );
                },
              },
              {
                label: 'Effect',
                cell: (trait) => (
                  <>
                    {traitWords(key, trait, sheet.data.level, charts)}{' '}
                    <span className="muted">{charts.text(chart, trait.name, 'Notes')}</span>
                  </>
                ),
              },
              { key: 'cp', label: 'CP', title: 'Creation Points' },
            ]}
          />
        );
      })}
    </>
  );
}
