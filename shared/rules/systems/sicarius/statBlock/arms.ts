import { formatSigned } from '#shared/text/numbers.ts';
import type { Roll, Section, BlockContext } from '#shared/rules/statBlock.ts';
import type { Character } from '../character/character.ts';
import { attackName } from '../deeds/arms.ts';
import { isBroken, type Piece } from '../fighting/loadout.ts';
import { Profile } from '../fighting/profile.ts';
import type { Arms } from '../sheets/fightingFields.ts';
import { itemSheet } from '../sheets/item.ts';

const COLUMNS = [
  'Chance',
  { label: 'Damage ×', short: 'DM' },
  { label: 'Quickness', short: 'QM' },
  'PB',
  'Feet',
  'Skill',
];

const armsRoll = (roll: string): Roll => ({ deed: 'sicarius.arms', given: { roll } });

/** By the rules that a fight uses. An item whose numbers the reader does not know counts for nothing. */
export function fightingBlocks(character: Character, context: BlockContext): Section[] {
  const { charts, compact } = context;
  const held = context
    .held()
    .flatMap(({ id, name, sheet }) => (sheet ? { id, name, sheet: itemSheet.parse(sheet) } : []));
  const { attacks, guards, armour, loadout } = new Profile(character, held, charts);
  const named = (piece: Piece): string =>
    isBroken(character.sheet, piece) ? `${piece.name} (broken)` : piece.name;
  const columns = compact ? COLUMNS.slice(0, 3) : COLUMNS;
  return [
    {
      title: 'Attacks',
      columns: ['Weapon', ...columns],
      rows: attacks
        .filter(({ weapon }) => weapon.slot !== undefined || weapon === loadout.weapon)
        .map(({ weapon, chance, QM }) => [
          { name: named(weapon), roll: armsRoll(attackName(weapon)) },
          ...[
            chance.chance(attackName(weapon)),
            weapon.DM.value,
            QM,
            weapon.PB,
            weapon.feet,
            weapon.skill,
          ].slice(0, columns.length),
        ]),
    },
    {
      title: 'Defences in melee',
      values: [
        ...guards.map(({ name, against }) => ({
          label: name,
          value: against.MEL.chance(name),
          roll: armsRoll(name),
        })),
        ...(loadout.armour
          ? [{ label: `${named(loadout.armour)} stops`, value: armour.stops }]
          : []),
      ],
    },
  ];
}

export function armsBlock(arms: Arms = {}): Section {
  const bonus = (value?: number): string | undefined => (value ? formatSigned(value) : undefined);
  return {
    title: arms.broken ? 'Arms, broken' : 'Arms',
    values: [
      { label: 'Weapon', value: arms.weapon },
      { label: 'Shield', value: arms.shield },
      { label: 'Armour', value: arms.armour },
      { label: 'Attack', value: bonus(arms.attack) },
      { label: 'Defence', value: bonus(arms.defence) },
      { label: 'Damage multiplier', short: 'DM', value: bonus(arms.extraDM) },
      { label: 'PB', value: bonus(arms.extraPB) },
      { label: 'Poison', value: arms.poison },
    ],
  };
}
