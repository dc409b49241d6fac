import { range, sumBy } from 'es-toolkit';
import { Refusal } from '#shared/refusal.ts';
import { HOUR } from '#shared/rules/calendar/units.ts';
import { inOrder } from '#shared/rules/rows.ts';
import { defineDeed } from '#shared/rules/world/deed.ts';
import {
  askChoice,
  askFlag,
  askIf,
  askNumber,
  type Earlier,
  type Scene,
} from '#shared/rules/world/questions.ts';
import type { Roller } from '#shared/rules/world/roller.ts';
import type { WorldEntry, World } from '#shared/rules/world/world.ts';
import { type Method, METHOD_SKILLS } from '../artifacts/methods.ts';
import { penaltyOnOneself, sightAid } from '../artifacts/tattoos.ts';
import { requireStock, spend } from '../character/stock.ts';
import {
  artifactFigures,
  artifactWarnings,
  type Fuel,
  fuelOf,
  greatPowers,
  powersOf,
} from '../item/artifact.ts';
import type { Artifact } from '../item/sheet.ts';
import { wornWarnings } from '../item/worn.ts';
import {
  askWorker,
  Check,
  hasPart,
  hours,
  modifier,
  requireHolder,
  requirePart,
} from './deedParts.ts';
import { breaksFree, soulMr } from './stock.ts';
import { characterOf, itemOf } from '../item/inWorld.ts';

const SURGES_AT = 96;
const NONE = 'none';

const designOf = (scene: Scene): Artifact => requirePart(scene, 'artifact');
const by =
  (method: Method) =>
  (scene: Scene): boolean =>
    designOf(scene).method === method;
const onOneself = (scene: Scene, { maker }: Earlier): boolean =>
  designOf(scene).tattoo !== undefined && (maker as WorldEntry).id === scene.actor.placeId;
const boosts = (_: Scene, { boost }: Earlier): boolean => boost !== undefined && boost !== NONE;

function withSpares(lots: Fuel['lots'], spares: { level: number; pp: number }[]): Fuel['lots'] {
  const all = [...lots, ...spares.filter(({ pp }) => pp > 0)];
  return [...Map.groupBy(all, ({ level }) => level)].map(([level, like]) => ({
    level,
    soul: lots[0]?.soul ?? false,
    pp: sumBy(like, ({ pp }) => pp),
  }));
}

/** The chart of the power is in another book, so a surge is left to the game master. */
function rollSurges(
  world: World,
  dice: Roller,
  item: WorldEntry,
  power: string,
  tries: [count: number, gain: string][],
): void {
  for (const [count, gain] of tries) {
    for (const attempt of range(1, count + 1)) {
      if (dice.roll(`Surge by ${gain}, try ${attempt}`, 100) >= SURGES_AT)
        world.tell({
          about: item.id,
          text: `${power} surges: raise it by ${gain}.`,
          decision: true,
        });
    }
  }
}

