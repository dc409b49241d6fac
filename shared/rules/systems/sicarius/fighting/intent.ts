// What a combatant means to do when nobody says otherwise. The tracker suggests it and the simulator does it.
import {
  GANG_UP,
  patientOf,
  type Policy,
  type Vitals,
  wouldFlee,
} from '#shared/rules/encounter/conduct.ts';
import { CT } from '../charts/play.ts';
import { GRAPPLE } from '../play/minds.ts';
import { multiplierOf } from './attack.ts';
import { type Battle, distance, meanMargin } from './battle.ts';
import type { Choice, Fighter } from './fighter.ts';
import { canCrush } from './holds.ts';
import { assaultWorth, POW_IN_RESERVE } from './minds.ts';
import { bestPower, netCatch, openingAid, type Repertoire, repertoireOf } from './powers.ts';
import { foeOf, type Intent, stride } from './tactics.ts';

export const TACTICS: Record<string, Policy> = {
  spread: {
    label: 'Spread out',
    about: 'Each takes on the nearest foe that the fewest are fighting, until that foe falls.',
  },
  focus: { ...GANG_UP, about: 'Each goes for the nearest foe who has the least life left.' },
  grapple: {
    label: 'Take prisoners',
    about:
      'Each seizes a foe’s mind, nets or grapples them, and crushes them once pinned. Others strike whoever is held.',
  },
  thrifty: {
    label: 'Spend nothing',
    about: 'They spread out, and use no spells, Webs or PSI.',
  },
};

const ARMS_LENGTH = 5;
/** Bleeding is worth an action once it would fell someone within this many turns. */
const BLEEDING_TURNS = 3;
const NO_POWERS: Repertoire = { harms: [], cures: [], aids: [] };

const vitalsOf = (fighter: Fighter): Vitals => ({
  side: fighter.side,
  life: fighter.left('LIF'),
  fullLife: fighter.profile.normal.LIF,
  stands: fighter.fate === 'up',
});

const canBeHelped = ({ fate, own }: Fighter): boolean => fate !== 'dead' && !own.gone;

/** Nothing reaches someone behind a wall. */
const gap = (fighter: Fighter, target: Fighter): number =>
  fighter.ground.sees(fighter, target) ? distance(fighter, target) : Infinity;

/** Each way to attack is worth its mean damage in a turn. */
function bestAttack(fighter: Fighter, feet: number, attacks = fighter.profile.attacks): Choice {
  const best: Choice = { feet, attack: undefined, worth: 0 };
  for (const attack of attacks) {
    const { weapon, chance, QM } = attack;
    if (weapon.DM.value === 0 || weapon.feet < feet || !fighter.canUse(weapon)) continue;
    const worth =
      (meanMargin(chance.value) + 1) * multiplierOf(fighter, weapon) * fighter.actions(QM);
    if (worth <= best.worth) continue;
    best.attack = attack;
    best.worth = worth;
  }
  return best;
}

function approach(
  battle: Battle,
  fighter: Fighter,
  target: Fighter,
  within: number,
): Intent | undefined {
  const feet = Math.min(stride(battle, fighter), gap(fighter, target) - within);
  const canGo = feet > 0 && battle.ground.hasWay(fighter, target);
  return canGo ? { move: 'advance', target, feet } : undefined;
}

function healing(battle: Battle, fighter: Fighter, { cures }: Repertoire): Intent | undefined {
  if (cures.length === 0) return undefined;
  const target = patientOf(fighter.side, battle.fighters.filter(canBeHelped), vitalsOf);
  if (!target) return undefined;
  const power = bestPower(battle, fighter, cures, target, gap(fighter, target));
  if (power) return { move: 'power', target, power };
  const nearer = bestPower(battle, fighter, cures, target, 0);
  return nearer && approach(battle, fighter, target, nearer.feet);
}

function binding({ fighters }: Battle, fighter: Fighter): Intent | undefined {
  for (const target of fighters) {
    const { bleeding } = target.own;
    if (bleeding === 0 || target.side !== fighter.side || !canBeHelped(target)) continue;
    if (BLEEDING_TURNS * bleeding >= target.left('LIF') && gap(fighter, target) <= ARMS_LENGTH)
      return { move: 'bind', target };
  }
  return undefined;
}

function seizing(battle: Battle, fighter: Fighter, target: Fighter): Intent | undefined {
  const captive = battle.captiveOf(fighter);
  if (captive?.fate === 'up' && captive.isPinned)
    return canCrush(battle, captive) ? { move: 'crush', target: captive } : { move: 'wait' };
  const { heldBy, mindWith } = target.own;
  if (mindWith || target.isTrapped || (heldBy && heldBy !== fighter.id)) return undefined;
  const { profile } = fighter;
  const feet = gap(fighter, target);
  if (
    fighter.left('POW') > POW_IN_RESERVE &&
    feet <= profile.stats.SP &&
    profile.character.knows(GRAPPLE)
  )
    return { move: 'seizeMind', target };
  const attack = profile.attacks.find(
    ({ weapon }) =>
      (weapon.skill === 'Grapple' || (weapon.skill === 'Nets' && !target.isEntangled)) &&
      weapon.feet >= feet &&
      fighter.canUse(weapon),
  );
  return attack && { move: 'attack', target, attack };
}

function harming(
  battle: Battle,
  fighter: Fighter,
  target: Fighter,
  powers: Repertoire,
): Intent | undefined {
  const feet = gap(fighter, target);
  if (fighter.choice?.feet !== feet) fighter.choice = bestAttack(fighter, feet);
  const usual = fighter.choice.attack?.weapon;
  const { attack, worth } =
    usual && netCatch(battle, fighter, target, usual) <= 0
      ? bestAttack(
          fighter,
          feet,
          fighter.profile.attacks.filter(({ weapon }) => weapon.across === 0),
        )
      : fighter.choice;
  const psi =
    powers.assault === undefined ? 0 : assaultWorth(battle, fighter, target, powers.assault);
  const power = bestPower(battle, fighter, powers.harms, target, feet, Math.max(worth, psi));
  if (power) return { move: 'power', target, power };
  if (psi > worth) return { move: 'psi', target };
  return attack && { move: 'attack', target, attack };
}

export function intentOf(
  battle: Battle,
  fighter: Fighter,
  target = foeOf(battle, fighter),
): Intent {
  const { own } = fighter;
  const { tactics, morale } = fighter.conduct;
  if (target && wouldFlee(morale, fighter, battle.fighters, vitalsOf)) return { move: 'leave' };
  if (own.holdsMind) return { move: 'holdMind' };
  if (own.casting) return { move: 'finishCasting' };
  if (own.heldBy) return { move: 'breakFree' };
  if (fighter.isEntangled) return { move: 'untangle' };
  if (!target) return { move: 'wait' };

  const powers =
    tactics === 'thrifty' ? NO_POWERS : (fighter.repertoire ??= repertoireOf(battle, fighter));
  const care = healing(battle, fighter, powers) ?? binding(battle, fighter);
  if (care) return care;
  const aid = battle.pulse <= CT && openingAid(battle, fighter, powers.aids, target);
  if (aid) return { move: 'power', ...aid };
  return (
    (tactics === 'grapple' ? seizing(battle, fighter, target) : undefined) ??
    harming(battle, fighter, target, powers) ??
    approach(battle, fighter, target, fighter.ready?.weapon.feet ?? 0) ?? { move: 'wait' }
  );
}
