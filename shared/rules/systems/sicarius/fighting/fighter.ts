import { clamp, sumBy } from 'es-toolkit';
import type { Charts } from '#shared/rules/chart.ts';
import type { Conduct } from '#shared/rules/encounter/conduct.ts';
import type { Ground } from '#shared/rules/encounter/ground.ts';
import type { Combatant, Fate } from '#shared/rules/encounter/mode.ts';
import { CT } from '../charts/play.ts';
import type { CharacterSheet } from '../sheets/character.ts';
import { woundLimit } from '../sheets/item.ts';
import { characterOf, isCollapsed, stateOf } from '../play/body.ts';
import { modifiersOf } from '../play/chances.ts';
import { isAsleep } from '../play/lastingEffects.ts';
import { luckLeft } from '../play/luck.ts';
import { applyFormula, PRIMARY_SKILLS, STAT_FORMULAS, type StatFormula } from '../charts/stats.ts';
import { grievousChart } from '../charts/fighting.ts';
import { movingPenalty } from '../formulas/hazards.ts';
import { type HeldItem, isBroken, itemsAmong, type Piece, type Style } from './loadout.ts';
import { type Attack, Profile } from './profile.ts';
import type { Repertoire } from './powers.ts';
import type { Sum } from './sum.ts';
import type { Own } from './state.ts';
import type { CombatRules } from '../play/combatRules.ts';

export type Member = Combatant<CharacterSheet, Own>;

/** The best attack at a distance. */
export interface Choice {
  feet: number;
  attack: Attack | undefined;
  worth: number;
}

const RECOVERY_A_PULSE = 5;
const BOLO_DF = -40;
const EVADE_DF = -10;
const EVADE_PULSES = 3;

/** A combatant as things stand. Call `refresh` after changing its sheet or its wounds. */
export class Fighter {
  readonly id: number;
  readonly name: string;
  readonly side: string;
  readonly member: Member;
  readonly sheet: CharacterSheet;
  readonly profile: Profile;
  readonly ground: Ground;
  readonly conduct: Conduct;
  /** What its dice are called. */
  readonly dice: Record<'attack' | 'defence' | 'luck' | 'other', string>;
  readonly items: HeldItem[];
  /** The items with a Web that a wound sets off. */
  readonly watchingItems: HeldItem[];
  own: Own;
  /** A spell lasts on it or on something that it holds. */
  isEnchanted = false;
  fate: Fate = 'up';
  /** Percent faster or slower. */
  speed = 0;
  /** Kept by the tactics until a weapon breaks or a spell may have changed it. */
  choice: Choice | undefined;
  /** Of a PSI Assault on it. Kept by the tactics until a spell may have changed it. */
  assaultDF: number | undefined;
  /** Kept by the tactics for the whole fight. */
  repertoire: Repertoire | undefined;
  #grievousDF = 0;
  #hasModifiers = false;
  readonly #charts: Charts;
  readonly #rules: CombatRules;

  constructor(
    member: Member,
    charts: Charts,
    rules: CombatRules,
    ground: Ground,
    conduct: Conduct,
  ) {
    ({ id: this.id, name: this.name, side: this.side, sheet: this.sheet, own: this.own } = member);
    this.member = member;
    this.ground = ground;
    this.conduct = conduct;
    this.#charts = charts;
    this.#rules = rules;
    this.items = itemsAmong(member.belongings);
    this.profile = new Profile(characterOf(member.sheet, charts), this.items, charts);
    this.watchingItems = this.items.filter(({ sheet }) =>
      Object.values(sheet.webs).some((web) => woundLimit(web) !== undefined),
    );
    this.dice = {
      attack: `Attack of ${this.name}`,
      defence: `Defence of ${this.name}`,
      luck: `Luck of ${this.name}`,
      other: `Roll of ${this.name}`,
    };
    this.refresh();
  }

  refresh(): void {
    const { sheet, own, profile } = this;
    const wasEnchanted = this.isEnchanted;
    const state = stateOf(profile.character);
    const isOut =
      state !== 'conscious' || own.gone || isAsleep(sheet) || isCollapsed(profile.character);
    this.fate = state === 'dead' ? 'dead' : isOut ? 'down' : 'up';
    this.speed = sheet.lasting ? sumBy(Object.values(sheet.lasting), ({ speed = 0 }) => speed) : 0;
    this.isEnchanted = sheet.lasting !== undefined || sheet.shield !== undefined;
    for (const item of this.items) this.isEnchanted ||= item.sheet.lasting !== undefined;
    if (wasEnchanted || this.isEnchanted) this.choice = this.assaultDF = undefined;
    const isTired = 100 * (sheet.fatigue ?? 0) > this.#rules.painlessPercent * profile.normal.FAT;
    this.#hasModifiers = isTired || sheet.meditation !== undefined || sheet.lasting !== undefined;
    this.#grievousDF = 0;
    for (const row of own.grievous)
      this.#grievousDF += this.#charts.cell(grievousChart, row, 'DF').value;
  }

