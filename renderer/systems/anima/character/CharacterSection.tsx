import { Tabs } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Entry } from '#shared/model/entry.ts';
import { characterSheet } from '#shared/rules/systems/anima/character/sheet.ts';
import { ANIMA } from '#shared/rules/systems/anima/sheetParts.ts';
import { useCharts } from '#renderer/core/reads.ts';
import { useSheet } from '#renderer/ui/sheet/useSheet.ts';
import { Basics } from './Basics.tsx';
import { Combat } from './Combat.tsx';
import { Elan } from './Elan.tsx';
import { Knowledge } from './Knowledge.tsx';
import { Powers } from './Powers.tsx';
import { Race } from './Race.tsx';
import { Stock } from './Stock.tsx';
import { Traits } from './Traits.tsx';
import { Sheele } from './Sheele.tsx';
import { Skills } from './Skills.tsx';

const PAGES = {
  Basics,
  Skills,
  Combat,
  Powers,
  Stock,
  Knowledge,
  Sheele,
  Race,
  Traits,
  Elan,
};

export function CharacterSection({ entry }: { entry: Entry }): ReactNode {
  const [open, setOpen] = useState<string | null>('Basics');
  const props = {
    id: entry.id,
    sheet: useSheet(entry, ANIMA, characterSheet),
    charts: useCharts(),
  };
  return (
    <Tabs className="anima" value={open} onChange={setOpen}>
      <Tabs.List aria-label="Parts of the Anima sheet">
        {Object.keys(PAGES).map((name) => (
          <Tabs.Tab key={name} value={name} px={6}>
            {name}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      {Object.entries(PAGES).map(([name, Page]) => (
        <Tabs.Panel key={name} value={name} pt={12}>
          <div className="stack">{name === open && <Page {...props} />}</div>
        </Tabs.Panel>
      ))}
    </Tabs>
  );
}
