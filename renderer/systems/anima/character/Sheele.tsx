import type { ReactNode } from 'react';
import {
  improvementOf,
  improvementsFor,
  sheeleFigures,
  sheeleWarnings,
} from '#shared/rules/systems/anima/character/raceAndSheele.ts';
import { accumulated } from '#shared/rules/systems/anima/character/energy.ts';
import { improvementChart, soulChart } from '#shared/rules/systems/anima/charts/sheele.ts';
import type { CharacterSheet } from '#shared/rules/systems/anima/character/sheet.ts';
import {
  KI_STATS,
  payKi,
  SHEELE_TYPES,
  totalKi,
} from '#shared/rules/systems/anima/people/sheele.ts';
import { Card, Warnings } from '#renderer/ui/layout.tsx';
import { DeedButton } from '#renderer/features/deeds/index.ts';
import { Fields } from '#renderer/ui/sheet/SheetField.tsx';
import { FigureTiles } from '#renderer/ui/sheet/tiles.tsx';
import { partOf } from '#renderer/ui/sheet/useSheet.ts';
import { AddPart, PartCard } from '#renderer/ui/sheet/Part.tsx';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { Catalogue, PickedRows } from '../parts.tsx';
import type { SheetProps } from './props.ts';

function SheeleCard({ id, sheet, charts }: SheetProps): ReactNode {
  const part = partOf<NonNullable<CharacterSheet['sheele']>>(sheet, 'sheele');
  const { sheele } = sheet.data;
  const accumulations = accumulated(sheet.data, charts);
  const bestow = (name: string): unknown => {
    const type = SHEELE_TYPES.find((known) => known === charts.text(soulChart, name));
    return part.set([], { name, type, bond: 'Soul of Gaïa' });
  };
  if (!sheele) {
    return (
      <Card title="Sheele">
        <div className="row wrap">
          <p className="muted grow">
            No spirit companion yet. Summoning one pays its cost and rolls its type.
          </p>
          <Catalogue label="Find a Soul of Gaïa" names={charts.rows(soulChart)} onPick={bestow} />
          <AddPart part={part}>Enter one by hand</AddPart>
          <DeedButton deed="anima.summon" actorId={id}>
            Summon
          </DeedButton>
        </div>
      </Card>
    );
  }
  const figures = sheeleFigures(sheet.data, charts);
  const byKi = sheele.bond === 'Ki';
  const upkeep = figures.upkeep?.value;
  const left =
    upkeep !== undefined && upkeep <= totalKi(accumulations) && payKi(accumulations, upkeep);
  return (
    <PartCard
      title="Sheele"
      part={part}
      tools={
        byKi && (
          <DeedButton deed="anima.soulForm" actorId={id}>
            Hold Soul Form
          </DeedButton>
        )
      }
    >
      <Fields
        sheet={part}
        of="the Sheele"
        labels={{
          name: 'Name',
          bond: 'Bond',
          type: { label: 'Type', placeholder: 'Not chosen' },
          level: 'Level',
          presence: 'Presence',
          power: { label: 'Power', placeholder: 'By type' },
          willpower: { label: 'Willpower', placeholder: 'By type' },
          greaterForms: byKi && 'Greater forms',
          improvedTransformations: byKi && 'Improved transformations',
        }}
      />
      {sheele.bond !== 'Zeon' && <FigureTiles figures={Object.values(figures)} />}
      {left && (
        <p>
          Accumulations after upkeep: {KI_STATS.map((stat) => `${stat} ${left[stat]}`).join(', ')}.
        </p>
      )}
      <Warnings
        label="Where the Sheele departs from the book"
        items={sheeleWarnings(sheet.data, charts)}
      />
    </PartCard>
  );
}

export function Sheele(props: SheetProps): ReactNode {
  const { sheet, charts } = props;
  const { sheele } = sheet.data;
  return (
    <>
      <SheeleCard {...props} />
      {sheele && (
        <PickedRows
          title="Improvements"
          noun="improvement"
          search="Find improvements"
          list={partOf(partOf(sheet, 'sheele'), 'improvements')}
          names={improvementsFor(sheele, charts)}
          columns={[
            { label: 'Gives', cell: ({ name }) => improvementOf(sheele, name, charts).label },
            {
              label: 'Amount',
              numeric: true,
              cell: ({ name }) => <FigureValue figure={improvementOf(sheele, name, charts)} />,
            },
            {
              label: 'Zeon',
              numeric: true,
              cell: ({ name }) => charts.cell(improvementChart, name, 'Zeon').value,
            },
          ]}
        />
      )}
    </>
  );
}
