import type { ReactNode } from 'react';
import { priceOf } from '#shared/rules/systems/anima/artifacts/powers.ts';
import type { CharacterSheet } from '#shared/rules/systems/anima/character/sheet.ts';
import { inStock } from '#shared/rules/systems/anima/character/stock.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { Card } from '#renderer/ui/layout.tsx';
import { DeedButton } from '#renderer/features/deeds/index.ts';
import { Rows } from '#renderer/ui/sheet/Rows.tsx';
import { Fields } from '#renderer/ui/sheet/SheetField.tsx';
import { partOf } from '#renderer/ui/sheet/useSheet.ts';
import type { SheetProps } from './props.ts';

export function Stock({ id, sheet }: SheetProps): ReactNode {
  const totals = [1, 2, 3, 4, 5].flatMap((level) => {
    const pp = inStock(sheet.data.stock, { level, soul: false });
    return pp > 0 ? `${formatNumber(pp)} PP of level ${level}` : [];
  });
  return (
    <>
      <Rows<CharacterSheet['stock'][string]>
        title="Stock of materials"
        noun="lot"
        list={partOf(sheet, 'stock')}
        blank={{ name: 'New material' }}
        empty="Artifacts are made from power points (PP). Harvest a creature on the roster, or add a lot that was bought or sacrificed."
        tools={
          <>
            <DeedButton deed="anima.harvest" actorId={id}>
              Harvest
            </DeedButton>
            <DeedButton deed="anima.capture" actorId={id}>
              Capture a soul
            </DeedButton>
          </>
        }
        columns={[
          { key: 'name', label: 'Name' },
          { key: 'level', label: 'Level' },
          { key: 'pp', label: 'PP', title: 'Power points' },
          { key: 'soul', label: 'Soul' },
          { label: 'Worth', numeric: true, cell: (lot) => !lot.soul && priceOf(lot).value },
          {
            label: 'Alchemy',
            unheaded: true,
            cell: ({ soul, name }, lot) =>
              !soul && (
                <DeedButton deed="anima.transmute" actorId={id} given={{ lot }} of={name}>
                  Transmute
                </DeedButton>
              ),
          },
        ]}
      >
        {totals.length > 0 && <p className="muted">In all: {totals.join(', ')}.</p>}
        <Fields sheet={sheet} labels={{ soulTubes: 'Soul tubes owned' }} />
      </Rows>
      <Card title="When slain">
        <p className="muted">
          Others harvest by the Gnosis, size and level under Basics. Set these back for another of
          its kind.
        </p>
        <Fields sheet={sheet} labels={{ carved: 'Eighths carved', soulSought: 'Soul sought' }} />
      </Card>
    </>
  );
}
