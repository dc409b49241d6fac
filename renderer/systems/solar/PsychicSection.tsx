import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Entry } from '#shared/model/entry.ts';
import { kaRoll } from '#shared/rules/systems/solar/check.ts';
import {
  fullAura,
  overspending,
  type Psychic,
  psychicSheet,
  SOLAR,
  type SphereOfPsychic,
  spheresOf,
} from '#shared/rules/systems/solar/psychic.ts';
import { powerChart } from '#shared/rules/systems/solar/powers.ts';
import { secondariesFor, SPHERE_RANKS } from '#shared/rules/systems/solar/spheres.ts';
import { useCharts } from '#renderer/core/reads.ts';
import { ChoiceField } from '#renderer/ui/fields.tsx';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { Card, Labelled, Warnings } from '#renderer/ui/layout.tsx';
import { DeedButton } from '#renderer/features/deeds/index.ts';
import { Lasting } from '#renderer/ui/sheet/Remaining.tsx';
import { Fields, SheetField } from '#renderer/ui/sheet/SheetField.tsx';
import { FigureTiles, Pool } from '#renderer/ui/sheet/tiles.tsx';
import { partOf, type SheetEditor, useSheet } from '#renderer/ui/sheet/useSheet.ts';
import { buttons, numeric, Table } from '#renderer/ui/sheet/Table.tsx';
import { chartPath } from '#renderer/features/charts/index.ts';

interface SphereProps {
  id: number;
  sheet: SheetEditor<Psychic>;
  own: SphereOfPsychic;
}

function SphereCard({ id, sheet, own }: SphereProps): ReactNode {
  const { sphere, rank, strength, pointsLeft, powers } = own;
  return (
    <Card
      title={`${sphere}, ${SPHERE_RANKS[rank].name}`}
      tools={
        <span>
          Strength <FigureValue figure={strength} /> · <FigureValue figure={pointsLeft} /> points
          left
        </span>
      }
    >
      {powers.length === 0 ? (
        <p className="muted">
          Our copy lacks these powers. Add yours to{' '}
          <Link href={chartPath(powerChart.id)}>the chart</Link> “Psychic powers”.
        </p>
      ) : (
        <Table
          label={`Powers of ${sphere}`}
          headings={[{ label: 'Power', width: 128 }, 'Effect', numeric('Skill'), buttons(50)]}
        >
          {powers.map(({ name, effect, factors }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td className="muted" title={`Factors: ${factors.join(', ')}`}>
                {effect}
              </td>
              <td>
                <SheetField
                  sheet={partOf(sheet, 'skills')}
                  name={name}
                  label={`Skill in ${name}`}
                  placeholder="0"
                />
              </td>
              <td className="numeric">
                <DeedButton deed="solar.use" actorId={id} given={{ power: name }} of={name}>
                  Use
                </DeedButton>
              </td>
            </tr>
          ))}
        </Table>
      )}
    </Card>
  );
}

export function PsychicSection({ entry }: { entry: Entry }): ReactNode {
  const sheet = useSheet(entry, SOLAR, psychicSheet);
  const charts = useCharts();
  const spheres = spheresOf(sheet.data, charts);
  const inForce = spheres.find(({ rank }) => rank === 'secondary')?.sphere;
  return (
    <>
      <Card title="Psychic">
        <FigureTiles figures={Object.values(kaRoll.run(sheet.data))}>
          <Pool
            label="Aura"
            spent={sheet.bind('auraSpent')}
            most={fullAura(sheet.data)}
            least={-999}
          />
        </FigureTiles>
        <Fields
          sheet={sheet}
          of="the psychic"
          narrow
          labels={{
            solarKa: 'Solar-ka',
            CON: { label: 'CON', title: 'Constitution' },
            primary: 'Primary',
          }}
        >
          <Labelled label="Secondary">
            <ChoiceField
              label="Secondary of the psychic"
              // The stored choice may be one that a new primary rules out.
              binding={{
                ...sheet.bind('secondary'),
                value: inForce,
                save: (value) => sheet.set(['secondary'], value),
              }}
              options={secondariesFor(sheet.data.primary)}
            />
          </Labelled>
        </Fields>
        <Warnings label="Overspent skill points" items={overspending(sheet.data, charts)} />
      </Card>
      <Lasting
        title="Running powers"
        noun="running power"
        list={partOf<Psychic['running']>(sheet, 'running')}
        columns={[{ label: 'Power', cell: ({ power }) => power }]}
      />
      {spheres.map((own) => (
        <SphereCard key={own.sphere} id={entry.id} sheet={sheet} own={own} />
      ))}
    </>
  );
}
