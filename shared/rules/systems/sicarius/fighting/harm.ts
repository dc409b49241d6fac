import { formatNumber } from '#shared/text/numbers.ts';
import { figure } from '#shared/rules/figure.ts';
import {
  drain,
  earnIncrease,
  heal,
  pastShield,
  TRIGGERS,
  type Wound,
  wound,
} from '../play/body.ts';
import { setOffWebs } from '../item/triggers.ts';
import { rollLuck } from '../play/luck.ts';
import { Arena } from './arena.ts';
import type { Battle } from './battle.ts';
import { grievousChart } from '../charts/fighting.ts';
import type { Fighter } from './fighter.ts';
import { afterAntidote, deathBlow, sufferPoison, wake } from '../play/poison.ts';
import { type Blow, USUAL_LUCK } from './state.ts';

export function wouldFell(target: Fighter, { damage }: Blow): boolean {
  return damage >= target.left('LIF');
}

export function releaseMinds(battle: Battle, fighter: Fighter): void {
  for (const one of [battle.find(fighter.own.mindWith), fighter]) {
    if (!one) continue;
    one.own.mindWith = 0;
    one.own.holdsMind = false;
    battle.resume(one);
  }
}

/** Call it after any change to a fighter's body: it finds whether they are up, down or dead. */
export function updateFate(battle: Battle, fighter: Fighter): void {
  const before = fighter.fate;
  fighter.refresh();
  if (fighter.fate === before) return;
  if (fighter.fate === 'up') battle.delay(fighter, battle.pulse);
  else fighter.own.casting = undefined;
  battle.say?.(
    `${fighter.name} ${{ up: 'is back in the fight', down: 'is out of the fight', dead: 'is dead' }[fighter.fate]}.`,
  );
}

/** Being hurt loses a mind that is held, and may lose the preparation of a spell. */
export function breakConcentration(battle: Battle, fighter: Fighter): void {
  const { own, name } = fighter;
  if (own.holdsMind) {
    battle.say?.(`${name} loses the mental hold.`);
    releaseMinds(battle, fighter);
  }
  if (!own.casting?.preparation) return;
  const chance = battle.statChance(fighter, 'IN');
  const kept = battle.roll(fighter, chance) >= 0;
  if (!kept) own.casting = { ...own.casting, preparation: 0 };
  battle.say?.(
    `${name} ${kept ? 'keeps' : 'loses'} concentration.`,
    chance.chance('Concentration', '8.0913'),
  );
}

function answerWound(battle: Battle, fighter: Fighter): void {
  if (fighter.watchingItems.length === 0) return;
  const arena = new Arena(battle, fighter);
  const items = fighter.watchingItems.map(({ id }) => arena.get(id));
  setOffWebs(arena.actorOf(fighter), items, battle.dice);
  updateFate(battle, fighter);
}

/** Runs a rule that changes the targets' sheets, and follows up what it did to them. */
export function followUp<Result>(battle: Battle, targets: Fighter[], rule: () => Result): Result {
  const before = targets.map((target) => [target, target.left('LIF'), target.left('POW')] as const);
  const result = rule();
  for (const [target, LIF, POW] of before) {
    updateFate(battle, target);
    if (target.left('LIF') + target.left('POW') < LIF + POW) breakConcentration(battle, target);
    if (target.left('LIF') < LIF) answerWound(battle, target);
  }
  return result;
}

/** A loss that is no new wound, such as bleeding. */
export function weaken(
  battle: Battle,
  target: Fighter,
  damage: number,
  type: Wound | 'POW' = 'flesh',
): void {
  if (damage <= 0) return;
  const pool = type === 'POW' ? type : 'LIF';
  if (type === 'POW') drain(target.profile.character, damage);
  else wound(target.profile.character, damage, type);
  battle.say?.(
    `${target.name} loses ${damage} ${pool} and has ${formatNumber(target.left(pool))}.`,
  );
  updateFate(battle, target);
  breakConcentration(battle, target);
}

/** Damage that nothing stops any more. */
export function hurt(
  battle: Battle,
  target: Fighter,
  damage: number,
  type: Wound | 'POW' = 'flesh',
): void {
  weaken(battle, target, damage, type);
  if (damage > 0 && type !== 'POW') answerWound(battle, target);
}

