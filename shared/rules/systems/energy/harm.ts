// What a blast or a hold leaves on the sheet of its subject.
import { z } from 'zod';
import { Refusal } from '#shared/refusal.ts';
import { atLeast, type Figure, figure, sumOf } from '#shared/rules/figure.ts';
import { inOrder } from '#shared/rules/rows.ts';
import { defineRule } from '#shared/rules/rule.ts';
import { defineDeed } from '#shared/rules/world/deed.ts';
import { askChoice, askNumber, type Scene } from '#shared/rules/world/questions.ts';
import type { World, WorldEntry } from '#shared/rules/world/world.ts';
import { wholeNumber } from '#shared/values.ts';
import { ENERGY, group, type Sorcerer, sorcererOf } from './sheets.ts';
import { BREAKERS, spellDesign } from './spell.ts';

export const blastDamage = defineRule({
  name: 'energy.blast',
  title: 'Damage of a blast',
  section: 'Blast',
  input: z.strictObject({
    intensity: spellDesign.intensity,
    protection: wholeNumber('Protection', 0, 999).default(0),
  }),
  run: ({ intensity, protection }) => ({
    damage: atLeast(
      0,
      sumOf('Damage', 'The intensity, less any protection (a ruling), at least 0', {
        Intensity: intensity,
        Protection: -protection,
      }),
    ),
  }),
});

export function wound(world: World, subject: WorldEntry, damage: Figure): void {
  const sheet = sorcererOf(world, subject);
  const about = subject.id;
  sheet.damage += damage.value;
  const text = `${subject.name} takes ${damage.value} damage, and has ${sheet.damage} in all.`;
  world.tell({ text, about, figure: damage });
  if (damage.value === 0 || sheet.damage < (sheet.health ?? Infinity)) return;
  world.tell({
    text: `${subject.name} has no Health left: rule on their fate.`,
    about,
    decision: true,
    appliesWhile: () => ({ system: ENERGY, sheet: { damage: sheet.damage } }),
  });
}

type Hold = NonNullable<Sorcerer['running'][string]['hold']> & { id: string; name: string };

export const holdsOn = ({ running }: Sorcerer): Hold[] =>
  inOrder(running).flatMap(([id, { name, hold }]) => (hold ? { ...hold, id, name } : []));

export const describeHold = ({ kind, strength }: Hold): string =>
  `Held: ${BREAKERS[kind]} ${strength} breaks free`;

const holdsIn = ({ world, actor }: Scene): Hold[] => holdsOn(sorcererOf(world, actor));

/** A physical hold leaves sorcery free. */
export function refuseIfFrozen(scene: Scene): void {
  if (holdsIn(scene).some(({ kind }) => kind === 'mental'))
    throw new Refusal(`${scene.actor.name} is in a mental hold, and can use no sorcery.`);
}

export const breakFree = defineDeed({
  id: 'energy.breakFree',
  title: 'Break a hold',
  group,
  about:
    'Roll Strength against a physical hold or Command against a mental one, and type the result.',
  subject: 'character',
  offered: (scene) => holdsIn(scene).length > 0,
  questions: {
    hold: askChoice('Hold', (scene) =>
      holdsIn(scene).map(({ id, name, kind }) => ({
        value: id,
        label: `${name}, with ${BREAKERS[kind]}`,
      })),
    ),
    result: askNumber('Result of the check', -99, 999),
  },
  plan(scene, given) {
    const { world, actor } = scene;
    const hold = holdsIn(scene).find(({ id }) => id === given.hold);
    if (!hold) throw new Refusal('That hold has ended.');
    const needed = figure('Result needed', hold.strength, 'The intensity of the hold', {
      Intensity: hold.strength,
    });
    return {
      figures: [needed],
      perform() {
        const isFree = given.result >= needed.value;
        if (isFree) delete sorcererOf(world, actor).running[hold.id];
        const text = `${actor.name} ${isFree ? 'breaks' : 'stays in'} ${hold.name}.`;
        world.tell({ text, about: actor.id, figure: needed });
        return `${actor.name} strains against ${hold.name}`;
      },
    };
  },
});
