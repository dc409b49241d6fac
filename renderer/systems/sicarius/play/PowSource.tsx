import type { ReactNode } from 'react';
import type { PowSource as Source } from '#shared/rules/systems/sicarius/sheets/playFields.ts';
import { Fields } from '#renderer/ui/sheet/SheetField.tsx';
import { partOf, type SheetEditor } from '#renderer/ui/sheet/useSheet.ts';
import { PartCard } from '#renderer/ui/sheet/Part.tsx';
import { RemainderField } from '../RemainderField.tsx';

export function PowSource({ sheet }: { sheet: SheetEditor<{ source?: Source }> }): ReactNode {
  const part = partOf<Source>(sheet, 'source');
  if (!sheet.data.source) return null;
  return (
    <PartCard title="POW source" part={part} removeLabel="Remove the POW source">
      <Fields sheet={part} labels={{ size: 'Holds at most', perDay: 'Returns each day' }}>
        <RemainderField label="POW in it" spent={part.bind('spent')} most={part.data.size} />
      </Fields>
    </PartCard>
  );
}
