import { compact } from 'es-toolkit';
import { Refusal } from '#shared/refusal.ts';
import { HOUR } from '#shared/rules/calendar/units.ts';
import { inOrder } from '#shared/rules/rows.ts';
import {
  askChoice,
  askIf,
  askNumber,
  type Earlier,
  type Scene,
} from '#shared/rules/world/questions.ts';
import type { Roller } from '#shared/rules/world/roller.ts';
import type { World } from '#shared/rules/world/world.ts';
import { topLevel } from '../artifacts/harvest.ts';
import { capture, convert, escapeDc } from '../artifacts/methods.ts';
import { freeTubes, type Lot, store, takeFrom } from '../character/stock.ts';
import { openRoll } from '../dice.ts';
import { Check, hours, modifier, ownSheet } from './deedParts.ts';
import { artificerDeed, askSource, chosenSource, sourceOf } from './harvest.ts';

export const soulMr = askNumber('MR of the soul', 0, 1000, 0);

export function breaksFree(
  world: World,
  dice: Roller,
  mr: number,
  total: number,
  dc: number,
): boolean {
  const needed = escapeDc(total, dc);
  const rolled = mr + openRoll(dice, 'MR of the soul');
  const free = rolled >= needed.value;
  world.tell({
    text: `The soul rolls MR ${rolled}, and ${free ? 'breaks free' : 'is held'}.`,
    figure: needed,
  });
  return free;
}

const materialsOf = (scene: Scene): [string, Lot][] =>
  inOrder(ownSheet(scene).stock).filter(([, lot]) => !lot.soul);
const chosenLot = (scene: Scene, { lot }: Earlier): Lot =>
  ownSheet(scene).stock[lot as string] as Lot;

export const transmute = artificerDeed({
  id: 'anima.transmute',
  title: 'Transmute a material',
  about: 'In a laboratory, Alchemy moves PP one level up or down. A failure loses them.',
  offered: (scene) => materialsOf(scene).length > 0,
  questions: {
    lot: askChoice('Lot', (scene) =>
      materialsOf(scene).map(([value, { name, level }]) => ({
        value,
        label: `${name}, level ${level}`,
      })),
    ),
    toLevel: askChoice('To level', (scene, earlier) => {
      const { level } = chosenLot(scene, earlier);
      return [level - 1, level + 1].filter((to) => to >= 1 && to <= 5).map(String);
    }),
    pp: askNumber('PP to use', 1, 1_000_000, (scene, earlier) => chosenLot(scene, earlier).pp),
    modifier,
    hours,
  },
  plan(scene, given) {
    const { world, actor } = scene;
    const { stock } = ownSheet(scene);
    const lot = chosenLot(scene, given);
    const toLevel = Number(given.toLevel);
    if (given.pp > lot.pp) throw new Refusal(`The lot holds ${lot.pp} PP.`);
    const { dc, pp } = convert.run({ pp: given.pp, fromLevel: lot.level, toLevel });
    if (pp.value === 0) throw new Refusal('It takes 2 PP to make one of the next level.');
    const check = new Check(world, actor, 'Alchemy', { Modifiers: given.modifier });
    return {
      figures: [dc, check.chance(dc.value), pp],
      perform(dice) {
        const done = check.passes(dice, dc.value);
        takeFrom(stock, given.lot, given.pp);
        if (done) store(stock, { name: lot.name, level: toLevel, pp: pp.value, soul: false });
        world.tell(
          done ? `It gives ${pp.value} PP of level ${toLevel}.` : `${given.pp} PP are lost.`,
        );
        world.pass(HOUR * given.hours);
        return `${actor.name} ${done ? 'transmutes' : 'spoils'} ${lot.name}`;
      },
    };
  },
});

const soulLevel = (scene: Scene, earlier: Earlier): number =>
  topLevel(chosenSource(scene, earlier).gnosis(0));

export const captureSoul = artificerDeed({
  id: 'anima.capture',
  title: 'Capture a soul',
  about: 'An Animist has one try at drawing a soul, or a part of it, into a tube.',
  questions: {
    source: askSource,
    level: askNumber('Level', 1, 5, soulLevel),
    pp: askNumber('PP wanted', 1, 1_000_000, (scene, earlier) =>
      Math.floor(chosenSource(scene, earlier).presence / (earlier.level as number)),
    ),
    hostility: askNumber('Hostility (willing below 0)', -40, 40, 0),
    mr: askIf(
      (scene, earlier) => soulLevel(scene, earlier) === 5 && (earlier.hostility as number) > 0,
      soulMr,
    ),
    modifier,
  },
  plan(scene, { source, level, pp, hostility, mr, ...given }) {
    const { world, actor } = scene;
    const [animist, body] = [ownSheet(scene), sourceOf(world, source)];
    const top = soulLevel(scene, { source });
    if (level > top) throw new Refusal(`The soul of ${source.name} is of level ${top} at most.`);
    const { dc, baseYield } = capture.run({
      level,
      hostility,
      presence: body.presence,
      wanted: pp,
    });
    const check = new Check(world, actor, 'Animism', { Modifiers: given.modifier });
    return {
      figures: [dc, check.chance(dc.value), ...(baseYield ? [baseYield] : [])],
      warnings: compact([
        body.sheet.soulSought && `The one try at the soul of ${source.name} has been made.`,
        freeTubes(animist) <= 0 && `${actor.name} has no empty soul tube.`,
      ]),
      perform(dice) {
        body.sheet.soulSought = true;
        const total = check.roll(dice, dc.value);
        if (total < dc.value) return `${actor.name} misses the soul of ${source.name}`;
        if (mr !== undefined && breaksFree(world, dice, mr, total, dc.value)) {
          animist.soulTubes = Math.max(0, animist.soulTubes - 1);
          return `The soul of ${source.name} bursts its tube`;
        }
        store(animist.stock, { name: `Soul of ${source.name}`, level, pp, soul: true });
        world.tell(`The tube holds ${pp} PP of level ${level}.`);
        return `${actor.name} captures the soul of ${source.name}`;
      },
    };
  },
});
