import { clamp, mapValues, minBy, sumBy } from 'es-toolkit';
import { matchKey } from '#shared/text/fold.ts';
import type { Charts } from '#shared/rules/chart.ts';
import { PACE } from '#shared/rules/encounter/walls.ts';
import { chanceKey, type Character } from '../character/character.ts';
import { techPenalty } from '../formulas/checks.ts';
import { loadRow } from '../play/body.ts';
import { loadChart } from '../charts/play.ts';
import { splitSkill } from '../charts/skills.ts';
import { PRIMARY_STATS, type PrimaryStat } from '../charts/stats.ts';
import { armourChart, shieldChart } from '../charts/armoury.ts';
import {
  type HeldItem,
  type Loadout,
  loadoutOf,
  type Piece,
  type Style,
  type Weapon,
} from './loadout.ts';
import { Sum } from './sum.ts';

export const NEEDED_STATS = [...PRIMARY_STATS, 'MAS'] as const;
const FULL_PARRY_INCHES = 14;
const HUMAN_MAS = 60;

const PARRIES: Record<string, string | undefined> = {
  ...Object.fromEntries(
    ['Knife', 'Blade', 'Sword', 'Fence', 'Force Blade'].map((skill) => [skill, 'Sword Parry']),
  ),
  Staves: 'Stave Parry',
  Club: 'Block',
  Axe: 'Block',
  Rifle: 'Block',
  Crossbow: 'Block',
};

export interface Attack {
  weapon: Weapon;
  /** Before anything that changes during a fight. */
  chance: Sum;
  /** With the shield, the armour and a second weapon. */
  QM: number;
}

export interface Guard {
  name: string;
  skill: string;
  /** What is put in the way. Evading has none. */
  piece?: Piece;
  PB: number;
  isForceBlade: boolean;
  against: Record<Style, Sum>;
}

/** All that follows from a character's sheet and arms, and does not change during a fight. */
export class Profile {
  readonly character: Character;
  readonly stats: Record<PrimaryStat | 'MAS', number>;
  readonly normal: Record<'LIF' | 'POW' | 'QIC' | 'FAT' | 'MR', number>;
  readonly loadout: Loadout;
  readonly attacks: Attack[];
  readonly guards: Guard[];
  /** The same, with the best against each style first. */
  readonly bestGuards: Record<Style, Guard[]>;
  /** The skill for a return attack. Absent without a second weapon. */
  readonly dualSkill?: string;
  readonly armour: { stops: number; DF: number; QM: number; wards: number };
  /** The QM of shield and armour. */
  readonly burden: number;
  /** What a turn costs under the load that is carried. */
  readonly fatigue: { moving: number; exerting: number };

  readonly feetAcross: number;
  readonly #charts: Charts;
  readonly #ranks = new Map<string, number>();

