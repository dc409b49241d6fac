// Who acts next, and what time does meanwhile. A Combat Turn has 20 pulses of a second each.
import { loadRow } from '../play/body.ts';
import { CT, paceChart } from '../charts/play.ts';
import { fastestPace, fatigueRate, PARTS_OF_FATIGUE } from '../formulas/fatigue.ts';
import { type Battle, byMargin } from './battle.ts';
import { loosen } from './holds.ts';
import type { Fighter } from './fighter.ts';
import { releaseMinds, updateFate, weaken } from './harm.ts';
import { endSpells, firstSpellEnd } from './magic.ts';
import { turnOf } from '../play/combatRules.ts';

const SUFFOCATES_AT_AG = -50;

export function enter(battle: Battle, fighter: Fighter): void {
  fighter.own.tie = battle.dice.roll('Order within a pulse', 100);
  battle.delay(fighter, battle.pulse);
}

/** On each side that lies in wait, the best at Bushwhack rolls for all. */
export function springAmbush(battle: Battle): void {
  const waiting = battle.fighters.filter(({ own, fate }) => own.ambush === 'Yes' && fate === 'up');
  for (const band of Map.groupBy(waiting, ({ side }) => side).values()) {
    const leader = band.reduce((best, one) =>
      one.profile.rank('Bushwhack') > best.profile.rank('Bushwhack') ? one : best,
    );
    const chance = leader.hinder(
      battle.sum().add(...leader.profile.opening('Bushwhack')),
      'Bushwhack',
    );
    const margin = battle.roll(leader, chance, 'Bushwhack');
    battle.say?.(
      `${leader.name} springs an ambush and ${byMargin(margin)}.`,
      chance.chance('Bushwhack', '8.06'),
    );
    if (margin < 0) continue;
    for (const one of band) one.own.next = 1;
    for (const foe of battle.fighters) {
      if (foe.side === leader.side || waiting.includes(foe)) continue;
      foe.own.unawareUntil = 1;
      battle.delay(foe, Math.max(1, margin));
    }
  }
}

/** The feet that load allows in a turn. */
export function farthest({ charts }: Battle, fighter: Fighter): number {
  const load = loadRow(fighter.profile.character);
  return load ? Math.floor((fighter.MR * fastestPace(charts, load).percent) / 100) : 0;
}

/** Books the fatigue of the turn, or of as much of it as was fought. */
export function tire({ charts }: Battle, fighter: Fighter): void {
  const { own, sheet, profile } = fighter;
  if (own.effort === 0 && own.moved === 0) return;
  const base = Math.max(profile.fatigue.moving, own.effort * profile.fatigue.exerting);
  const pace =
    own.moved > 0 && charts.band(paceChart, 'Percent of MR', (100 * own.moved) / (fighter.MR || 1));
  const parts =
    own.tiring + fatigueRate(base, pace ? charts.cell(paceChart, pace, 'Fatigue ×').value : 1);
  sheet.fatigue = (sheet.fatigue ?? 0) + Math.floor(parts / PARTS_OF_FATIGUE) || undefined;
  own.tiring = parts % PARTS_OF_FATIGUE;
  own.effort = 0;
  own.moved = 0;
}

function endTurn(battle: Battle): void {
  for (const fighter of battle.fighters) {
    if (fighter.fate === 'dead') continue;
    tire(battle, fighter);
    if (fighter.own.bleeding > 0) {
      battle.say?.(`${fighter.name} bleeds.`);
      weaken(battle, fighter, fighter.own.bleeding);
    }
    updateFate(battle, fighter);
  }
}

const isSuffocating = (fighter: Fighter): boolean =>
  fighter.own.netted > 0 && fighter.fate !== 'dead' && fighter.entangled('AG') <= SUFFOCATES_AT_AG;

function passPulse(battle: Battle, fighter: Fighter): void {
  const { own } = fighter;
  if (fighter.isEnchanted) endSpells(battle, fighter);
  if (isSuffocating(fighter)) weaken(battle, fighter, 1);
  if (!own.prone || fighter.fate !== 'up') return;
  const chance = battle.statChance(fighter, 'EN');
  own.prone = battle.roll(fighter, chance) < 0;
  if (own.prone) battle.delay(fighter, battle.pulse);
  else battle.say?.(`${fighter.name} gets up.`, chance.chance('EN roll', '8.01'));
}

/** Ends the holds of those who have fallen or been taken out of the encounter. */
function letGo(battle: Battle, fighter: Fighter): void {
  const { own } = fighter;
  if (own.heldBy && (own.gone || battle.find(own.heldBy)?.fate !== 'up')) loosen(battle, fighter);
  if (!own.mindWith) return;
  const other = battle.find(own.mindWith);
  if (other?.own.mindWith !== fighter.id) own.mindWith = 0;
  if (!own.mindWith || other?.fate !== 'up' || fighter.fate !== 'up') releaseMinds(battle, fighter);
}

export function actsBefore(one: Fighter, other: Fighter): number {
  return (
    one.own.next - other.own.next ||
    other.profile.normal.QIC - one.profile.normal.QIC ||
    one.own.tie - other.own.tie
  );
}

export const canAct = ({ fate, own }: Fighter): boolean =>
  fate === 'up' && (own.mindWith === 0 || own.holdsMind);

/** Whoever has the first reaction that still makes sense. */
function reacting(battle: Battle): Fighter | undefined {
  const { reactions } = battle.state;
  for (let reaction = reactions[0]; reaction; reaction = reactions[0]) {
    const who = battle.find(reaction.who);
    if (
      reaction.kind === 'luck'
        ? who
        : who?.fate === 'up' && battle.find(reaction.against)?.fate === 'up'
    )
      return who;
    reactions.shift();
  }
  return undefined;
}

/** Whether anything has to be done pulse by pulse on the way to this one. */
function needsEachPulse(battle: Battle, until: number): boolean {
  for (const fighter of battle.fighters) {
    const { own, isEnchanted } = fighter;
    if (own.prone || own.netted > 0) return true;
    if (isEnchanted && firstSpellEnd(battle, fighter) <= until) return true;
  }
  return false;
}

/** Lets the pulses run until someone has a choice to make, and gives that one. */
export function advance(battle: Battle): Fighter | undefined {
  const { state, fighters } = battle;
  for (;;) {
    let first: Fighter | undefined;
    for (const fighter of fighters) {
      if (fighter.own.heldBy || fighter.own.mindWith) letGo(battle, fighter);
      if (canAct(fighter) && (!first || actsBefore(fighter, first) < 0)) first = fighter;
    }
    const who = reacting(battle);
    state.acting = (who ?? first)?.id ?? 0;
    if (who || !first || first.own.next <= state.pulse) return who ?? first;

    const turnEnds = turnOf(state.pulse) * CT;
    const isQuiet = !needsEachPulse(battle, first.own.next);
    if (isQuiet) state.pulse = Math.min(first.own.next, turnEnds);
    if (state.pulse === first.own.next) return first;

    if (state.pulse === turnEnds) endTurn(battle);
    state.pulse += 1;
    if (!isQuiet) for (const fighter of fighters) passPulse(battle, fighter);
  }
}
