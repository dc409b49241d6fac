// Wounds, POW, fatigue and load on a character's sheet, for deeds, the clock and fights alike.
import type { Charts } from '#shared/rules/chart.ts';
import { vitalState } from '../formulas/beings.ts';
import { beingOf, Character } from '../character/character.ts';
import type { CharacterSheet } from '../sheets/character.ts';
import { fatigueChart, loadChart } from '../charts/play.ts';
import { type Figure, overridden } from '#shared/rules/figure.ts';
import { SECONDARY_STATS } from '../formulas/secondaryStats.ts';

export const WOUNDS = { flesh: 10, burn: 5, bone: 1 };
/** Each heals its number in percent of EN a day. */
export type Wound = keyof typeof WOUNDS;

/** What earns a roll to increase Life Development or Power Development. */
export const TRIGGERS = {
  wound: 'LD: a deep wound',
  grievous: 'LD: a grievous wound',
  labour: 'LD: a week of labour',
  spending: 'PD: a day of heavy workings',
  drained: 'PD: an attack on POW',
  study: 'PD: a week of study',
};

/** The part of a character that wounds and sleep need. */
export type Body = Pick<Character, 'sheet' | 'charts' | 'stats' | 'core'>;

const bodies = new WeakMap<CharacterSheet, Body>();
const characters = new WeakMap<CharacterSheet, Character>();

/** Worked out once for a working copy. After changing its stats or skills, call `recalculate`. */
export function characterOf(sheet: CharacterSheet, charts: Charts): Character {
  let character = characters.get(sheet);
  if (!character) characters.set(sheet, (character = new Character(sheet, charts)));
  return character;
}

/** Leaves out the skills, which a year of the clock would otherwise work out a million times. */
export function bodyOf(sheet: CharacterSheet, charts: Charts): Body {
  let body = bodies.get(sheet);
  if (body) return body;
  const being = beingOf(sheet, charts);
  body = { sheet, charts, stats: being.stats, core: {} };
  for (const key of ['LIF', 'POW', 'FAT'] as const) {
    const normal = SECONDARY_STATS[key](being);
    if (normal) body.core[key] = overridden(normal, sheet.overrides[key]);
  }
  bodies.set(sheet, body);
  return body;
}

export function recalculate(sheet: CharacterSheet, changed: 'skills' | 'body' = 'skills'): void {
  if (changed === 'body') bodies.delete(sheet);
  characters.delete(sheet);
}

export function currentOf({ sheet, core }: Body, pool: 'LIF' | 'POW'): number | undefined {
  const normal = core[pool]?.value;
  return normal === undefined ? undefined : normal - (sheet.lost[pool] ?? 0);
}

type State = ReturnType<typeof vitalState>;

const stateAt = (normal: Figure | undefined, lost = 0): State =>
  normal ? vitalState(normal.value, normal.value - lost) : 'conscious';

export function stateOf(character: Body): State {
  const { sheet, core } = character;
  const life = stateAt(core.LIF, sheet.lost.LIF);
  const power = stateAt(core.POW, sheet.lost.POW);
  if (life === 'dead' || power === 'dead') return 'dead';
  if (sheet.coma && !hasWokenFromComa(character)) return 'unconscious';
  return life === 'conscious' ? power : life;
}

function hasWokenFromComa(body: Body): boolean {
  const POW = currentOf(body, 'POW') ?? 1;
  return POW > 0 && 10 * POW >= (body.core.POW?.value ?? 0);
}

/** Earns an increase roll. Each skill and trigger counts once a week. */
export function earnIncrease(sheet: CharacterSheet, key: string): void {
  sheet.earned ??= {};
  if (!Object.hasOwn(sheet.earned, key)) sheet.earned[key] = true;
}

