// Summoning opens a door to another realm, holds it, and pays for what crosses.
import { Refusal } from '#shared/refusal.ts';
import { chanceOf } from '#shared/rules/dice/infinite.ts';
import { type Figure, figure } from '#shared/rules/figure.ts';
import { deedsOf, type Plan } from '#shared/rules/world/deed.ts';
import { askFlag, askNumber, type Scene } from '#shared/rules/world/questions.ts';
import type { Roller } from '#shared/rules/world/roller.ts';
import type { WorldEntry } from '#shared/rules/world/world.ts';
import { CT } from '../charts/play.ts';
import { summon } from '../formulas/crossing.ts';
import { knowing, percentChance } from '../play/questions.ts';
import type { Actor } from '../play/actor.ts';
import { chanceNow } from '../play/chances.ts';
import { linkBetween } from '../play/links.ts';
import { masteryOf, runeAnswers, runeWarnings } from './means.ts';
import { crossingOf, GROUP, siteOf } from './places.ts';

export const SUMMONING = 'Summoning';

export const summonerDeed = deedsOf('character', GROUP, {
  crossesRealms: true,
  offered: knowing(SUMMONING),
});

export const askKnown = askFlag('The Summoner knows which realm it is in', true);
export const askLingering = askNumber('Extra CP held open', 0, 100_000);

export const massOf = ({ character }: Actor): number => Math.max(0, character.stats.MAS ?? 0);

export const hidingOf = ({ sheet: { hiding }, world }: Actor): number =>
  hiding && hiding.until > world.now ? hiding.margin : 0;

export function masteryFigures(actor: Actor): Figure[] {
  const mastery = masteryOf(actor, 'Anark');
  const text = 'Under full mastery of Anark, each use first needs a d100 at or under it';
  return mastery < 100 ? [percentChance('Anark answers', mastery, text, { Mastery: mastery })] : [];
}

export interface Door {
  steps: number;
  warnings: string[];
  beingMAS?: number[];
  thingMAS?: number[];
  /** The CP that it stays open, at 1 POW each. */
  pulses: number;
  /** One of what is sought, when the Summoner has to find it by Link. */
  unlocated?: WorldEntry;
  hiding?: number;
  /** What will be spent at the open door, apart from its upkeep and the crossing. */
  extraPow?: number;
  figures?: Figure[];
}

/** How far a Summoner has to reach for something that is, or is to be, in the realm of `there`. */
export function reachFor(
  { world, actor }: Scene,
  there: WorldEntry,
): Pick<Door, 'steps' | 'warnings'> {
  const { from, to, steps, warnings } = crossingOf(siteOf(world, actor), siteOf(world, there));
  const within = `A door within ${to.name} needs a second Summoner at its far end.`;
  return { steps: steps.value, warnings: from.id === to.id ? [within] : warnings };
}

export function placeOf({ name, entry }: Actor): number {
  if (entry.placeId === null) throw new Refusal(`${name} is in no place. Give them one first.`);
  return entry.placeId;
}

/** `atTheDoor` runs once contact is made. It pays for what crosses through `bring`, and names the step. */
export function planDoor(
  actor: Actor,
  door: Door,
  atTheDoor: (dice: Roller, bring: (beingMAS?: number[]) => boolean) => string,
): Plan {
  const { steps, pulses, unlocated, hiding = 0, thingMAS = [], extraPow = 0 } = door;
  const costs = (beingMAS = door.beingMAS ?? []): ReturnType<typeof summon.run> =>
    summon.run({ fromChaos: 0, toChaos: 0, appearanceSteps: steps, beingMAS, thingMAS });
  const { openPow, crossPow, turns } = costs();
  const parts = {
    'Opening, 2 a step': openPow.value,
    'Crossing, 10% of beings’ MAS and all of things’': crossPow.value,
    'Holding it open, 1 a CP': pulses,
    ...(extraPow > 0 && { 'At the door': extraPow }),
  };
  const plain = openPow.value + crossPow.value + pulses + extraPow;
  actor.ready(SUMMONING, plain);
  // The distance takes the place of the C/O modifier.
  const chance = chanceNow(actor.character, SUMMONING, 0, { Steps: -steps, Hiding: -hiding });
  const link =
    unlocated && chanceOf('Finding it', 'Link', { Link: linkBetween(actor, unlocated).value });
  const pow = actor.priced(figure('POW in all', plain, 'Their sum', parts), SUMMONING);
  return {
    figures: [
      ...masteryFigures(actor),
      ...(link ? [link] : []),
      chance,
      pow,
      turns,
      ...(door.figures ?? []),
    ],
    warnings: [...door.warnings, ...runeWarnings(actor, 'Anark')],
    perform(dice) {
      const failed = `${actor.name} fails to open a door`;
      if (!runeAnswers(actor, 'Anark', dice)) return failed;
      if (link && actor.attempt(dice, link) < 0) return failed;
      actor.world.pass(turns.value * CT);
      const opened = actor.attempt(dice, chance, SUMMONING) >= 0;
      actor.spend(openPow.value + (opened ? pulses : 0), SUMMONING);
      if (!opened) return failed;
      actor.world.pass(pulses);
      return atTheDoor(dice, (beingMAS) => {
        const cost = costs(beingMAS).crossPow.value;
        const covered = actor.costOf(cost, SUMMONING) <= actor.pow;
        if (covered) actor.spend(cost, SUMMONING);
        else actor.tell('Has too little POW left to bring anything across.');
        return covered;
      });
    },
  };
}
