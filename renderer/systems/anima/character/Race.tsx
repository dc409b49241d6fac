import type { ReactNode } from 'react';
import { raceFigures, raceWarnings } from '#shared/rules/systems/anima/character/raceAndSheele.ts';
import type { CharacterSheet } from '#shared/rules/systems/anima/character/sheet.ts';
import { Card, Warnings } from '#renderer/ui/layout.tsx';
import { Rows } from '#renderer/ui/sheet/Rows.tsx';
import { Fields } from '#renderer/ui/sheet/SheetField.tsx';
import { FigureTiles } from '#renderer/ui/sheet/tiles.tsx';
import { partOf } from '#renderer/ui/sheet/useSheet.ts';
import { AddPart, PartCard } from '#renderer/ui/sheet/Part.tsx';
import type { SheetProps } from './props.ts';

type MonsterRace = NonNullable<CharacterSheet['race']>;

export function Race({ sheet }: SheetProps): ReactNode {
  const part = partOf<MonsterRace>(sheet, 'race');
  if (!sheet.data.race) {
    return (
      <Card title="Monster race">
        <div className="row wrap">
          <p className="muted grow">
            To play a monster, list its powers and see how many levels they are worth.
          </p>
          <AddPart part={part}>Make it a monster</AddPart>
        </div>
      </Card>
    );
  }
  const { la, forGnosis } = raceFigures(part.data);
  return (
    <>
      <PartCard title="Monster race" part={part}>
        <FigureTiles figures={[la, forGnosis]} />
        <Fields
          sheet={part}
          of="the race"
          labels={{
            name: 'Name',
            origin: 'Origin',
            baseGnosis: {
              label: 'Gnosis limit',
              title: 'What the table allows before any level adjustment',
            },
            rounding: 'Rounding',
          }}
        />
        <Warnings label="Where the race departs from the book" items={raceWarnings(sheet.data)} />
      </PartCard>
      <Rows<MonsterRace['powers'][string]>
        title="Powers of the race"
        noun="power"
        list={partOf(part, 'powers')}
        blank={{ name: 'New power' }}
        empty="Add each power that a human could not buy, with its cost and Gnosis from the core book."
        columns={[
          { key: 'name', label: 'Name' },
          { key: 'kind', label: 'Kind' },
          { key: 'dp', label: 'DP', title: 'Development Points' },
          { key: 'gnosis', label: 'Gnosis' },
        ]}
      />
    </>
  );
}
