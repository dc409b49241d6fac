import { formatNumber } from '../../../text/numbers.ts';
import { type Figure, figure } from '../../figure.ts';
import { luckPoints } from '../checks.ts';
import { drain, earn, heal, pastShield, TRIGGERS, type Wound, wound } from '../play/body.ts';
import { poisonChart } from './armoury.ts';
import { type Battle, byMargin } from './battle.ts';
import { grievousChart } from './charts.ts';
import type { Fighter } from './fighter.ts';
import { deathBlow, poisonEffect, poisonSave, putToSleep, wake } from './poison.ts';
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

/** Follows up any change to a fighter's body. */
export function takeStock(battle: Battle, fighter: Fighter): void {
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
export function disturb(battle: Battle, fighter: Fighter): void {
  const { own, name } = fighter;
  if (own.holdsMind) {
    battle.say?.(`${name} loses the mental hold.`);
    releaseMinds(battle, fighter);
  }
  if (!own.casting?.preparation) return;
  const chance = battle.statChance(fighter, 'IN', fighter.profile.stats.IN);
  const kept = battle.roll(fighter, chance) >= 0;
  if (!kept) own.casting = { ...own.casting, preparation: 0 };
  battle.say?.(
    `${name} ${kept ? 'keeps' : 'loses'} concentration.`,
    chance.chance('Concentration', '8.0913'),
  );
}

/** Damage that nothing stops any more. */
export function hurt(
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
  takeStock(battle, target);
  disturb(battle, target);
}

export function throughShield(battle: Battle, target: Fighter, damage: number): number {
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
  const { charts, dice, tables } = battle;
  const { own, sheet, profile } = target;
  const isGrievous = damage > 0 && 100 * damage >= tables.grievousPercent * profile.normal.LIF;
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
    earn(sheet, TRIGGERS.grievous);
    battle.say?.(`${target.name} takes a grievous wound: ${row}.`);
  }
  const inBone = row !== undefined && charts.text(grievousChart, row, 'Heals') === 'Bone';
  hurt(battle, target, damage, burns ? 'burn' : inBone ? 'bone' : 'flesh');
  if (poison && damage > 0 && target.fate !== 'dead') envenom(battle, target, poison);
}

export function luckOdds({ luck: left }: Fighter): Figure {
  return {
    ...figure(
      'Percent to be lucky',
      Math.min(100, left - 1),
      'A d100 under the Luck that is left',
      { Luck: left },
    ),
    section: '4.06',
  };
}

export function tryLuck(battle: Battle, target: Fighter, blow: Blow): void {
  const { dice, tables } = battle;
  const left = Math.max(0, target.luck);
  const points = luckPoints(left, dice.roll(target.dice.luck, 100));
  const spent = points || Math.min(left, dice.roll('Luck lost', 10));
  target.sheet.lost.LU = (target.sheet.lost.LU ?? 0) + spent;
  const softening = tables.luck.findLast((row) => points >= row.points);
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
  const { charts, dice } = battle;
  const level = charts.cell(poisonChart, poison, 'Level').value;
  const save = target.hinder(
    battle.sum().add('EN − half the poison’s level', poisonSave(target.profile.stats.EN, level)),
  );
  const margin = battle.roll(target, save);
  battle.say?.(
    `${target.name} fights ${poison}, and ${byMargin(margin)}.`,
    save.chance('Save', '8.05'),
  );
  const { damage, hours } = poisonEffect(
    charts,
    poison,
    margin >= 0,
    target.profile.character,
    dice,
  );
  if (hours > 0) {
    putToSleep(target.sheet, battle.now, hours);
    battle.say?.(`${target.name} will sleep for ${hours} hours.`);
  }
  target.own.poisoned += damage;
  hurt(battle, target, damage);
  takeStock(battle, target);
}

export function giveAntidote(battle: Battle, target: Fighter): void {
  const { own } = target;
  const healed = heal(target.sheet, own.poisoned - Math.floor(own.poisoned / 4));
  own.poisoned = 0;
  wake(target.sheet);
  battle.say?.(`${target.name} takes an antidote and regains ${healed} LIF.`);
  takeStock(battle, target);
}
