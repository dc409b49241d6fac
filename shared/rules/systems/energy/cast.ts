import { Refusal } from '#shared/refusal.ts';
import { figure } from '#shared/rules/figure.ts';
import { appendRow, inOrder } from '#shared/rules/rows.ts';
import { defineDeed } from '#shared/rules/world/deed.ts';
import { belongings } from '#shared/rules/world/holding.ts';
import {
  askChoice,
  askFlag,
  askIf,
  askNumber,
  type Earlier,
  type Question,
  type Scene,
} from '#shared/rules/world/questions.ts';
import {
  bookSheet,
  ENERGY,
  secondsIn,
  type Sorcerer,
  sorcererSheet,
  type Spell,
} from './sheets.ts';
import { describeSpell, energyOf } from './spell.ts';

const ACTIVE_RESISTANCE = 6;

export const askResult = (): Question<number> =>
  askNumber('Result of the Intuition check', -99, 999);

export const sorcererIn = ({ world, actor }: Scene): Sorcerer =>
  world.sheet(actor.id, ENERGY, sorcererSheet);

export function beyondCommand(scene: Scene, energy: number): string[] {
  const { mostEnergy = Infinity } = sorcererIn(scene);
  return energy > mostEnergy ? [`${scene.actor.name} commands at most ${mostEnergy} energy.`] : [];
}

/** The sorcerer's own, and those of any spell book that they hold. Portals have a deed of their own. */
function castable({ world, actor }: Scene): { value: string; label: string; spell: Spell }[] {
  return [actor, ...belongings(world, actor)].flatMap(({ id, name }) =>
    inOrder(world.sheet(id, ENERGY, id === actor.id ? sorcererSheet : bookSheet).spells)
      .filter(([, { power }]) => power !== 'portal')
      .map(([key, spell]) => ({
        value: `${id} ${key}`,
        label: id === actor.id ? spell.name : `${spell.name} (${name})`,
        spell,
      })),
  );
}

function chosen(scene: Scene, earlier: Earlier): Spell {
  const found = castable(scene).find(({ value }) => value === earlier.spell);
  if (!found) throw new Refusal('That spell is no longer there.');
  return found.spell;
}

const isTelepathy = (scene: Scene, earlier: Earlier): boolean =>
  chosen(scene, earlier).power === 'telepathy';

export const castDeed = defineDeed({
  id: 'energy.cast',
  title: 'Cast an energy spell',
  group: 'Energy sorcery',
  about: 'Roll Intuition with the dice of your game and type the result. Meeting the defence wins.',
  subject: 'character',
  offered: (scene) => castable(scene).length > 0,
  questions: {
    spell: askChoice('Spell', (scene) =>
      castable(scene).map(({ value, label }) => ({ value, label })),
    ),
    result: askResult(),
    defence: askNumber('Challenge or Defiance', -99, 999),
    willpower: askIf(isTelepathy, askNumber('Willpower of the subject', -99, 999)),
    resists: askIf(isTelepathy, askFlag('The subject does nothing but resist')),
  },
  plan(scene, given) {
    const { world, actor } = scene;
    const spell = chosen(scene, given);
    if (given.willpower !== undefined && spell.intensity <= given.willpower) {
      throw new Refusal(
        `An intensity of ${spell.intensity} does not reach a Willpower of ${given.willpower}.`,
      );
    }
    const energy = energyOf(spell);
    const resistance = given.resists ? ACTIVE_RESISTANCE : 0;
    const needed = figure('Result needed', given.defence + resistance, 'The whole defence', {
      'Challenge or Defiance': given.defence,
      'Active resistance': resistance,
    });
    return {
      figures: [energy, needed],
      warnings: beyondCommand(scene, energy.value),
      perform() {
        const works = given.result >= needed.value;
        const outcome = works ? `works. ${describeSpell(spell)}` : 'fails';
        world.tell({ text: `${spell.name} ${outcome}.`, about: actor.id, figure: energy });
        if (works && spell.rounds > 1) {
          const until = world.now + secondsIn(spell.rounds, world.charts);
          appendRow(sorcererIn(scene).running, { name: spell.name, until });
        }
        return `${actor.name} casts ${spell.name}`;
      },
    };
  },
});
