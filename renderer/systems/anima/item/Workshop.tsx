import type { ReactNode } from 'react';
import type { Entry } from '#shared/model/entry.ts';
import { ANIMA } from '#shared/rules/systems/anima/sheetParts.ts';
import { presenceNow } from '#shared/rules/systems/anima/item/artifact.ts';
import { itemSheet } from '#shared/rules/systems/anima/item/sheet.ts';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { Card } from '#renderer/ui/layout.tsx';
import { Fields } from '#renderer/ui/sheet/SheetField.tsx';
import { partOf, useSheet } from '#renderer/ui/sheet/useSheet.ts';
import { AddPart } from '#renderer/ui/sheet/Part.tsx';
import { ArtifactCards } from './ArtifactCards.tsx';
import { DemonCards, ExoCard, ForgingCard } from './GearCards.tsx';
import { MechaCards } from './MechaCards.tsx';

const PARTS = [
  { key: 'forging', offer: 'Forge it', Cards: ForgingCard },
  { key: 'artifact', offer: 'Artifact or tattoo', Cards: ArtifactCards },
  { key: 'demonic', offer: 'Demonic', Cards: DemonCards },
  { key: 'exo', offer: 'Exo-Equip', Cards: ExoCard },
  { key: 'mecha', offer: 'Mecha', Cards: MechaCards },
] as const;

export function Workshop({ entry }: { entry: Entry }): ReactNode {
  const sheet = useSheet(entry, ANIMA, itemSheet);
  const missing = PARTS.filter(({ key }) => !sheet.data[key]);
  const presence = (
    <span className="muted">
      Presence{' '}
      <b>
        <FigureValue figure={{ ...presenceNow(sheet.data), label: 'Presence now' }} />
      </b>
    </span>
  );
  return (
    <div className="stack anima">
      <Card title="The object" tools={presence}>
        <Fields
          sheet={sheet}
          narrow
          labels={{
            basePresence: 'Base Presence',
            quality: 'Quality',
            fortitude: 'Fortitude',
            breakage: 'Breakage',
            size: { label: 'Size', wide: true },
            carved: sheet.data.carved > 0 && 'Eighths carved',
            soulSought: sheet.data.soulSought && 'Soul sought',
          }}
        />
      </Card>
      {PARTS.map(
        ({ key, Cards }) => sheet.data[key] && <Cards key={key} entry={entry} sheet={sheet} />,
      )}
      {missing.length > 0 && (
        <div className="row wrap" role="group" aria-label="Make more of it">
          <span className="muted">Make more of it</span>
          {missing.map(({ key, offer }) => (
            <AddPart key={key} part={partOf(sheet, key)}>
              {offer}
            </AddPart>
          ))}
        </div>
      )}
    </div>
  );
}
