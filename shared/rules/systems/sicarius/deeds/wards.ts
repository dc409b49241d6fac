import { CHARACTERS } from '#shared/model/kinds.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import { DAY } from '#shared/rules/calendar/units.ts';
import { figure } from '#shared/rules/figure.ts';
import {
  askChoice,
  askEntry,
  askFlag,
  askNumber,
  type Scene,
} from '#shared/rules/world/questions.ts';
import { CT } from '../charts/play.ts';
import { D10_MEAN } from '../formulas/checks.ts';
import { knowing } from '../play/questions.ts';
import { askWardRune } from './images.ts';
import { killingPool, wardDrain } from '../formulas/occult.ts';
import { Actor, SICARIUS } from '../play/actor.ts';
import { birthLevel } from '../play/bloodline.ts';
import { natureOf } from '../sheets/realm.ts';
import { placeSheet, type Ward, WARD_RUNES } from '../sheets/place.ts';
import { circleDeed, runeDeed } from './groups.ts';

const drawCircle = runeDeed({
  id: 'sicarius.ward',
  title: 'Draw a circle',
  about:
    'Unity bars creatures of Chaos, and Mutari those of Order. It costs 1d10 POW for each 10 feet, and as much again each day.',
  offered: knowing(...WARD_RUNES),
  questions: {
    rune: askWardRune,
    place: askEntry('In', ['place'], ({ world, actor }) =>
      [world.find(actor.placeId)].find((place) => place?.kind === 'place'),
    ),
    feet: askNumber('Feet across', 1, 1000, 10),
    added: askNumber('Killing POW', 0, 100_000),
    kept: askFlag('Renew it every day', true),
  },
  plan(scene, { rune, place, feet, added, kept }) {
    const { world } = scene;
    const count = Math.ceil(feet / 10);
    const actor = Actor.in(scene).ready(rune, count + added);
    const chance = actor.chance(rune);
    const pow = figure(
      'Expected POW',
      Math.round(D10_MEAN * count) + added,
      '1d10 for each 10 feet + the killing POW',
      { d10s: count, Killing: added },
    );
    return {
      figures: [chance, actor.priced(pow, rune)],
      warnings:
        actor.entry.placeId === place.id
          ? []
          : [`${actor.name} has to stand in ${place.name} to renew it.`],
      perform(dice) {
        const dailyPow = dice.roll('POW for the circle', 10, count);
        world.pass(CT * dice.roll('CT', 10));
        const margin = actor.attempt(dice, chance, rune);
        actor.spend(dailyPow + (margin < 0 ? 0 : added), rune);
        if (margin < 0) return `${actor.name} fails to draw ${rune}`;
        const renewsAt = world.now + world.passed + DAY;
        const ward = {
          rune,
          makerId: actor.entry.id,
          feet,
          margin,
          pool: killingPool(added, margin).value,
          dailyPow: actor.costOf(dailyPow, rune),
          renewsAt,
          kept,
        };
        const sheet = world.sheet(place.id, SICARIUS, placeSheet);
        sheet.wards = { ...sheet.wards, [`${rune} ${renewsAt}`]: ward };
        world.tell({
          about: place.id,
          text: `Has a ${rune} circle with a DF of −${margin} and a killing pool of ${formatNumber(ward.pool)}.`,
        });
        return `${actor.name} draws ${rune} in ${place.name}`;
      },
    };
  },
});

const wardsIn = ({ world, actor }: Scene): Record<string, Ward> =>
  world.sheet(actor.id, SICARIUS, placeSheet).wards ?? {};

/** The image of the other rune takes the first of the pool, and nobody is drained past death. */
function strike(ward: Ward, intruder: Actor): void {
  const guard = intruder.sheet.lasting?.[ward.rune === 'Unity' ? 'Mutari' : 'Unity']?.guard ?? 0;
  ward.pool = Math.max(0, ward.pool - guard);
  const drained = wardDrain(ward.pool, intruder.pow, intruder.normal('POW')).value;
  ward.pool -= drained;
  intruder.suffer(drained, 'POW');
}

const enterCircle = circleDeed({
  id: 'sicarius.enterWard',
  title: 'Try to enter a circle',
  about:
    'One whom it bars is stunned, drained by its killing pool, and then needs a roll of RE less its margin.',
  offered: (scene) => Object.keys(wardsIn(scene)).length > 0,
  questions: {
    ward: askChoice('Circle', (scene) =>
      Object.entries(wardsIn(scene)).map(([value, { rune, feet }]) => ({
        value,
        label: `${rune}, ${feet} feet`,
      })),
    ),
    intruder: askEntry('Who tries', CHARACTERS),
    invited: askFlag('Its maker invites them in'),
  },
  plan(scene, given) {
    const { world, actor: place } = scene;
    const ward = wardsIn(scene)[given.ward] as Ward;
    const intruder = new Actor(world, given.intruder).ready();
    const barred = natureOf(birthLevel(world, intruder.entry))?.ward === ward.rune;
    const chance =
      barred && !given.invited
        ? intruder.statChance('Entering', 'RE', { 'The circle': -ward.margin })
        : undefined;
    const pool = figure('Killing pool', ward.pool, 'Added POW × margin, less what it has spent', {
      Left: ward.pool,
    });
    return {
      figures: chance ? [chance, pool] : [],
      warnings: barred ? [] : [`${ward.rune} does not bar ${intruder.name}.`],
      perform(dice) {
        if (chance) {
          intruder.tell(`Is stunned for ${dice.roll('CP stunned', 10)} CP.`);
          if (ward.pool > 0) strike(ward, intruder);
          if (intruder.state !== 'conscious' || intruder.attempt(dice, chance) < 0)
            return `${ward.rune} keeps ${intruder.name} out`;
        }
        intruder.tell('Steps inside.');
        world.move(intruder.entry.id, place.id);
        return `${intruder.name} enters the ${ward.rune} circle`;
      },
    };
  },
});

export const wardDeeds = [drawCircle, enterCircle];
