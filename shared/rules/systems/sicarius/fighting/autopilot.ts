import { mapValues } from 'es-toolkit';
import { countOf } from '#shared/text/numbers.ts';
import type { Autopilot, Table } from '#shared/rules/encounter/mode.ts';
import { CT } from '../charts/play.ts';
import { characterSheet } from '../sheets/character.ts';
import { Battle, type BattleSituation } from './battle.ts';
import type { Fighter } from './fighter.ts';
import { POW_IN_RESERVE } from './minds.ts';
import { advance, enter, isDecided, springAmbush } from './turnOrder.ts';
import { ownState, USUAL_LUCK } from './state.ts';
import { carryOut, intentOf, react, wouldTake } from './tactics.ts';

const MAX_TURNS = 45;

/** Gives back a function that puts a plain object as it is now. Its parts are changed one level down at most. */
function remember(object: Record<string, unknown>, unchanging: string[] = []): () => void {
  const kept = { ...object };
  const nested = Object.keys(kept).filter(
    (key) => typeof kept[key] === 'object' && !unchanging.includes(key),
  );
  return () => {
    for (const key in object) if (object[key] !== kept[key]) object[key] = kept[key];
    for (const key of nested) object[key] = { ...(kept[key] as object) };
  };
}

const UNCHANGING = [
  'stats',
  'statGains',
  'skills',
  'overrides',
  'development',
  'combatOrder',
  'componentOrder',
  'gear',
  'spells',
];

function rewinder(fighter: Fighter): () => void {
  const { own } = fighter;
  const sheet = remember(fighter.sheet, UNCHANGING);
  const parts = fighter.items.flatMap((item) =>
    [item.sheet, ...Object.values(item.sheet.webs), item.sheet.multi ?? []].flat(),
  );
  const items = parts.map((part) => remember(part, Object.keys(part)));
  return () => {
    fighter.own = { ...own };
    sheet();
    for (const item of items) item();
    fighter.choice = undefined;
    fighter.refresh();
  };
}

function tacticsOf({ fighters, rules }: Battle): string[] {
  const lucky = fighters.filter(
    ({ own, member }) => (own.luck ?? USUAL_LUCK[member.role]) !== 'Never',
  );
  return [
    'Each takes on the nearest foe that the fewest are fighting, and keeps at it until that foe falls. Nobody strikes the fallen, flees, yields or binds wounds.',
    'Each uses the attack that does the most damage in a turn, closes in when nothing reaches, defends with their best skill and takes every return attack. Missiles never run out.',
    lucky.length > 0
      ? `${countOf(lucky.length, 'combatant tries', 'combatants try')} Luck against a blow that would fell them.`
      : 'Nobody tries Luck.',
    `PSI Assault (while over ${POW_IN_RESERVE} POW is left) and Webs that do damage count as attacks, at Link ${rules.link}. Nobody starts a spell, a grapple or a Bash.`,
    `A fight that lasts ${MAX_TURNS} turns has no winner.`,
  ];
}

/** With every key there from the start, all share one shape, which V8 reads much faster. */
function withEveryKey<Data>({ shape }: { shape: Record<string, unknown> }, data: Data): Data {
  return { ...mapValues(shape, () => undefined), ...data };
}

export function autopilot(given: BattleSituation, table: Table, started: boolean): Autopilot {
  const situation = structuredClone(given);
  for (const member of situation.combatants) {
    member.sheet = withEveryKey(characterSheet, member.sheet);
    member.own = withEveryKey(ownState, member.own);
  }
  const battle = new Battle(situation, table, false);
  const { state, fighters } = battle;
  const rewinders = fighters.map(rewinder);
  const { pulse, reactions } = state;
  return {
    tactics: tacticsOf(battle),
    play() {
      for (const rewind of rewinders) rewind();
      state.pulse = pulse;
      state.reactions = [...reactions];
      if (!started) for (const fighter of fighters) enter(battle, fighter);
      if (!started) springAmbush(battle);
      for (
        let actor = advance(battle);
        actor && state.pulse < pulse + MAX_TURNS * CT;
        actor = advance(battle)
      ) {
        const reaction = state.reactions[0];
        if (reaction) react(battle, wouldTake(battle, reaction));
        else if (isDecided(battle)) break;
        else carryOut(battle, actor, intentOf(battle, actor));
      }
      return { seconds: state.pulse - pulse, fates: fighters.map(({ fate }) => fate) };
    },
  };
}
