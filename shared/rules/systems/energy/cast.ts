import { CHARACTERS } from '#shared/model/kinds.ts';
import { Refusal } from '#shared/refusal.ts';
import { type Figure, figure } from '#shared/rules/figure.ts';
import { appendRow, inOrder } from '#shared/rules/rows.ts';
import { defineDeed } from '#shared/rules/world/deed.ts';
import { belongings } from '#shared/rules/world/holding.ts';
import {
  askChoice,
  askEntries,
  askFlag,
  askIf,
  askNumber,
  type Earlier,
  type Scene,
} from '#shared/rules/world/questions.ts';
import type { WorldEntry } from '#shared/rules/world/world.ts';
import { countOf } from '#shared/text/numbers.ts';
import type { Roll } from '#shared/rules/statBlock.ts';
import { blastDamage, refuseIfFrozen, wound } from './harm.ts';
import {
  bookSheet,
  ENERGY,
  group,
  secondsIn,
  sorcererOf,
  sorcererSheet,
  type Spell,
} from './sheets.ts';
import { describeSpell, energyOf, POWERS } from './spell.ts';

const ACTIVE_RESISTANCE = 6;

export const askResult = askNumber('Result of the Intuition check', -99, 999);

export function beyondCommand({ world, actor }: Scene, energy: number): string[] {
  const { mostEnergy = Infinity } = sorcererOf(world, actor);
  return energy > mostEnergy ? [`${actor.name} commands at most ${mostEnergy} energy.`] : [];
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

/** Casts the spell in this row of the sheet of a sorcerer or a book. */
export function castRoll(ownerId: number, rowId: string, { power, targets, rounds }: Spell): Roll {
  return power === 'portal'
    ? { deed: 'energy.openPortal', given: { spaces: targets, rounds } }
    : { deed: 'energy.cast', given: { spell: `${ownerId} ${rowId}` } };
}

function chosen(scene: Scene, earlier: Earlier): Spell {
  const found = castable(scene).find(({ value }) => value === earlier.spell);
  if (!found) throw new Refusal('That spell is no longer there.');
  return found.spell;
}

const isTelepathy = (scene: Scene, earlier: Earlier): boolean =>
  chosen(scene, earlier).power === 'telepathy';

const harmOf = (scene: Scene, earlier: Earlier): string | undefined =>
  POWERS[chosen(scene, earlier).power].harm;

export const castDeed = defineDeed({
  id: 'energy.cast',
  title: 'Cast an energy spell',
  group,
  about: 'Roll Intuition with the dice of your game and type the result. Meeting the defence wins.',
  subject: 'character',
  offered: (scene) => castable(scene).length > 0,
  questions: {
    spell: askChoice('Spell', (scene) =>
      castable(scene).map(({ value, label }) => ({ value, label })),
    ),
    subjects: askIf((...asked) => !!harmOf(...asked), askEntries('Subjects', CHARACTERS)),
    result: askResult,
    defence: askNumber('Challenge or Defiance', -99, 999),
    protection: askIf((...asked) => harmOf(...asked) === 'damage', askNumber('Protection', 0, 999)),
    willpower: askIf(isTelepathy, askNumber('Willpower of the subject', -99, 999)),
    resists: askIf(isTelepathy, askFlag('The subject does nothing but resist')),
  },
  plan(scene, given) {
    const { world, actor } = scene;
    const spell = chosen(scene, given);
    const { subjects = [], protection = 0 } = given;
    refuseIfFrozen(scene);
    if (subjects.length > spell.targets)
      throw new Refusal(`${spell.name} reaches ${countOf(spell.targets, 'target')} at most.`);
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
    const { harm } = POWERS[spell.power];
    const { damage } = blastDamage.run({ intensity: spell.intensity, protection });
    const until = world.now + secondsIn(spell.rounds, world.charts);
    const neededFor = (subject: WorldEntry): Figure => {
      const { defiance } = sorcererOf(world, subject);
      const formula = 'The higher of the challenge and their Defiance (a ruling)';
      const terms = { Challenge: needed.value, Defiance: defiance };
      return figure(`Needed for ${subject.name}`, Math.max(needed.value, defiance), formula, terms);
    };

    function strike(subject: WorldEntry): void {
      const [about, defence] = [subject.id, neededFor(subject)];
      if (given.result < defence.value)
        world.tell({ text: `${subject.name} withstands it.`, about, figure: defence });
      else if (harm === 'damage') wound(world, subject, damage);
      else if (harm) {
        const hold = { kind: harm, strength: spell.intensity };
        appendRow(sorcererOf(world, subject).running, { name: spell.name, until, hold });
        world.tell({ text: `${subject.name} is held.`, about });
      }
    }

    return {
      figures: [
        energy,
        ...(subjects.length > 0 ? subjects.map(neededFor) : [needed]),
        ...(harm === 'damage' ? [damage] : []),
      ],
      warnings: beyondCommand(scene, energy.value),
      perform() {
        const works = given.result >= needed.value;
        const outcome = works ? `works. ${describeSpell(spell)}` : 'fails';
        world.tell({ text: `${spell.name} ${outcome}.`, about: actor.id, figure: energy });
        if (works) subjects.forEach(strike);
        if (works && spell.rounds > 1)
          appendRow(sorcererOf(world, actor).running, { name: spell.name, until });
        return `${actor.name} casts ${spell.name}`;
      },
    };
  },
});