/** A negative loss is a gain. */
export function losePow(character: Body, amount: number): void {
  const { sheet } = character;
  // POW may have been typed back up since the coma began.
  const wasOut = sheet.coma && !hasWokenFromComa(character);
  sheet.lost.POW = (sheet.lost.POW ?? 0) + amount || undefined;
  const isOut = wasOut ? !hasWokenFromComa(character) : (currentOf(character, 'POW') ?? 1) <= 0;
  if (isOut || sheet.coma) sheet.coma = isOut || undefined;
}

export function spendPow(character: Character, amount: number): void {
  const { sheet, core } = character;
  losePow(character, amount);
  sheet.spentToday = (sheet.spentToday ?? 0) + amount;
  if (10 * sheet.spentToday >= 6 * (core.POW?.value ?? Infinity))
    earnIncrease(sheet, TRIGGERS.spending);
}

/** What is left of an attack after the Shield, which falls once it has to give more than it has. */
export function pastShield(sheet: CharacterSheet, damage: number): number {
  const { shield } = sheet;
  if (!shield || damage <= 0) return damage;
  const left = Math.max(0, damage - shield.absorbs);
  sheet.shield = left > 0 ? undefined : { ...shield, absorbs: shield.absorbs - damage };
  return left;
}

export function wound({ sheet, core }: Character, damage: number, type: Wound = 'flesh'): void {
  if (damage <= 0) return;
  sheet.lost.LIF = (sheet.lost.LIF ?? 0) + damage;
  if (type !== 'flesh')
    sheet.wounds = { ...sheet.wounds, [type]: (sheet.wounds?.[type] ?? 0) + damage };
  if (10 * damage >= (core.LIF?.value ?? Infinity)) earnIncrease(sheet, TRIGGERS.wound);
}

export function drain(character: Character, damage: number): void {
  losePow(character, damage);
  if (4 * damage >= (character.core.POW?.value ?? Infinity))
    earnIncrease(character.sheet, TRIGGERS.drained);
}

/** The lost LIF by type. Where LIF was typed back up, the quicker wounds count as healed first. */
export function woundsOf({ lost, wounds }: CharacterSheet): Record<Wound, number> {
  const total = Math.max(0, lost.LIF ?? 0);
  const bone = Math.min(total, wounds?.bone ?? 0);
  const burn = Math.min(total - bone, wounds?.burn ?? 0);
  return { flesh: total - bone - burn, burn, bone };
}

export function setWounds(
  sheet: CharacterSheet,
  { flesh, burn, bone }: Record<Wound, number>,
): void {
  sheet.lost.LIF = flesh + burn + bone || undefined;
  sheet.wounds = burn + bone > 0 ? { burn: burn || undefined, bone: bone || undefined } : undefined;
  if (!sheet.lost.LIF) sheet.mending = undefined;
}

/** Gives the LIF that came back. */
export function heal(sheet: CharacterSheet, amount: number): number {
  const healed = Math.min(amount, Math.max(0, sheet.lost.LIF ?? 0));
  if (healed === 0) return 0;
  sheet.lost.LIF = (sheet.lost.LIF ?? 0) - healed;
  setWounds(sheet, woundsOf(sheet));
  return healed;
}

export function isCollapsed({ sheet: { fatigue }, core }: Body): boolean {
  return !!fatigue && fatigue >= 2 * (core.FAT?.value ?? Infinity);
}

export function fatigueRow({ sheet, core, charts }: Body): string {
  return charts.band(fatigueChart, 'Up to', (100 * (sheet.fatigue ?? 0)) / (core.FAT?.value || 1));
}

/** Undefined for a load beyond the chart, which cannot be carried. */
export function loadRow(
  { sheet, core, charts }: Character,
  load = sheet.load ?? 0,
): string | undefined {
  const percent = (100 * load) / (core.CC?.value || 1);
  const row = charts.band(loadChart, 'Up to', percent);
  return charts.cell(loadChart, row, 'Up to').value >= percent ? row : undefined;
}

/** A day's work never takes anyone below a tenth of their POW. */
export const reserveOf = (normalPow: number): number => Math.max(1, Math.ceil(normalPow / 10));
