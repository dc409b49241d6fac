import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { ItemSheet } from '#shared/rules/systems/sicarius/sheets/item.ts';
import { EntryLink } from '#renderer/ui/EntryLink.tsx';
import { EntryPicker } from '#renderer/ui/EntryPicker.tsx';
import { IconButton } from '#renderer/ui/IconButton.tsx';
import { useNames } from '#renderer/features/world/index.ts';
import { partOf, type SheetEditor } from '#renderer/ui/sheet/useSheet.ts';
import { PartCard } from '#renderer/ui/sheet/Part.tsx';

export function Grimoire({ sheet }: { sheet: SheetEditor<ItemSheet> }): ReactNode {
  const { grimoire } = sheet.data;
  const spells = useNames(Object.keys(grimoire ?? {}));
  if (!grimoire) return null;
  return (
    <PartCard
      part={partOf(sheet, 'grimoire')}
      removeLabel="Remove the grimoire"
      title="Grimoire"
      tools={
        <EntryPicker
          label="Write in a spell"
          kinds={['spell']}
          creates={['spell']}
          onPick={(id) => sheet.set(['grimoire', String(id)], true)}
        />
      }
    >
      {spells.length === 0 && (
        <p className="muted">Whoever holds it learns its spells at a quarter of their CL.</p>
      )}
      <ul className="bare row wrap">
        {spells.map((spell) => (
          <li key={spell.id} className="effect row">
            <EntryLink entry={spell} />
            <IconButton
              label={`Strike out ${spell.name}`}
              icon={IconX}
              onClick={() => sheet.set(['grimoire', String(spell.id)], undefined)}
            />
          </li>
        ))}
      </ul>
    </PartCard>
  );
}
