import { type ReactNode, useMemo } from 'react';
import { GEAR_SLOTS } from '#shared/rules/systems/sicarius/fighting/gear.ts';
import { isBroken, itemsAmong } from '#shared/rules/systems/sicarius/fighting/loadout.ts';
import { Profile } from '#shared/rules/systems/sicarius/fighting/profile.ts';
import { actionsFigure } from '#shared/rules/systems/sicarius/fighting/display.ts';
import { CombatRules } from '#shared/rules/systems/sicarius/play/combatRules.ts';
import { useRead } from '#renderer/core/reads.ts';
import { ChoiceField } from '#renderer/ui/fields.tsx';
import { FigureValue } from '#renderer/ui/Figure.tsx';
import { FigureList } from '#renderer/ui/FigureList.tsx';
import { Card, Labelled, Warnings } from '#renderer/ui/layout.tsx';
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
  const mend = broken.some(({ item }) => !item) && (
    <button
      type="button"
      className="plain link"
      onClick={() => void sheet.set(['gear', 'broken'], undefined)}
    >
      Replace what is broken
    </button>
  );
  return (
    <Card title="Arms" tools={mend}>
      <div className="form">
        {GEAR_SLOTS.map((slot) => (
          <Labelled key={slot.key} label={slot.label}>
            <ChoiceField
              label={slot.label}
              binding={sheet.bind('gear', slot.key)}
              options={slot.rows(character, charts)}
              blank={slot.blank(loadout)}
            />
          </Labelled>
        ))}
      </div>
      <table className="sheet-table" aria-label="Attacks">
        <thead>
          <tr>
            <th>Attack</th>
            <th className="numeric">Chance</th>
            <th className="numeric">
              <abbr title="Damage Multiplier">DM</abbr>
            </th>
            <th className="numeric">Actions a turn</th>
          </tr>
        </thead>
        <tbody>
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
        </tbody>
      </table>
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