  constructor(character: Character, held: HeldItem[], charts: Charts) {
    this.#charts = charts;
    this.character = character;
    this.stats = Object.fromEntries(
      NEEDED_STATS.map((stat) => [stat, this.character.stats[stat] ?? 0]),
    ) as Profile['stats'];
    // MAS is volume, so eight times a human's takes up two paces.
    this.feetAcross = PACE * Math.max(1, Math.round(Math.cbrt(this.stats.MAS / HUMAN_MAS)));
    this.loadout = loadoutOf(this.character, held, charts);
    const { weapon, offHand, ranged, shield, armour, unarmed } = this.loadout;

    const worn = (column: string, bare = 0): number =>
      armour ? charts.cell(armourChart, armour.row, column).value : bare;
    const untrained = 1 - clamp(this.rank('Armor'), 0, 100) / 100;
    this.armour = {
      stops: worn('Stops'),
      DF: Math.ceil(worn('DF') * untrained) + 0,
      QM: Math.ceil(worn('QM') * untrained) + 0,
      wards: armour?.item?.arms?.defence ?? 0,
    };
    this.burden = this.armour.QM + (shield ? charts.cell(shieldChart, shield.row, 'QM').value : 0);
    const core = (key: string): number => this.character.core[key]?.value ?? 0;
    this.normal = {
      LIF: core('LIF'),
      POW: core('POW'),
      QIC: core('QIC'),
      FAT: core('FAT'),
      MR: Math.floor((core('MR') * worn('MR %', 100)) / 100),
    };

    const load = loadRow(this.character) ?? charts.rows(loadChart).at(-1) ?? '';
    this.fatigue = {
      moving: charts.cell(loadChart, load, 'Moving').value,
      exerting: charts.cell(loadChart, load, 'Exerting').value,
    };

    const carried = [weapon, offHand, ranged].filter((one) => one !== undefined);
    this.attacks = [...carried, ...unarmed.filter(({ row }) => row !== weapon.row)].map((one) =>
      this.#attack(one),
    );
    this.guards = [
      ...(shield ? [this.#shieldGuard(shield)] : []),
      // A crossbow or rifle is in hand to block with only when no other weapon is.
      ...carried.flatMap((one) =>
        one === ranged && weapon.PB > 0 ? [] : (this.#parry(one) ?? []),
      ),
      {
        name: 'Evade',
        skill: 'Evade',
        PB: 0,
        isForceBlade: false,
        against: this.#against('Evade', 0, 0, { MEL: 1, THR: 1, MIS: 4 }),
      },
    ];
    const ranked = (style: Style): Guard[] =>
      this.guards.toSorted((a, b) => b.against[style].value - a.against[style].value);
    this.bestGuards = { MEL: ranked('MEL'), THR: ranked('THR'), MIS: ranked('MIS') };
    if (offHand) this.dualSkill = dualSkill(character, weapon, offHand);
  }

  rank(skill: string): number {
    let rank = this.#ranks.get(skill);
    if (rank === undefined) this.#ranks.set(skill, (rank = this.character.rank(skill).value));
    return rank;
  }

  /** The first term of a roll of a skill: its rank, or a chance that the game master has overridden. */
  opening(skill: string): [label: string, value: number] {
    const decreed = this.character.sheet.overrides[chanceKey(skill)];
    return decreed === undefined
      ? [`${skill} rank`, this.rank(skill)]
      : [`${skill} chance, overridden`, decreed];
  }

  #attack(weapon: Weapon): Attack {
    const { weapon: first, offHand } = this.loadout;
    const together =
      offHand && (weapon === first || weapon === offHand) ? [first, offHand] : [weapon];
    const userTech = this.character.stats.TL;
    const strange = weapon.TL > 0 && userTech !== undefined;
    return {
      weapon,
      QM: (minBy(together, ({ QM }) => QM)?.QM ?? 0) + this.burden,
      chance: new Sum(true)
        .add(...this.opening(weapon.skill))
        .add(weapon.name, weapon.item?.arms?.attack ?? 0)
        .add(
          'Too heavy for their Might',
          Math.min(0, this.stats.MI - sumBy(together, ({ MM }) => MM)),
          true,
        )
        .add(
          'Unfamiliar technology',
          strange ? techPenalty.run({ userTech, itemTech: weapon.TL }).modifier.value : 0,
        )
        .add('Armour', this.armour.DF, true),
    };
  }

  #parry(weapon: Weapon): Guard | undefined {
    const skill = PARRIES[weapon.skill];
    if (!skill) return undefined;
    const short = weapon.inches < FULL_PARRY_INCHES ? 2 : 1;
    return {
      name: `${skill === 'Block' ? 'Block' : 'Parry'} with ${weapon.name}`,
      skill,
      piece: weapon,
      PB: weapon.PB,
      isForceBlade: weapon.skill === 'Force Blade',
      against: this.#against(skill, 0, weapon.item?.arms?.defence ?? 0, {
        MEL: short,
        THR: 2 * short,
        MIS: 10 * short,
      }),
    };
  }

  #shieldGuard(shield: Piece): Guard {
    const cell = (column: string): number =>
      this.#charts.cell(shieldChart, shield.row, column).value;
    return {
      name: `Block with ${shield.name}`,
      skill: 'Block',
      piece: shield,
      PB: cell('PB') + (shield.item?.arms?.extraPB ?? 0),
      isForceBlade: false,
      against: this.#against('Block', cell('Block'), shield.item?.arms?.defence ?? 0, {
        MEL: 1,
        THR: 2,
        MIS: 10,
      }),
    };
  }

  #against(
    skill: string,
    shield: number,
    enchantment: number,
    divisors: Record<Style, number>,
  ): Guard['against'] {
    const [label, own] = this.opening(skill);
    const whole = own + shield;
    return mapValues(divisors, (divisor) =>
      new Sum(true)
        .add(label, own)
        .add('Shield', shield)
        .add(`Only 1/${divisor} of it counts`, Math.floor(whole / divisor) - whole)
        .add('Enchantment', enchantment)
        .add('Armour', this.armour.DF, true),
    );
  }
}

/** "Dual Weapon (Sword/Knife)" in either order, by skill or by name; otherwise the untrained skill. */
function dualSkill({ trained }: Character, first: Weapon, second: Weapon): string {
  const pairs = [
    [first, second],
    [second, first],
  ].flatMap((pair) => [
    matchKey(pair.map(({ skill }) => skill).join()),
    matchKey(pair.map(({ row }) => row).join()),
  ]);
  const paired = trained.find((name) => {
    const { base, speciality } = splitSkill(name);
    return base === 'Dual Weapon' && pairs.includes(matchKey(speciality));
  });
  return paired ?? 'Dual Weapon';
}
