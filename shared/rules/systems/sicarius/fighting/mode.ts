import { omit } from 'es-toolkit';
import { Refusal } from '#shared/refusal.ts';
import type { EncounterMode, Fight, Table } from '#shared/rules/encounter/mode.ts';
import { characterSheet, type CharacterSheet } from '../sheets/character.ts';
import { autopilot } from './autopilot.ts';
import { Battle, type BattleSituation } from './battle.ts';
import type { Fighter } from './fighter.ts';
import { TACTICS } from './intent.ts';
import { movesOf, walkOf } from './moves.ts';
import { NEEDED_STATS } from './profile.ts';
import { actsBefore, advance, canAct, enter, springAmbush, tire } from './turnOrder.ts';
import { blankStats, settingsOf, standingOf } from './display.ts';
import { battleState, type BattleState, type Own, ownState } from './state.ts';
import { pulseInTurn, turnOf } from '../play/combatRules.ts';
import { react } from './tactics.ts';

/** What a copy has where its template has no stat. */
const AVERAGE = Object.fromEntries(NEEDED_STATS.map((stat) => [stat, stat === 'MAS' ? 55 : 50]));

function requireStats(fighter: Fighter): Fighter {
  const [blank] = blankStats(fighter);
  if (blank)
    throw new Refusal(
      `${fighter.name} has no ${blank}. Fill in the stats, or add a copy, which counts blanks as average.`,
    );
  return fighter;
}

function open(situation: BattleSituation, table: Table): Fight {
  const battle = new Battle(situation, table, true);
  const { state, fighters } = battle;
  const place = (fighter: Fighter): number =>
    fighter.id === state.acting ? 0 : canAct(fighter) ? 1 : 2;
  return {
    ground: battle.ground,
    enter: (id) => enter(battle, requireStats(battle.get(id))),
    settle() {
      if (state.pulse === 0) springAmbush(battle);
      advance(battle);
    },
    end() {
      while (state.reactions.length > 0) react(battle, false);
      for (const fighter of fighters) tire(battle, fighter);
      state.acting = 0;
    },
    when: () => `Turn ${turnOf(state.pulse)}, CP ${pulseInTurn(state.pulse)}`,
    seconds: () => state.pulse,
    acting: () => state.acting || undefined,
    order: () =>
      fighters
        .toSorted((a, b) => place(a) - place(b) || (place(a) === 1 ? actsBefore(a, b) : 0))
        .map(({ id }) => id),
    standing: (id) => standingOf(battle, battle.get(id)),
    settings: (id) => settingsOf(battle, battle.get(id)),
    walk: (id, feet) => walkOf(battle, battle.get(id), feet),
    moves: (id) =>
      movesOf(battle, battle.get(id)).map((move) => ({
        ...move,
        make(answers) {
          move.make(answers);
          advance(battle);
        },
      })),
  };
}

export const sicariusMode: EncounterMode<BattleState, CharacterSheet, Own> = {
  id: 'sicarius',
  title: 'Sicarius',
  about:
    'Combat Turns of 20 pulses, fought from the Sicarius sheets. Open a combatant to arm or place them.',
  system: 'sicarius',
  schemas: { state: battleState, sheet: characterSheet, own: ownState },
  rested: (template) =>
    ({
      ...omit(template, ['wounds', 'mending', 'coma', 'fatigue', 'earned']),
      stats: { ...AVERAGE, ...template.stats },
      lost: {},
      lasting: template.lasting && omit(template.lasting, ['poison', 'torture']),
      gear: template.gear && omit(template.gear, ['broken']),
    }) as CharacterSheet,
  renumber(own, newId) {
    if (own.casting) own.casting.spell = newId(own.casting.spell) ?? 0;
  },
  consults: ({ spells = {} }) => Object.keys(spells).map(Number),
  open,
  tactics: TACTICS,
  autopilot(situation, table, started) {
    for (const fighter of new Battle(situation, table, false).fighters) requireStats(fighter);
    return autopilot(situation, table, started);
  },
};
