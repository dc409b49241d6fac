import { type ReactNode, useMemo } from 'react';
import type { Entry } from '#shared/model/entry.ts';
import { KINDS } from '#shared/model/kinds.ts';
import { Reading } from '#shared/ownSystems/reading.ts';
import { Rulebook } from '#shared/ownSystems/rulebook.ts';
import { ownSheet } from '#shared/ownSystems/sheetData.ts';
import { useCharts, useRead } from '#renderer/core/reads.ts';
import { Control } from '#renderer/ui/form/Control.tsx';
import { Labelled } from '#renderer/ui/layout.tsx';
import { useSheet } from '#renderer/ui/sheet/useSheet.ts';
import { useDefinitions } from '../useDefinitions.ts';
import { Conditions, Gives } from './Changes.tsx';
import { SheetForm } from './SheetForm.tsx';

/** Edits an entry's sheet in one of the campaign's own systems. */
export function OwnSheetSection({ entry, system }: { entry: Entry; system: string }): ReactNode {
  const { subject } = KINDS[entry.kind];
  const definition = useDefinitions()?.find(({ id }) => id === system);
  const book = useMemo(() => definition && new Rulebook(definition), [definition]);
  const sheet = useSheet(entry, system, ownSheet);
  const charts = useCharts();
  const { data: near } = useRead('ownSystem.surroundings', { id: system, entryId: entry.id });
  if (!subject || !near || !book?.layoutOf(subject, sheet.data.sheet)) return null;

  const around = {
    charts,
    level: near.level,
    held: (holder = entry.id) => near.held[holder] ?? [],
    realm: () => near.realm,
  };
  const reading = new Reading(book, { subject, data: ownSheet.parse(sheet.data), around });
  const props = { sheet: { ...sheet, data: reading.data }, reading };
  const options = book.layoutsFor(subject).map(({ id, label }) => ({ value: id, label }));
  return (
    <>
      {options.length > 1 && (
        <div className="form">
          <Labelled label="Sheet">
            <Control
              field={{ type: 'choice', label: 'Sheet', options }}
              typed={reading.layout.id}
              onChange={(id) => void sheet.set(['sheet'], id)}
            />
          </Labelled>
        </div>
      )}
      <SheetForm {...props} />
      <Conditions {...props} />
      {subject === 'item' && <Gives {...props} />}
    </>
  );
}
