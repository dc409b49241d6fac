import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { presenceOf } from '#shared/rules/systems/anima/artifacts/powers.ts';
import { powerChart } from '#shared/rules/systems/anima/charts/basics.ts';
import {
  artifactFigures,
  artifactWarnings,
  fuelOf,
  rankName,
} from '#shared/rules/systems/anima/item/artifact.ts';
import type { Artifact } from '#shared/rules/systems/anima/item/sheet.ts';
import { useCharts } from '#renderer/core/reads.ts';
import { act } from '#renderer/core/writes.ts';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { Tile, Warnings } from '#renderer/ui/layout.tsx';
import { DeedButton } from '#renderer/features/deeds/index.ts';
import { addRow, Rows } from '#renderer/ui/sheet/Rows.tsx';
import { Fields } from '#renderer/ui/sheet/SheetField.tsx';
import { FigureTiles } from '#renderer/ui/sheet/tiles.tsx';
import { partOf, type SheetEditor } from '#renderer/ui/sheet/useSheet.ts';
import { AddPart, PartCard } from '#renderer/ui/sheet/Part.tsx';
import { Catalogue, ChartLink } from '../parts.tsx';
import type { PartProps } from './props.ts';

type Power = Artifact['powers'][string];

function keepInLibrary({ name, pp, level }: Power): unknown {
  return act('chart.addRow', { chart: powerChart.id, name, cells: { PP: pp, Level: level } });
}

function Powers({ part }: { part: SheetEditor<Artifact> }): ReactNode {
  const charts = useCharts();
  const list = partOf<Artifact['powers']>(part, 'powers');
  const add = (name: string): unknown =>
    addRow(list, {
      name,
      pp: charts.cell(powerChart, name, 'PP').value,
      level: charts.cell(powerChart, name, 'Level').value,
    });
  return (
    <Rows
      title="Powers"
      noun="power"
      list={list}
      blank={{ name: 'New power' }}
      empty="Take a power from the library, or add one with its PP and level."
      tools={<Catalogue label="Find in the library" names={charts.rows(powerChart)} onPick={add} />}
      columns={[
        { key: 'name', label: 'Name' },
        { key: 'level', label: 'Level' },
        { key: 'pp', label: 'PP', title: 'Power points' },
        { key: 'zeon', label: 'Zeon', title: 'Paid in Zeon, which makes it Diminishing' },
        {
          label: 'Presence',
          numeric: true,
          cell: (power) => (
            <FigureValue figure={{ ...presenceOf([power]), label: `Presence of ${power.name}` }} />
          ),
        },
        {
          label: 'Library',
          cell: (power) =>
            charts.find(powerChart, power.name) ? (
              <span className="muted">Kept</span>
            ) : (
              <Button
                variant="default"
                size="compact-xs"
                aria-label={`Keep in the library: ${power.name}`}
                onClick={() => void keepInLibrary(power)}
              >
                Keep
              </Button>
            ),
        },
      ]}
    >
      <p className="muted">
        Edit what is on offer in the <ChartLink chart={powerChart} />.
      </p>
    </Rows>
  );
}

export function ArtifactCards({ entry, sheet }: PartProps): ReactNode {
  const part = partOf<Artifact>(sheet, 'artifact');
  const tattoo = partOf<NonNullable<Artifact['tattoo']>>(part, 'tattoo');
  const { made, method, runestone, rank } = part.data;
  const { pp, used, capacity, final, dc, inkDc } = artifactFigures(sheet.data, part.data);
  return (
    <>
      <PartCard
        title="Artifact"
        part={part}
        tools={
          <>
            {!part.data.tattoo && !runestone && !made && (
              <AddPart part={tattoo}>As a tattoo</AddPart>
            )}
            {!made && (
              <DeedButton deed="anima.craft" actorId={entry.id}>
                Make it
              </DeedButton>
            )}
            {made && runestone && (
              <DeedButton deed="anima.setStone" actorId={entry.id}>
                Set the stone
              </DeedButton>
            )}
          </>
        }
      >
        <FigureTiles figures={[final, ...(made ? [] : [dc, inkDc, ...fuelOf(part.data).figures])]}>
          <Tile
            label="Rank"
            note={
              <>
                <FigureValue figure={pp} /> level 1 PP
              </>
            }
          >
            {rankName(part.data)}
          </Tile>
          <Tile label="Presence used">
            <FigureValue figure={used} /> / <FigureValue figure={capacity} />
          </Tile>
        </FigureTiles>
        <Warnings
          label="Where the artifact departs from the book"
          items={artifactWarnings(sheet.data)}
        />
        <Fields
          sheet={part}
          labels={{
            method: 'Method',
            rank: {
              label: 'Rank',
              placeholder: rank ? 'As suggested' : `As suggested (${rankName(part.data)})`,
            },
            enchantedQuality: 'Quality from a power',
            hostility: method === 'animism' && {
              label: 'Hostility of the souls',
              title: 'From −40 for willing to +40 for hostile',
            },
            fromScratch: 'Object made in the ritual',
            runestone: (method === 'runes' || runestone) && 'A runestone',
            made: 'Already made',
          }}
        />
      </PartCard>
      {part.data.tattoo && (
        <PartCard title="Tattoo" part={tattoo}>
          <p className="muted">
            It is worn by whoever holds this item. Its base Presence is the limit of that patch of
            skin.
          </p>
          <Fields
            sheet={tattoo}
            labels={{
              place: 'Place on the body',
              complexity: 'Complexity',
              large: 'Large',
              sleightOfHand: 'Inked by Sleight of Hand',
              worksCovered: 'Works when covered',
            }}
          />
        </PartCard>
      )}
      <Powers part={part} />
    </>
  );
}