function throughShield(battle: Battle, target: Fighter, damage: number): number {
  const left = pastShield(target.sheet, damage);
  if (left < damage) battle.say?.(`The Shield of ${target.name} absorbs ${damage - left}.`);
  return left;
}

/** A blow meets the Shield, then armour, then perhaps Luck. */
export function strike(battle: Battle, target: Fighter, { damage, burns, poison }: Blow): void {
  const unshielded = throughShield(battle, target, damage);
  const stopped = Math.min(unshielded, target.profile.armour.stops);
  if (stopped > 0) battle.say?.(`The armour of ${target.name} stops ${stopped}.`);
  const blow = { damage: unshielded - stopped, burns, poison };
  if (blow.damage <= 0) return;
  const use = target.own.luck ?? USUAL_LUCK[target.member.role];
  const tempted = use === 'Against any wound' || (use !== 'Never' && wouldFell(target, blow));
  if (tempted && target.fate !== 'dead' && target.luck > 1) {
    battle.state.reactions.unshift({ kind: 'luck', who: target.id, blow });
  } else land(battle, target, blow);
}

export function land(battle: Battle, target: Fighter, { damage, burns, poison }: Blow): void {
  const { charts, dice, rules } = battle;
  const { own, sheet, profile } = target;
  const isGrievous = damage > 0 && 100 * damage >= rules.grievousPercent * profile.normal.LIF;
  const isFatal = damage >= deathBlow(profile.character);
  const row =
    isGrievous && !isFatal
      ? charts.band(grievousChart, 'Up to', dice.roll('Grievous wound', 100))
      : undefined;
  if (row) {
    own.grievous = [...own.grievous, row];
    own.bleeding += burns ? 0 : charts.cell(grievousChart, row, 'Bleeds').value;
    const stuns = charts.cell(grievousChart, row, 'Stuns').value;
    if (stuns > 0) battle.delay(target, battle.pulse + stuns);
    earnIncrease(sheet, TRIGGERS.grievous);
    battle.say?.(`${target.name} takes a grievous wound: ${row}.`);
  }
  const inBone = row !== undefined && charts.text(grievousChart, row, 'Heals') === 'Bone';
  hurt(battle, target, damage, burns ? 'burn' : inBone ? 'bone' : 'flesh');
  if (poison && damage > 0 && target.fate !== 'dead') envenom(battle, target, poison);
}

export function tryLuck(battle: Battle, target: Fighter, blow: Blow): void {
  const { points, spent } = rollLuck(target.profile.character, battle.dice, target.dice.luck);
  const softening = battle.rules.luck.findLast((row) => points >= row.points);
  if (points === 0) {
    battle.say?.(`${target.name} has no luck, and loses ${spent} of it.`);
    return land(battle, target, blow);
  }
  const softened = Math.floor((blow.damage * (softening?.percent ?? 100)) / 100);
  const damage = Math.min(softened, Math.max(0, target.left('LIF')));
  battle.say?.(
    `${target.name} spends ${spent} Luck, and the blow is ${(softening?.name ?? 'survived').toLowerCase()}.`,
    figure('Damage', damage, 'The blow × the chart’s percent, and no lower than 0 LIF', [
      { label: 'The blow', value: blow.damage },
      { label: 'Percent', value: softening?.percent ?? 100, house: true },
    ]),
  );
  land(battle, target, { ...blow, damage });
}

function envenom(battle: Battle, target: Fighter, poison: string): void {
  const victim = new Arena(battle, target).actorOf(target);
  battle.say?.(`${target.name} fights ${poison}.`);
  target.own.poisoned += followUp(battle, [target], () =>
    sufferPoison(victim, poison, battle.dice),
  );
}

export function giveAntidote(battle: Battle, target: Fighter): void {
  const { own } = target;
  const healed = heal(target.sheet, own.poisoned - afterAntidote(own.poisoned));
  own.poisoned = 0;
  wake(target.sheet);
  battle.say?.(`${target.name} takes an antidote and regains ${healed} LIF.`);
  updateFate(battle, target);
}