  left(pool: 'LIF' | 'POW'): number {
    return this.profile.normal[pool] - (this.sheet.lost[pool] ?? 0);
  }

  get luck(): number {
    return luckLeft(this.profile.character);
  }

  canUse(piece: Piece | undefined): boolean {
    if (piece?.slot === 'ranged' && this.sheet.gear?.ammunition === 0) return false;
    return piece === undefined || !isBroken(this.sheet, piece);
  }

  /** The weapon in hand, or once that is broken the next thing to hit with. */
  get ready(): Attack | undefined {
    return this.profile.attacks.find(({ weapon }) => weapon.style === 'MEL' && this.canUse(weapon));
  }

  /** What a grapple takes off, which comes back pulse by pulse once the hold is broken. */
  holdAt(pulse: number): number {
    const { hold, heldBy, freedAt } = this.own;
    return hold === 0 || heldBy
      ? hold
      : Math.max(0, hold - RECOVERY_A_PULSE * (1 + pulse - freedAt));
  }

  /** Agility or Dexterity under a bolo or a net. */
  entangled(stat: 'AG' | 'DX'): number {
    const { boloed, netted } = this.own;
    const normal = this.profile.stats[stat];
    return (boloed ? Math.floor(normal / 2) : normal) - netted;
  }

  get isEntangled(): boolean {
    return this.own.boloed || this.own.netted > 0;
  }

  get isTrapped(): boolean {
    return this.own.netted > 0 && this.entangled('AG') <= 0 && this.entangled('DX') <= 0;
  }

  /** AG and DX are both at 0 under a hold. */
  get isPinned(): boolean {
    const { heldBy, hold } = this.own;
    return heldBy !== 0 && hold >= this.entangled('AG') && hold >= this.entangled('DX');
  }

  canDefend(pulse: number): boolean {
    const { mindWith, unawareUntil, heldBy, hold } = this.own;
    const atTheirMercy = heldBy !== 0 && hold >= this.entangled('DX');
    return (
      this.fate === 'up' &&
      mindWith === 0 &&
      unawareUntil < pulse &&
      !atTheirMercy &&
      !this.isTrapped
    );
  }

  quickness(): number {
    return (
      this.profile.normal.QIC + (this.isEntangled ? this.#entangledLoss(STAT_FORMULAS.QIC) : 0)
    );
  }

  actions(QM: number): number {
    const usual = this.#rules.actionsAt(this.quickness() + QM);
    return this.speed === 0 ? usual : clamp(Math.floor((usual * (100 + this.speed)) / 100), 1, CT);
  }

  /** Feet in a Combat Turn. */
  get MR(): number {
    return Math.max(0, Math.floor((this.profile.normal.MR * (100 + this.speed)) / 100));
  }

  /** What having moved that far in a turn takes off skills. */
  movePenalty(feet: number): number {
    return movingPenalty(feet, this.MR || 1);
  }

  /** Adds every modifier on a roll of the skill or the stat named. */
  hinder(sum: Sum, rolled: string, isSkill = true): Sum {
    if (this.#hasModifiers) {
      for (const { label, value, house } of modifiersOf(this.profile.character, rolled)) {
        sum.add(label, value, house);
      }
    }
    return this.hinderInFight(sum, isSkill);
  }

  /** The part of `hinder` that the sheet knows nothing of. */
  hinderInFight(sum: Sum, isSkill: boolean): Sum {
    const { moved, modifier } = this.own;
    if (isSkill && moved > 0) sum.add('Percent of MR moved this turn', -this.movePenalty(moved));
    return sum.add('Grievous wounds', this.#grievousDF, true).add('Modifier', modifier);
  }

  /** As `hinder`, and also the holds, tangles and falls that tell on an attack or a defence. */
  hinderBody(sum: Sum, skill: string, primary: Style | 'DEF', pulse: number): Sum {
    const { own } = this;
    this.hinder(sum, skill);
    if (own.hold > 0) sum.add('Grappled', -this.holdAt(pulse));
    if (this.isEntangled)
      sum.add('AG and DX lost to entanglement', this.#entangledLoss(PRIMARY_SKILLS[primary]));
    if (own.boloed) sum.add('Wrapped in a bolo', BOLO_DF);
    if (own.prone || this.isTrapped) sum.add('On the ground', this.#rules.proneDF, true);
    return sum;
  }

  afterEvading(sum: Sum, pulse: number): Sum {
    return pulse - this.own.evadedAt <= EVADE_PULSES ? sum.add('Has just evaded', EVADE_DF) : sum;
  }

  #entangledLoss(formula: StatFormula): number {
    const { stats } = this.profile;
    const bound = { ...stats, AG: this.entangled('AG'), DX: this.entangled('DX') };
    return (applyFormula(formula, bound)?.value ?? 0) - (applyFormula(formula, stats)?.value ?? 0);
  }
}
