import type { ReactNode } from 'react';
import {
  sheeleFigures,
  sheeleWarnings,
} from '#shared/rules/systems/anima/character/raceAndSheele.ts';
import type { CharacterSheet } from '#shared/rules/systems/anima/character/sheet.ts';
import { type Ki, KI_STATS, payKi, totalKi } from '#shared/rules/systems/anima/people/sheele.ts';
import { Card, Warnings } from '#renderer/ui/layout.tsx';
import { DeedButton } from '#renderer/features/deeds/index.ts';
import { Fields } from '#renderer/ui/sheet/SheetField.tsx';
import { FigureTiles } from '#renderer/ui/sheet/tiles.tsx';
import { partOf } from '#renderer/ui/sheet/useSheet.ts';
import { AddPart, PartCard } from '#renderer/ui/sheet/Part.tsx';
import { statLabels } from '../labels.ts';
import type { SheetProps } from './props.ts';

const KI_LABELS = statLabels(KI_STATS);

function Sheele({ id, sheet }: SheetProps): ReactNode {
  const part = partOf<NonNullable<CharacterSheet['sheele']>>(sheet, 'sheele');
  const { sheele, accumulations } = sheet.data;
  if (!sheele) {
    return (
      <Card title="Sheele">
        <div className="row wrap">
          <p className="muted grow">
            No spirit companion yet. Summoning one pays its cost and rolls its type.
          </p>
          <AddPart part={part}>Enter one by hand</AddPart>
          <DeedButton deed="anima.summon" actorId={id}>
            Summon
          </DeedButton>
        </div>
      </Card>
    );
  }
  const figures = sheeleFigures(sheet.data);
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
      <Warnings label="Where the Sheele departs from the book" items={sheeleWarnings(sheet.data)} />
    </PartCard>
  );
}

export function Spirit(props: SheetProps): ReactNode {
  const { sheet } = props;
  return (
    <>
      <Sheele {...props} />
      <Card title="Zeon and Ki">
        <Fields sheet={sheet} narrow labels={{ zeon: 'Zeon', gift: 'The Gift' }} />
        <h3>Ki left in each pool</h3>
        <Fields sheet={partOf<Ki>(sheet, 'ki')} narrow of="the Ki pools" labels={KI_LABELS} />
        <h3>Accumulations</h3>
        <Fields
          sheet={partOf<Ki>(sheet, 'accumulations')}
          narrow
          of="the accumulations"
          labels={KI_LABELS}
        />
      </Card>
    </>
  );
}