export const craft = defineDeed({
  id: 'anima.craft',
  title: 'Make the artifact',
  group: 'Artifice',
  about: 'Rolls the maker’s skill, and takes what the powers need from the maker’s stock.',
  subject: 'item',
  offered: (scene) => hasPart('artifact')(scene) && !designOf(scene).made,
  questions: {
    maker: askWorker('Maker'),
    equipment: askNumber('Bonus from equipment', 0, 1000, 0),
    modifier,
    sight: askIf(
      (scene, earlier) => onOneself(scene, earlier) && designOf(scene).tattoo?.place === 'Scalp',
      askChoice('Sees the scalp by', sightAid.options),
    ),
    boost: askIf(
      by('occult'),
      askChoice('Spare PP on', (scene) => [
        { value: NONE, label: 'No power' },
        ...inOrder(designOf(scene).powers).flatMap(([value, { name, level }]) =>
          level < 5 ? { value, label: name } : [],
        ),
      ]),
    ),
    steps: askIf(boosts, askNumber('Tries for a step, at 25 PP', 0, 100, 1)),
    leaps: askIf(boosts, askNumber('Tries for a level, at 75 PP', 0, 100, 0)),
    spare: askIf(
      (scene) => by('occult')(scene) && greatPowers(designOf(scene)) > 0,
      askNumber('Spare level 5 PP', 0, 1000, 0),
    ),
    mr: askIf(
      (scene) =>
        by('animism')(scene) && greatPowers(designOf(scene)) > 0 && designOf(scene).hostility > 0,
      soulMr,
    ),
    hours: askIf((scene) => !by('animism')(scene), hours),
    merciful: askFlag('A failure spares the materials'),
  },

  plan(scene, { maker, steps = 0, leaps = 0, spare = 0, mr, ...given }) {
    const { world, actor } = scene;
    const item = itemOf(world, actor);
    const artifact = designOf(scene);
    const crafter = characterOf(world, maker);
    const { method, tattoo } = artifact;
    const powers = powersOf(artifact);
    if (artifact.made) throw new Refusal(`${actor.name} has been made already.`);
    if (powers.length === 0) throw new Refusal('Give it a power first.');
    if (greatPowers(artifact) > 3 && crafter.gnosis <= 35)
      throw new Refusal(
        `${maker.name} needs a Gnosis over 35 to bind more than three level 5 powers.`,
      );
    if (tattoo) requireHolder(scene);

    const boosted = artifact.powers[given.boost ?? NONE];
    const fuel = fuelOf(artifact);
    const lots = withSpares(fuel.lots, [
      { level: boosted?.level ?? 1, pp: 25 * steps + 75 * leaps },
      { level: 5, pp: spare },
    ]);
    for (const lot of lots) requireStock(crafter.stock, maker.name, lot);
    if (fuel.zeon.value > 0 && !crafter.gift)
      throw new Refusal(`${maker.name} needs the Gift to use Zeon.`);
    if (fuel.zeon.value > crafter.zeon)
      throw new Refusal(`It takes ${fuel.zeon.value} Zeon, and ${maker.name} has ${crafter.zeon}.`);

    const { dc, inkDc } = artifactFigures(item, artifact);
    const awkward =
      tattoo && onOneself(scene, { maker })
        ? penaltyOnOneself(tattoo.place, given.sight ?? 'Unaided')
        : 0;
    const ritual = new Check(world, maker, METHOD_SKILLS[method], {
      Equipment: method === 'alchemy' ? Math.floor(given.equipment / 2) : given.equipment,
      Modifiers: given.modifier,
      'Spare level 5 PP': spare,
      'On oneself': awkward,
    });
    const ink = new Check(world, maker, tattoo?.sleightOfHand ? 'Sleight of Hand' : 'Art', {
      'On oneself': awkward,
    });
    return {
      figures: [
        dc,
        ritual.chance(dc.value),
        ...(inkDc ? [inkDc, ink.chance(inkDc.value, 'Chance to ink it')] : []),
        ...fuel.figures,
      ],
      warnings: [...artifactWarnings(item), ...wornWarnings(scene)],

      perform(dice) {
        const inked = !inkDc || ink.passes(dice, inkDc.value);
        const total = inked ? ritual.roll(dice, dc.value) : -Infinity;
        const bound = total >= dc.value;
        const freed = bound && mr !== undefined && breaksFree(world, dice, mr, total, dc.value);
        if (bound || !given.merciful) {
          for (const lot of lots) spend(crafter.stock, lot);
          crafter.zeon -= fuel.zeon.value;
          for (const { pp, level } of lots) world.tell(`${pp} PP of level ${level} are used up.`);
        }
        world.pass(
          given.hours === undefined ? 60 * sumBy(powers, ({ level }) => level) : HOUR * given.hours,
        );
        if (!bound) return `${maker.name} fails to make ${actor.name}`;
        if (freed) {
          world.trash(actor.id);
          return `A soul destroys ${actor.name}`;
        }
        artifact.made = true;
        if (boosted)
          rollSurges(world, dice, actor, boosted.name, [
            [steps, 'one step'],
            [leaps, 'a whole level'],
          ]);
        return `${maker.name} makes ${actor.name}`;
      },
    };
  },
});
