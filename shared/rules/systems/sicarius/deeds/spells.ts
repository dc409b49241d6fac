import { compact } from 'es-toolkit';
import { CHARACTERS } from '#shared/model/kinds.ts';
import { Refusal } from '#shared/refusal.ts';
import { countOf, formatNumber } from '#shared/text/numbers.ts';
import { figure } from '#shared/rules/figure.ts';
import {
  askChoice,
  askEntries,
  askEntry,
  askFlag,
  askIf,
  askNumber,
  askOptionalEntry,
  type Earlier,
  type Question,
  type Scene,
} from '#shared/rules/world/questions.ts';
import type { WorldEntry } from '#shared/rules/world/world.ts';
import { COMPONENT_NAMES } from '../charts/components.ts';
import { CT } from '../charts/play.ts';
import { Actor } from '../play/actor.ts';
import { askLink } from '../play/links.ts';
import { SOURCE_KINDS } from '../play/powSources.ts';
import { planCasting, whyNotCast } from '../spell/cast.ts';
import {
  grimoireWith,
  hasRoom,
  knowledgeOf,
  memoryOf,
  relativeLevel,
  requireArt,
  spellOf,
  spellsOf,
} from '../spell/caster.ts';
import { costOf, type Design, DIMENSIONS, foundationOf } from '../sheets/spell.ts';
import { learningFigures, Study } from '../spell/learning.ts';
import { whyNoEffect } from '../spell/meaning.ts';
import { applySpell, gives, isHostile, TARGET_KINDS } from '../spell/uses.ts';
import { spellDeed } from './groups.ts';

function isSorcerer(scene: Scene): boolean {
  const actor = Actor.in(scene);
  return COMPONENT_NAMES.some((component) => actor.knows(component));
}

function usualSpell(scene: Scene): WorldEntry | undefined {
  const actor = Actor.in(scene);
  const spells = spellsOf(actor, 'memorised');
  return spells.find((spell) => !whyNotCast(actor, spellOf(scene.world, spell))) ?? spells[0];
}

const designIn = ({ world }: Scene, { spell }: Earlier): Design =>
  spellOf(world, spell as WorldEntry).design;

/** The spell's own comes first, and then those that are smaller. */
function askDimension(part: keyof typeof DIMENSIONS): Question<string> {
  const chart = DIMENSIONS[part];
  return askChoice(chart.rowTitle, (scene, earlier) => {
    const { charts } = scene.world;
    const own = designIn(scene, earlier)[part];
    const smaller = charts
      .rows(chart)
      .filter((row) => charts.cell(chart, row).value < charts.cell(chart, own).value);
    return [own, ...smaller.toReversed()];
  });
}

const cast = spellDeed({
  id: 'sicarius.cast',
  title: 'Cast a spell',
  about:
    'A spell in memory, or one whose CL is no more than the caster’s ASR, at its own or any smaller dimensions.',
  offered: isSorcerer,
  questions: {
    spell: askEntry('Spell', ['spell'], usualSpell),
    targets: askEntries('Targets', TARGET_KINDS),
    range: askDimension('range'),
    area: askDimension('area'),
    duration: askDimension('duration'),
    source: askOptionalEntry('Draw POW from', SOURCE_KINDS),
    multiplier: askNumber('EM', 0, 1000, (scene, earlier) => designIn(scene, earlier).multiplier),
    link: askLink('targets'),
    foundation: askNumber(
      'Foundation at hand',
      0,
      100_000,
      (scene, earlier) => foundationOf(designIn(scene, earlier), scene.world.charts).points.value,
    ),
    preparation: askNumber('AP of preparing', 0, 9999, (scene) => Actor.in(scene).stat('RE')),
    resisted: askIf(
      (scene, earlier) =>
        !!(earlier.targets as WorldEntry[])[0] &&
        !gives(designIn(scene, earlier), 'healing', 'shielding'),
      askFlag('The targets resist', (scene, earlier) => isHostile(designIn(scene, earlier))),
    ),
  },
  plan(scene, { spell: entry, targets, range, area, duration, multiplier, ...given }) {
    const { world } = scene;
    const { resisted = false } = given;
    const [actor, spell] = [Actor.in(scene), spellOf(world, entry)];
    if (multiplier > spell.design.multiplier)
      throw new Refusal(`${spell.name} has an EM of at most ${spell.design.multiplier}.`);
    const design = { ...spell.design, range, area, duration, multiplier };
    const casting = planCasting(actor, { ...spell, design }, { ...given, targets });
    return {
      figures: casting.figures,
      warnings: compact([whyNoEffect(design)]),
      perform(dice) {
        const margin = casting.cast(dice);
        world.pass(casting.seconds.value);
        if (margin < 0) return `${actor.name} fails to cast ${spell.name}`;
        applySpell(
          world,
          { name: spell.name, design, margin, resisted, bearer: actor.entry },
          targets,
          dice,
        );
        return `${actor.name} casts ${spell.name}`;
      },
    };
  },
});

const learn = spellDeed({
  id: 'sicarius.learn',
  title: 'Learn a spell',
  about:
    'Each CT costs 1d10 POW, and the margin of a roll comes off the relative level. A teacher, or a grimoire in hand, quarters CL.',
  offered: isSorcerer,
  questions: {
    spell: askEntry('Spell', ['spell']),
    teacher: askOptionalEntry('Teacher', CHARACTERS),
    turns: askNumber('CT of study, at most', 0, 100_000, 180),
    daily: askFlag('Go on each day until it is learned', true),
  },
  plan(scene, { spell: entry, teacher, turns, daily }) {
    const { world } = scene;
    const [actor, spell] = [Actor.in(scene).ready(), spellOf(world, entry)];
    requireArt(actor, spell.design);
    const [knowledge, book] = [knowledgeOf(actor, spell.id), grimoireWith(actor, spell.id)];
    if (knowledge === 'memorised' || (knowledge === 'shelved' && book))
      throw new Refusal(`${actor.name} has learned ${spell.name} already.`);
    if (teacher && knowledgeOf(new Actor(world, teacher).ready(), spell.id) !== 'memorised')
      throw new Refusal(`${teacher.name} does not have ${spell.name} in memory.`);
    const taught = !!(teacher ?? book ?? actor.sheet.spells?.[spell.id]?.taught);
    const study = new Study(actor, spell, taught);
    const level = relativeLevel(actor, spell.design, taught);
    const left = figure(
      'Left to learn',
      study.left,
      'The relative level, less the margins so far',
      {
        'Relative level': Math.max(0, level.value),
        Done: study.left - Math.max(0, level.value),
      },
    );
    const expected = Object.values(learningFigures(study.chance.value, study.left));
    return {
      figures: study.left > 0 ? [level, left, study.chance, ...expected] : [level],
      warnings: hasRoom(actor)
        ? []
        : [`${actor.name} can remember only ${countOf(memoryOf(actor.sheet), 'spell')}.`],
      perform(dice) {
        const done = study.pursue(dice, turns, actor.pow - 1);
        actor.spend(done.pow);
        study.book();
        world.pass(
          CT * (done.turns || (study.left > 0 ? 0 : costOf(spell.design, world.charts).CL.value)),
        );
        if (study.left === 0) return `${actor.name} learns ${spell.name}`;
        actor.tell(
          `Has ${formatNumber(study.left)} left to learn after ${countOf(done.turns, 'CT', 'CT')}.`,
        );
        if (daily) actor.sheet.routine = { ...actor.sheet.routine, spellId: spell.id };
        return `${actor.name} studies ${spell.name}`;
      },
    };
  },
});

export const spellDeeds = [cast, learn];
