import type { ReactNode } from 'react';
import {
  armourFigures,
  damageOf,
  trainingFigures,
  trainingWarnings,
} from '#shared/rules/systems/anima/character/arms.ts';
import { skillOf } from '#shared/rules/systems/anima/character/scores.ts';
import type { CharacterSheet } from '#shared/rules/systems/anima/character/sheet.ts';
import { trainingChart, weaponChart } from '#shared/rules/systems/anima/charts/arms.ts';
import { namesIn } from '#shared/rules/sheetParts.ts';
import { Card, Warnings } from '#renderer/ui/layout.tsx';
import { FieldCells, Fields } from '#renderer/ui/sheet/SheetField.tsx';
import { FigureTiles } from '#renderer/ui/sheet/tiles.tsx';
import { partOf } from '#renderer/ui/sheet/useSheet.ts';
import { PickedRows } from '../parts.tsx';
import type { SheetProps } from './props.ts';

export function Combat({ sheet, charts }: SheetProps): ReactNode {
  const { data } = sheet;
  const arms = partOf<CharacterSheet['arms']>(sheet, 'arms');
  const trained = [...new Set(namesIn(data.training))];
  return (
    <>
      <Card title="Weapon">
        <FigureTiles figures={[damageOf(data, charts), skillOf(data, 'Initiative', charts)]} />
        <Fields
          sheet={arms}
          labels={{
            weapon: { label: 'Weapon', options: charts.rows(weaponChart), placeholder: 'Another' },
            damage: { label: 'Base damage', placeholder: 'By weapon' },
            attacks: 'Attacks a round',
            range: { label: 'Range', placeholder: 'Close combat' },
            artMultiple: !data.arms.weapon && {
              label: 'Martial art: × STR',
              title: 'How many times the martial art adds the Strength modifier',
            },
            discipline: trained.length > 0 && {
              label: 'Discipline in use',
              options: trained,
              placeholder: 'None',
            },
          }}
        >
          <FieldCells
            sheet={sheet}
            labels={{ carrying: { label: 'Carrying', placeholder: 'Nobody' } }}
          />
        </Fields>
      </Card>
      <Card title="Armour">
        <FigureTiles figures={Object.values(armourFigures(data, charts))} />
        <Fields
          sheet={arms}
          labels={{
            armour: 'Armour Type',
            barrier: 'Damage Barrier',
            restriction: 'Movement restriction',
            multiples: 'Strength multiples',
            classBonus: 'Class bonus',
            hard: 'Hard armour',
          }}
        />
      </Card>
      <PickedRows
        title="Modules and disciplines"
        noun="training"
        search="Find training"
        list={partOf(sheet, 'training')}
        names={charts.rows(trainingChart)}
        columns={[
          { label: 'Gives', cell: ({ name }) => charts.text(trainingChart, name, 'Gives') },
        ]}
      >
        {trained.length > 0 && <FigureTiles figures={trainingFigures(data, charts)} />}
        <Warnings
          label="Where the training departs from the book"
          items={trainingWarnings(data, charts)}
        />
      </PickedRows>
    </>
  );
}
