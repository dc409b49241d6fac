import { Refusal } from '#shared/refusal.ts';
import {
  askChoice,
  askEntry,
  askFlag,
  askIf,
  type Question,
  type Scene,
} from '#shared/rules/world/questions.ts';
import { CT } from '../charts/play.ts';
import { itemSheet } from '../sheets/item.ts';
import { Actor, SICARIUS } from '../play/actor.ts';
import {
  grimoireWith,
  hasRoom,
  type Knowledge,
  spellOf,
  nextInMemory,
  spellsOf,
} from '../spell/caster.ts';
import { costOf } from '../sheets/spell.ts';
import { spellDeed } from './groups.ts';

function askKnown(label: string, knowledge: Knowledge): Question<string> {
  return askChoice(label, (scene) =>
    spellsOf(Actor.in(scene), knowledge).map(({ id, name }) => ({
      value: String(id),
      label: name,
    })),
  );
}

const has =
  (knowledge: Knowledge) =>
  (scene: Scene): boolean =>
    spellsOf(Actor.in(scene), knowledge).length > 0;

function setShelved({ sheet }: Actor, spellId: string, shelved: boolean): void {
  sheet.spells = {
    ...sheet.spells,
    [spellId]: shelved ? { shelved } : { order: nextInMemory(sheet) },
  };
}

const inscribe = spellDeed({
  id: 'sicarius.inscribe',
  title: 'Write a spell down',
  about: 'Any item can be a grimoire. It takes a CT for each point of CL.',
  offered: has('memorised'),
  questions: {
    spell: askKnown('Spell', 'memorised'),
    book: askEntry('Grimoire', ['item']),
    fade: askFlag('Let it fade from memory'),
  },
  plan(scene, { spell: id, book, fade }) {
    const { world } = scene;
    const [actor, spell] = [Actor.in(scene).ready(), spellOf(world, world.get(Number(id)))];
    const { CL } = costOf(spell.design, world.charts);
    return {
      figures: [{ ...CL, label: 'CT' }],
      perform() {
        const sheet = world.sheet(book.id, SICARIUS, itemSheet);
        sheet.grimoire = { ...sheet.grimoire, [id]: true };
        world.tell({ about: book.id, text: `Now holds ${spell.name}.` });
        if (fade) setShelved(actor, id, true);
        world.pass(CT * CL.value);
        return `${actor.name} writes ${spell.name} in ${book.name}`;
      },
    };
  },
});

const recall = spellDeed({
  id: 'sicarius.recall',
  title: 'Read a spell into memory',
  about:
    'From a grimoire in hand, at a CT for each point of CL. With a full memory, another spell fades.',
  offered: has('shelved'),
  questions: {
    spell: askKnown('Spell', 'shelved'),
    fading: askIf((scene) => !hasRoom(Actor.in(scene)), askKnown('Let fade', 'memorised')),
  },
  plan(scene, { spell: id, fading }) {
    const { world } = scene;
    const [actor, spell] = [Actor.in(scene).ready(), spellOf(world, world.get(Number(id)))];
    if (!grimoireWith(actor, spell.id))
      throw new Refusal(
        `${actor.name} holds no grimoire with ${spell.name}, and has to find one or learn it again.`,
      );
    const { CL } = costOf(spell.design, world.charts);
    const unwritten = fading && !grimoireWith(actor, Number(fading));
    return {
      figures: [{ ...CL, label: 'CT' }],
      warnings: unwritten ? [`${world.get(Number(fading)).name} is in no grimoire at hand.`] : [],
      perform() {
        setShelved(actor, id, false);
        if (fading) setShelved(actor, fading, true);
        actor.tell(
          `Has ${spell.name} in memory${fading ? `, in place of ${world.get(Number(fading)).name}` : ''}.`,
        );
        world.pass(CT * CL.value);
        return `${actor.name} reads ${spell.name} into memory`;
      },
    };
  },
});

export const memoryDeeds = [inscribe, recall];
