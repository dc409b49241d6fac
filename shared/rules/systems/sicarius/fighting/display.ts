// What the encounter tracker shows of a fighter, and lets the game master type in.
import { compact } from 'es-toolkit';
import { countOf, formatNumber, formatSigned } from '#shared/text/numbers.ts';
import { numberField } from '#shared/rules/form/field.ts';
import type { Setting, Standing } from '#shared/rules/encounter/mode.ts';
import type { Sign } from '#shared/rules/encounter/signs.ts';
import { type Figure, figure } from '#shared/rules/figure.ts';
import { conditionOf } from '../play/condition.ts';
import type { Battle } from './battle.ts';
import type { Fighter } from './fighter.ts';
import { GEAR_SLOTS } from './gear.ts';
import { isBroken } from './loadout.ts';
import { NEEDED_STATS, type Profile } from './profile.ts';
import { canAct } from './turnOrder.ts';
import { LUCK_USES, USUAL_LUCK } from './state.ts';
import { pulseInTurn, type CombatRules, turnOf } from '../play/combatRules.ts';

export const blankStats = ({ sheet }: Fighter): string[] =>
  NEEDED_STATS.filter((stat) => sheet.stats[stat] === undefined);

export function actionsFigure({ normal }: Profile, QM: number, rules: CombatRules): Figure {
  const terms = { QIC: normal.QIC, 'QM of weapon, shield and armour': QM };
  const actions = rules.actionsAt(normal.QIC + QM);
  const formula = 'By QIC + QM on the house chart of action pulses';
  return { ...figure('Actions a turn', actions, formula, terms), section: '6.04' };
}

const shotsText = ({ own, sheet: { gear } }: Fighter): string =>
  gear?.ammunition === undefined
    ? `${countOf(own.shots, 'shot')} used`
    : `${countOf(gear.ammunition, 'shot')} left`;

function conditionsOf(battle: Battle, fighter: Fighter): string[] {
  const { own, sheet, profile } = fighter;
  const { weapon, offHand, ranged, shield } = profile.loadout;
  const nameOf = (id: number): string => battle.find(id)?.name ?? 'nobody';
  const hold = fighter.holdAt(battle.pulse);
  const blank = blankStats(fighter);
  return [
    blank.length > 0 && `No ${blank.join(', ')} on the sheet`,
    ...conditionOf(profile.character),
    own.gone && 'Fled or yielded',

    ...(fighter.fate === 'dead'
      ? []
      : [
          ...own.grievous,
          own.bleeding > 0 && `Bleeds ${own.bleeding} a turn`,
          hold > 0 &&
            (own.heldBy
              ? `${fighter.isPinned ? 'Pinned' : 'Held'} by ${nameOf(own.heldBy)} (−${hold})`
              : `Shaken (−${hold})`),
          own.boloed && 'In a bolo',
          own.netted > 0 && `${fighter.isTrapped ? 'Trapped in a net' : 'Netted'} (−${own.netted})`,
          own.prone && 'On the ground',
          own.mindWith !== 0 &&
            `${own.holdsMind ? 'Holds the mind of' : 'Mind held by'} ${nameOf(own.mindWith)}`,
          own.openTo !== 0 && `Open to ${nameOf(own.openTo)} (+${own.opening})`,
          own.casting && 'Casting',
          sheet.shield && `Shield ${sheet.shield.absorbs}`,
          ...[sheet, ...fighter.items.map((item) => item.sheet)].flatMap(({ lasting = {} }) =>
            Object.values(lasting).map(({ name }) => name),
          ),
          ...[weapon, offHand, ranged, shield].map(
            (piece) => piece && isBroken(sheet, piece) && `${piece.name} broken`,
          ),
          own.shots > 0 && shotsText(fighter),
          own.modifier !== 0 && `${formatSigned(own.modifier)} to rolls`,
          !battle.ground.map && own.at !== 0 && `At ${formatNumber(own.at)} ft`,
        ]),
  ].filter((condition) => typeof condition === 'string');
}

const signsOf = ({ own }: Fighter): Sign[] =>
  compact<Sign | false | undefined>([
    own.bleeding > 0 && 'Bleeding',
    own.casting && 'Casting',
    own.heldBy !== 0 && 'Grappled',
    own.netted > 0 && 'Netted',
    own.prone && 'Prone',
    own.boloed && 'Restrained',
  ]);

function turnText(battle: Battle, fighter: Fighter): string {
  const { next } = fighter.own;
  if (battle.state.acting === fighter.id) return 'Now';
  if (next === 0 || !canAct(fighter)) return '';
  return `${turnOf(next) > turnOf(battle.pulse) ? `T${turnOf(next)} ` : ''}CP ${pulseInTurn(next)}`;
}

export function standingOf(battle: Battle, fighter: Fighter): Standing {
  const { profile, sheet, ready } = fighter;
  const { normal, stats, attacks, guards } = profile;
  return {
    fate: fighter.fate,
    turn: turnText(battle, fighter),
    conditions: conditionsOf(battle, fighter),
    signs: signsOf(fighter),
    pools: [
      { label: 'LIF', left: fighter.left('LIF'), full: normal.LIF },
      { label: 'POW', left: fighter.left('POW'), full: normal.POW },
      { label: 'Luck', left: fighter.luck, full: stats.LU },
    ],
    // Only the row that is open shows them.
    get figures() {
      return [
        actionsFigure(profile, ready?.QM ?? 0, battle.rules),
        ...attacks
          .filter(({ weapon }, index) => weapon.slot || index === 0)
          .map(({ weapon, chance }) => chance.chance(weapon.name, '4.03')),
        ...guards.map(({ name, against }) => against.MEL.chance(name, '8.04')),
        figure('Fatigue', sheet.fatigue ?? 0, 'It tells above FAT, and fells at twice FAT', {
          FAT: normal.FAT,
        }),
      ];
    },
  };
}

const POSITION: Setting = { ...numberField('at', 'Position, in feet'), path: ['own', 'at'] };

export function settingsOf({ charts, ground }: Battle, fighter: Fighter): Setting[] {
  const { profile, member } = fighter;
  const gear = GEAR_SLOTS.map((slot): Setting => ({
    key: slot.key,
    label: slot.label,
    type: 'choice',
    hint: slot.blank(profile.loadout),
    options: slot.rows(profile.character, charts),
    path: ['sheet', 'gear', slot.key],
  }));
  const levels = [
    ...new Set([profile.loadout.weapon.skill, ...profile.guards.map(({ skill }) => skill)]),
  ].map((skill): Setting => ({
    key: skill,
    label: `${skill} level`,
    hint: '0',
    type: 'number',
    min: 0,
    max: 999,
    path: ['sheet', 'skills', skill, 'bought'],
  }));
  return [
    ...(ground.map ? [] : [POSITION]),
    { ...numberField('modifier', 'Modifier to all rolls'), path: ['own', 'modifier'] },
    {
      key: 'luck',
      label: 'Offered Luck',
      type: 'choice',
      hint: `As usual: ${USUAL_LUCK[member.role].toLowerCase()}`,
      options: LUCK_USES,
      path: ['own', 'luck'],
    },
    {
      key: 'ambush',
      label: 'Lies in ambush',
      type: 'choice',
      options: ['No', 'Yes'],
      path: ['own', 'ambush'],
    },
    ...gear,
    {
      ...numberField('ammunition', 'Ammunition', 'never runs out', 0),
      path: ['sheet', 'gear', 'ammunition'],
    },
    ...(member.role === 'copy' ? levels : []),
  ];
}
