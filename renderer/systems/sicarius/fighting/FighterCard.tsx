import { type ReactNode, useMemo } from 'react';
import { GEAR_SLOTS } from '#shared/rules/systems/sicarius/fighting/gear.ts';
import { isBroken, itemsAmong } from '#shared/rules/systems/sicarius/fighting/loadout.ts';
import { Profile } from '#shared/rules/systems/sicarius/fighting/profile.ts';
import { actionsFigure } from '#shared/rules/systems/sicarius/fighting/display.ts';
import { CombatRules } from '#shared/rules/systems/sicarius/play/combatRules.ts';
import { useRead } from '#renderer/core/reads.ts';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { FigureList } from '#renderer/ui/FigureList.tsx';
import { Card, Warnings } from '#renderer/ui/layout.tsx';
import { numeric, Table } from '#renderer/ui/sheet/Table.tsx';
import { Fields } from '#renderer/ui/sheet/SheetField.tsx';
import { partOf } from '#renderer/ui/sheet/useSheet.ts';
import { LinkButton } from '#renderer/ui/LinkButton.tsx';
import type { SheetProps } from '../characterProps.ts';

export function FighterCard({ id, sheet, character, charts }: SheetProps): ReactNode {
  const held = useRead('combatant.belongings', { entryId: id, system: 'sicarius' }).data;
  const profile = useMemo(
    () => new Profile(character, itemsAmong(held ?? []), charts),
    [character, held, charts],
  );
  const tables = useMemo(() => new CombatRules(charts), [charts]);
  const { loadout, guards, armour } = profile;
  const attacks = profile.attacks.filter(({ weapon }, index) => weapon.slot || index === 0);
  const broken = [loadout.weapon, loadout.offHand, loadout.ranged, loadout.shield].flatMap(
    (piece) => (piece && isBroken(sheet.data, piece) ? piece : []),
  );
  const slots = GEAR_SLOTS.map((slot) => [
    slot.key,
    { label: slot.label, options: slot.rows(character, charts), placeholder: slot.blank(loadout) },
  ]);
  const mend = broken.some(({ item }) => !item) && (
    <LinkButton onClick={() => sheet.set(['gear', 'broken'], undefined)}>
      Replace what is broken
    </LinkButton>
  );
  return (
    <Card title="Arms" tools={mend}>
      <Fields
        sheet={partOf(sheet, 'gear')}
        labels={{
          ...Object.fromEntries(slots),
          ammunition: { label: 'Ammunition', placeholder: 'Never runs out' },
        }}
      />
      <Table
        label="Attacks"
        headings={[
          'Attack',
          numeric('Chance'),
          numeric('DM', 'Damage Multiplier'),
          numeric('Actions a turn'),
        ]}
      >
        {attacks.map(({ weapon, chance, QM }) => (
          <tr key={weapon.slot ?? ''}>
            <th scope="row">{weapon.name}</th>
            <td className="numeric">
              <FigureValue figure={chance.chance(`Attack with ${weapon.name}`, '4.03')} />
            </td>
            <td className="numeric">{weapon.DM.value}</td>
            <td className="numeric">
              <FigureValue figure={actionsFigure(profile, QM, tables)} />
            </td>
          </tr>
        ))}
      </Table>
      <p>
        <FigureList figures={guards.map(({ name, against }) => against.MEL.chance(name, '8.04'))} />
        {armour.stops > 0 && <span className="muted"> · Armour stops {armour.stops}</span>}
      </p>
      <Warnings
        label="Trouble with the arms"
        items={[...loadout.warnings, ...broken.map(({ name }) => `The ${name} is broken.`)]}
      />
    </Card>
  );
}
