import { mapValues } from 'es-toolkit';
import { countOf } from '#shared/text/numbers.ts';
import type { Autopilot, Ending, Table } from '#shared/rules/encounter/mode.ts';
import { CT } from '../charts/play.ts';
import { characterSheet } from '../sheets/character.ts';
import { Battle, type BattleSituation } from './battle.ts';
import type { Fighter } from './fighter.ts';
import { intentOf } from './intent.ts';
import { POW_IN_RESERVE } from './minds.ts';
import { advance, enter, springAmbush } from './turnOrder.ts';
import { ownState, USUAL_LUCK } from './state.ts';
import { carryOut, foeOf, react, wouldTake } from './tactics.ts';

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

/** All that can be used up, as far as it has been. */
function lossesOf({ sheet, own, items, luck, profile }: Fighter): [string, number][] {
  const losses: [string, number][] = [
    ['LIF', Math.min(sheet.lost.LIF ?? 0, profile.normal.LIF)],
    ['POW', sheet.lost.POW ?? 0],
    ['Luck', -luck],
    ['Shots', own.shots],
  ];
  for (const { name, sheet: item } of items) {
    if (item.multi) losses.push([`POW of ${name}`, item.multi.bankSpent]);
    for (const web of Object.values(item.webs)) losses.push([web.name, web.chargesSpent]);
  }
  return losses;
}

function assumptionsOf({ fighters, rules, ground }: Battle): string[] {
  const lucky = fighters.filter(
    ({ own, member }) => (own.luck ?? USUAL_LUCK[member.role]) !== 'Never',
  );
  return [
    'Whoever can heal tends the friend who is worst off, below half their life. Wounds are bound when bleeding would soon fell someone within reach.',
    'In the first turn, each lays on the shields, haste, enchantments and hindrances that are quick and likely to work.',
    'Then each uses the weapon, spell, Web or PSI Assault that does the most damage in a turn, or closes in. They defend with their best skill and take every return attack.',
    lucky.length > 0
      ? `${countOf(lucky.length, 'combatant tries', 'combatants try')} Luck against a blow that would fell them.`
      : 'Nobody tries Luck.',
    `Spells are cast without preparation, at Link ${rules.link}. PSI needs over ${POW_IN_RESERVE} POW.`,
    ground.map
      ? 'They walk around walls, let themselves through doors, and use an area only where it catches over twice as many foes as friends.'
      : 'Without a map, an area catches one target.',
    'Whoever flees gets away. Nobody strikes the fallen, Bashes or gives an antidote.',
    `A fight that lasts ${MAX_TURNS} turns has no winner.`,
  ];
}

/** With every key there from the start, all share one shape, which V8 reads much faster. */
function withEveryKey<Data>({ shape }: { shape: Record<string, unknown> }, data: Data): Data {
  return { ...mapValues(shape, () => undefined), ...data };
}

const endingOf = ({ fate, own }: Fighter): Ending => (own.gone && fate !== 'dead' ? 'fled' : fate);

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
  const before = fighters.map(lossesOf);
  return {
    assumptions: assumptionsOf(battle),
    spent: (index) =>
      lossesOf(fighters[index] as Fighter).map(([what, lost], place) => [
        what,
        lost - (before[index]?.[place]?.[1] ?? 0),
      ]),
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
        const foe = reaction ? undefined : foeOf(battle, actor);
        if (reaction) react(battle, wouldTake(battle, reaction));
        else if (foe) carryOut(battle, actor, intentOf(battle, actor, foe));
        else break;
      }
      return { seconds: state.pulse - pulse, fates: fighters.map(endingOf) };
    },
  };
}
