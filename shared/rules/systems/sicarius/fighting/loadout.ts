import { maxBy, partition } from 'es-toolkit';
import type { Charts } from '#shared/rules/chart.ts';
import type { Belonging } from '#shared/rules/encounter/mode.ts';
import type { Term } from '#shared/rules/figure.ts';
import type { Character } from '../character/character.ts';
import { type CharacterSheet, levelOf } from '../sheets/character.ts';
import { HUMAN, isCreature } from '../charts/characters.ts';
import type { ItemSheet } from '../sheets/item.ts';
import { weaponChart } from '../charts/armoury.ts';

export type Slot = 'weapon' | 'offHand' | 'ranged' | 'shield' | 'armour';
export type Style = 'MEL' | 'THR' | 'MIS';

export interface HeldItem {
  id: number;
  name: string;
  sheet: ItemSheet;
}

export function itemsAmong(belongings: Belonging[]): HeldItem[] {
  return belongings.flatMap(({ id, kind, name, sheet }) =>
    kind === 'item' ? { id, name, sheet: sheet as ItemSheet } : [],
  );
}

/** What fills a slot: a row of a chart, as the sheet names it or as an item is made. */
export interface Piece {
  name: string;
  row: string;
  slot?: Slot;
  item?: ItemSheet;
  /** Nobody chose it: it goes with the best skill. */
  bySkill?: boolean;
}

export interface Weapon extends Piece {
  skill: string;
  style: Style;
  DM: Term;
  QM: number;
  PB: number;
  MM: number;
  inches: number;
  feet: number;
  TL: number;
  rating: number;
  across: number;
  twoHanded: boolean;
  poison?: string;
}

export interface Loadout {
  weapon: Weapon;
  offHand?: Weapon;
  ranged?: Weapon;
  shield?: Piece;
  armour?: Piece;
  /** Fists, feet and the rest, which nobody is without. */
  unarmed: Weapon[];
  warnings: string[];
}

export function styleOf(character: Character, row: string, charts: Charts): Style {
  const primary = character.primaryOf(charts.text(weaponChart, row, 'Skill'));
  return primary === 'THR' || primary === 'MIS' ? primary : 'MEL';
}

function weaponOf(piece: Piece, character: Character, charts: Charts): Weapon {
  const { row, item } = piece;
  const cell = (column: string): number => charts.cell(weaponChart, row, column).value;
  const DM = charts.term('DM', weaponChart, row, 'DM');
  return {
    ...piece,
    skill: charts.text(weaponChart, row, 'Skill'),
    style: styleOf(character, row, charts),
    DM: { ...DM, value: Math.max(0, DM.value + (item?.arms?.extraDM ?? 0)) },
    QM: cell('QM'),
    PB: cell('PB') + (item?.arms?.extraPB ?? 0),
    MM: cell('MM'),
    inches: cell('Inches'),
    feet: cell('Feet'),
    TL: cell('TL'),
    rating: cell('Rating'),
    across: cell('Across'),
    twoHanded: charts.text(weaponChart, row, 'Held in') === 'Two hands',
    poison:
      item?.arms?.poison ?? (piece.slot === 'weapon' ? character.sheet.gear?.poison : undefined),
  };
}

/** The first row for the best skill that the character has learned, as far as their Tech Level goes. */
function usualWeapon(character: Character, charts: Charts, ranged: boolean): string | undefined {
  const { sheet, stats } = character;
  const isWild = isCreature(sheet.species ?? HUMAN, charts) && sheet.background === undefined;
  const text = (row: string, column: string): string => charts.text(weaponChart, row, column);
  const level = (row: string): number => levelOf(sheet, text(row, 'Skill'));
  const rows = charts
    .rows(weaponChart)
    .filter(
      (row) =>
        level(row) > 0 &&
        charts.cell(weaponChart, row, 'DM').value > 0 &&
        charts.cell(weaponChart, row, 'TL').value <= (stats.TL ?? Infinity) &&
        (styleOf(character, row, charts) !== 'MEL') === ranged,
    );

  const best = (...ways: string[]): string | undefined =>
    maxBy(
      rows.filter((row) => ways.includes(text(row, 'Held in'))),
      level,
    );
  return (isWild ? best('Creature') : best('One hand', 'Two hands')) ?? best('Unarmed');
}

/** Items that are held and not stowed fill the slots first, then the sheet. With no weapon from either, the best skills choose. */
export function loadoutOf(character: Character, held: HeldItem[], charts: Charts): Loadout {
  const { gear = {} } = character.sheet;
  const items = (part: 'weapon' | 'shield' | 'armour'): Piece[] =>
    held.flatMap(({ name, sheet }) => {
      const row = sheet.arms?.[part];
      return row && !sheet.arms?.stowed ? { name, row, item: sheet } : [];
    });
  const [melee, missiles] = partition(
    items('weapon'),
    ({ row }) => styleOf(character, row, charts) === 'MEL',
  );
  const fill = (slot: Slot, item: Piece | undefined, usual?: string): Piece | undefined => {
    const row = gear[slot] ?? (gear.weapon || melee[0] ? undefined : usual);
    if (item) return { ...item, slot };
    return row === undefined
      ? undefined
      : { name: row, row, slot, bySkill: gear[slot] === undefined };
  };
  const armed = (piece: Piece | undefined): Weapon | undefined =>
    piece && weaponOf(piece, character, charts);
  const bare = (row: string): Weapon => weaponOf({ name: row, row }, character, charts);
  const unarmed = charts
    .rows(weaponChart)
    .filter((row) => charts.text(weaponChart, row, 'Held in') === 'Unarmed')
    .map(bare);

  const weapon =
    armed(fill('weapon', melee[0], usualWeapon(character, charts, false))) ??
    unarmed[0] ??
    bare('Fists');
  const second = armed(fill('offHand', melee[1]));
  if (second?.name === weapon.name) second.name = `Second ${second.name.toLowerCase()}`;
  const carried = fill('shield', items('shield')[0]);
  const offHand = weapon.twoHanded || second?.twoHanded ? undefined : second;
  const shield = weapon.twoHanded || offHand ? undefined : carried;
  return {
    weapon,
    offHand,
    shield,
    ranged: armed(fill('ranged', missiles[0], usualWeapon(character, charts, true))),
    armour: fill('armour', items('armour')[0]),
    unarmed,
    warnings: [offHand ? undefined : second, shield ? undefined : carried].flatMap((unused) =>
      unused ? `No hand is free for the ${unused.name}.` : [],
    ),
  };
}

export function isBroken({ gear }: CharacterSheet, { item, slot, row }: Piece): boolean {
  return item ? item.arms?.broken === true : slot !== undefined && gear?.broken?.[slot] === row;
}

export function breakPiece(sheet: CharacterSheet, { item, slot, row }: Piece): void {
  if (item) item.arms = { ...item.arms, broken: true };
  else if (slot) sheet.gear = { ...sheet.gear, broken: { ...sheet.gear?.broken, [slot]: row } };
}
