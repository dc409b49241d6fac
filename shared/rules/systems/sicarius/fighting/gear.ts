import type { Chart, Charts } from '#shared/rules/chart.ts';
import type { Character } from '../character/character.ts';
import { armourChart, poisonChart, shieldChart, weaponChart } from '../charts/armoury.ts';
import { type Loadout, type Slot, styleOf } from './loadout.ts';

interface GearSlot {
  key: Slot | 'poison';
  label: string;
  rows(character: Character, charts: Charts): readonly string[];
  /** What the slot holds when the sheet names nothing. */
  blank(loadout: Loadout): string;
}

const all =
  (chart: Chart): GearSlot['rows'] =>
  (_, charts) =>
    charts.rows(chart);

const weapons =
  (melee: boolean, ...heldIn: string[]): GearSlot['rows'] =>
  (character, charts) =>
    charts
      .rows(weaponChart)
      .filter(
        (row) =>
          (styleOf(character, row, charts) === 'MEL') === melee &&
          (heldIn.length === 0 || heldIn.includes(charts.text(weaponChart, row, 'Held in'))),
      );

function slot(key: Slot, label: string, rows: GearSlot['rows']): GearSlot {
  const blank = (loadout: Loadout): string => {
    const piece = loadout[key];
    if (piece?.item) return `${piece.name} (an item)`;
    if (piece?.bySkill) return `${piece.name} (by skill)`;
    return key === 'weapon' ? 'By best skill' : 'None';
  };
  return { key, label, rows, blank };
}

/** The choices on a sheet, which the tracker offers too. */
export const GEAR_SLOTS: GearSlot[] = [
  slot('weapon', 'Weapon', weapons(true)),
  slot('offHand', 'Second weapon', weapons(true, 'One hand')),
  slot('ranged', 'Ranged weapon', weapons(false)),
  slot('shield', 'Shield carried', all(shieldChart)),
  slot('armour', 'Armour', all(armourChart)),
  { key: 'poison', label: 'Poison on the weapon', rows: all(poisonChart), blank: () => 'None' },
];
