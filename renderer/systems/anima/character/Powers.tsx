import type { ReactNode } from 'react';
import { kiADay, tracksKi, zeonADay } from '#shared/rules/systems/anima/character/energy.ts';
import type { CharacterSheet } from '#shared/rules/systems/anima/character/sheet.ts';
import { psychicChart } from '#shared/rules/systems/anima/charts/psychic.ts';
import { ritualUpkeep } from '#shared/rules/systems/anima/mystic/summoning.ts';
import { type Ki, KI_STATS } from '#shared/rules/systems/anima/people/sheele.ts';
import { DeedButton } from '#renderer/features/deeds/index.ts';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { Rows } from '#renderer/ui/sheet/Rows.tsx';
import { Fields } from '#renderer/ui/sheet/SheetField.tsx';
import { FigureTiles } from '#renderer/ui/sheet/tiles.tsx';
import { partOf } from '#renderer/ui/sheet/useSheet.ts';
import { statLabels } from '../labels.ts';
import { PickedRows } from '../parts.tsx';
import type { SheetProps } from './props.ts';

const KI_LABELS = statLabels(KI_STATS);

function KiPools({ sheet, charts }: SheetProps): ReactNode {
  return (
    <Card title="Ki">
      <h3>Left in each pool</h3>
      <Fields sheet={partOf<Ki>(sheet, 'ki')} narrow of="the Ki pools" labels={KI_LABELS} />
      <h3>When full</h3>
      <Fields sheet={partOf<Ki>(sheet, 'fullKi')} narrow of="the full Ki" labels={KI_LABELS} />
      <h3>Accumulations</h3>
      <Fields
        sheet={partOf<Ki>(sheet, 'accumulations')}
        narrow
        of="the accumulations"
        labels={KI_LABELS}
      />
      {tracksKi(sheet.data) ? (
        <>
          <h3>Recovery of each pool</h3>
          <Fields sheet={sheet} narrow labels={{ kiAnHour: 'Ki an hour' }} />
          <FigureTiles figures={[kiADay(sheet.data, charts)]} />
        </>
      ) : (
        <p className="muted">Type the full pools, and the clock refills them.</p>
      )}
    </Card>
  );
}

export function Powers(props: SheetProps): ReactNode {
  const { id, sheet, charts } = props;
  const daily = zeonADay(sheet.data, charts);
  return (
    <>
      <Card title="Magic">
        {daily.terms.length > 0 && <FigureTiles figures={[daily]} />}
        <Fields
          sheet={sheet}
          labels={{
            zeon: 'Zeon',
            fullZeon: 'Zeon when full',
            zeonRegained: { label: 'Zeon regained a day', placeholder: 'Accumulation' },
            blackMetal: 'Black Metal pieces',
            gift: 'The Gift',
          }}
        />
      </Card>
      <KiPools {...props} />
      <Rows<CharacterSheet['rituals'][string]>
        title="Custom summoning rituals"
        noun="ritual"
        list={partOf(sheet, 'rituals')}
        blank={{ name: 'New ritual' }}
        empty="Each costs Zeon at midnight, for as long as it is known."
        columns={[
          { key: 'name', label: 'Being' },
          { key: 'cost', label: 'Zeon to summon' },
          {
            label: 'A day',
            numeric: true,
            cell: ({ cost }) => <FigureValue figure={ritualUpkeep.run({ cost }).daily} />,
          },
        ]}
      />
      <PickedRows
        title="Psychic powers"
        noun="psychic power"
        search="Find psychic powers"
        list={partOf(sheet, 'psychic')}
        names={charts.rows(psychicChart)}
        columns={[
          { label: 'Needs', cell: ({ name }) => charts.text(psychicChart, name, 'Needs') },
          {
            label: 'Use',
            unheaded: true,
            cell: ({ name }) => (
              <DeedButton deed="anima.psychic" actorId={id} given={{ power: name }}>
                Use
              </DeedButton>
            ),
          },
        ]}
      />
    </>
  );
}
