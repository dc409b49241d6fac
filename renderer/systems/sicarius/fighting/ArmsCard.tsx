import type { ReactNode } from 'react';
import type { Entry } from '#shared/model/entry.ts';
import {
  armourChart,
  poisonChart,
  shieldChart,
  weaponChart,
} from '#shared/rules/systems/sicarius/charts/armoury.ts';
import type { Arms } from '#shared/rules/systems/sicarius/sheets/fightingFields.ts';
import { itemSheet } from '#shared/rules/systems/sicarius/sheets/item.ts';
import { useCharts } from '#renderer/core/reads.ts';
import { Card } from '#renderer/ui/layout.tsx';
import { Fields } from '#renderer/ui/sheet/SheetField.tsx';
import { partOf, useSheet } from '#renderer/ui/sheet/useSheet.ts';

export function ArmsCard({ entry }: { entry: Entry }): ReactNode {
  const charts = useCharts();
  const arms = partOf<Arms | undefined>(useSheet(entry, 'sicarius', itemSheet), 'arms');
  const { weapon, shield, armour } = arms.data ?? {};
  const isArms = Boolean(weapon ?? shield ?? armour);
  return (
    <Card title="In a fight">
      <Fields<Arms>
        sheet={arms as never}
        labels={{
          weapon: (!isArms || !!weapon) && {
            label: 'As a weapon',
            options: charts.rows(weaponChart),
          },
          shield: (!isArms || !!shield) && {
            label: 'As a shield',
            options: charts.rows(shieldChart),
          },
          armour: (!isArms || !!armour) && {
            label: 'As armour',
            options: charts.rows(armourChart),
          },
          attack: !!weapon && 'Attack bonus',
          defence: isArms && 'Defence bonus',
          extraDM: !!weapon && { label: 'Extra DM', title: 'Added to the Damage Multiplier' },
          extraPB: !!(weapon ?? shield) && {
            label: 'Extra PB',
            title: 'Added to the rating against breakage',
          },
          poison: !!weapon && { label: 'Poison', options: charts.rows(poisonChart) },
          stowed: isArms && 'Stowed',
          broken: !!(weapon ?? shield) && 'Broken',
        }}
      />
      {isArms && <p className="muted">Whoever holds it fights with it, unless it is stowed.</p>}
    </Card>
  );
}
