import { leavingLabel } from '#shared/rules/encounter/conduct.ts';
import { choiceField, numberField } from '#shared/rules/form/field.ts';
import { heal } from '../play/body.ts';
import { type Offered, simple } from './moveFields.ts';
import type { Battle } from './battle.ts';
import { loosen } from './holds.ts';
import type { Fighter } from './fighter.ts';
import { hurt, releaseMinds, strike, updateFate } from './harm.ts';
import { carryOut } from './tactics.ts';

const HARMS = {
  'A blow': 'flesh',
  'Past armour': 'flesh',
  'Heat or cold': 'burn',
  'Bone or nerve': 'bone',
  POW: 'POW',
} as const;

/** What the Arbiter can do to anyone at any time. None takes an action. */
export function rulings(battle: Battle, fighter: Fighter): Offered[] {
  const { own, name } = fighter;
  const amount = numberField('amount', 'Points', undefined, 1);
  const kind = choiceField('kind', 'As', Object.keys(HARMS));
  const captive = battle.captiveOf(fighter);
  return [
    {
      id: 'hurt',
      label: 'Take damage',
      fields: [amount, kind],
      make(answers) {
        const damage = answers.number('amount');
        const harm = answers.text('kind') as keyof typeof HARMS;
        if (harm === 'A blow') strike(battle, fighter, { damage, burns: false });
        else hurt(battle, fighter, damage, HARMS[harm]);
      },
    },
    {
      id: 'heal',
      label: 'Regain LIF',
      fields: [amount],
      make(answers) {
        const healed = heal(fighter.sheet, answers.number('amount'));
        battle.say?.(`${name} regains ${healed} LIF.`);
        updateFate(battle, fighter);
      },
    },
    captive && simple('letGo', `Let go of ${captive.name}`, () => loosen(battle, captive)),
    own.holdsMind &&
      simple('releaseMind', 'Release the mental hold', () => releaseMinds(battle, fighter)),
    own.casting &&
      simple('abandon', 'Give up the spell', () => {
        own.casting = undefined;
        if (battle.state.acting !== fighter.id) battle.resume(fighter);
      }),
    fighter.fate !== 'dead' &&
      simple('leave', leavingLabel(own.gone), () => carryOut(battle, fighter, { move: 'leave' })),
  ];
}
