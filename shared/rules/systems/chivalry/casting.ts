import { Refusal } from '#shared/refusal.ts';
import { matchKey } from '#shared/text/fold.ts';
import { inOrder, rowOptions } from '#shared/rules/rows.ts';
import { deedsOf } from '#shared/rules/world/deed.ts';
import { belongings } from '#shared/rules/world/holding.ts';
import type { Choice } from '#shared/rules/form/field.ts';
import { askChoice, askIf, askNumber, type Scene } from '#shared/rules/world/questions.ts';
import {
  checkQuestions,
  exert,
  fatigueWarnings,
  group,
  mageDeed,
  mageOf,
  requireMethod,
  workOf,
} from './deedParts.ts';
import { rollCheck, successChance } from './check.ts';
import { grimoire } from './crafts.ts';
import {
  combinationOf,
  costOf,
  type Formula,
  formulaFaults,
  type KnownSpell,
  spellsIn,
} from './mage.ts';
import { spellsOf, type Work, type WorkType } from './work.ts';

function held({ world, actor }: Scene, type: WorkType): { id: number; name: string; work: Work }[] {
  return belongings(world, actor)
    .map((item) => ({ ...item, work: workOf(world, item) }))
    .filter(({ work }) => work.type === type);
}

function demonsAtHand(scene: Scene): (Choice & Work['demons'][string])[] {
  return held(scene, 'grimoire').flatMap(({ id, name: book, work }) =>
    inOrder(work.demons)
      .filter(([, { research }]) => research !== 'none')
      .map(([key, demon]) => ({
        ...demon,
        value: `${id} ${key}`,
        label: `${demon.name} (${book})`,
      })),
  );
}

/** A text is of use only to its own Mode. */
function textWith(scene: Scene, spell: KnownSpell): string | undefined {
  const { mode } = mageOf(scene.world, scene.actor);
  return held(scene, 'text').find(
    ({ work }) =>
      work.state === 'ready' &&
      matchKey(work.mode) === matchKey(mode) &&
      spellsOf(work).some(({ name }) => matchKey(name) === matchKey(spell.name)),
  )?.name;
}

/** Times the +50 PSF and +1 crit die. */
const GRIMOIRE_WORTH = { none: 0, useless: 0, misleading: 0, sound: 1, exact: 2 };

const castSpell = mageDeed({
  id: 'chivalry.cast',
  title: 'Cast a spell of magick',
  about: 'Rolls the Method with the crit die and takes the Fatigue.',
  offered: ({ world, actor }) => Object.keys(mageOf(world, actor).spells).length > 0,
  questions: {
    spell: askChoice('Spell', ({ world, actor }) => rowOptions(mageOf(world, actor).spells)),
    demon: askIf(
      (scene) => demonsAtHand(scene).length > 0,
      askChoice('With the grimoire of', (scene) => [
        { value: 'none', label: 'No demon' },
        ...demonsAtHand(scene).map(({ value, label }) => ({ value, label })),
      ]),
    ),
    ...checkQuestions,
  },
  plan(scene, given) {
    const { world, actor } = scene;
    const mage = mageOf(world, actor);
    const spell = mage.spells[given.spell] as KnownSpell;
    const demon = demonsAtHand(scene).find(({ value }) => value === given.demon);
    const worth = GRIMOIRE_WORTH[demon?.research ?? 'none'];
    const minutes = demon && grimoire.run({ demon: demon.rank }).minutes;
    const TSC = successChance(requireMethod(mage, spell), [
      { label: 'Grimoire', value: 50 * worth },
      { label: 'Modifier', value: given.modifier },
    ]);
    const source = spell.learnt ? undefined : textWith(scene, spell);
    const warnings = fatigueWarnings(world, actor, spell.FP);
    if (!spell.learnt && !source)
      warnings.push(`${spell.name} is not fully learnt, and no text of this Mode is at hand.`);
    return {
      figures: [TSC, costOf([spell]), ...(minutes ? [minutes] : [])],
      warnings,
      perform(dice) {
        const about = actor.id;
        const { words } = rollCheck(dice, spell.name, TSC.value, given.critBonus + worth);
        world.tell({ text: `${spell.name} is ${words}.`, about, figure: TSC });
        if (source) world.tell({ text: `Read from ${source}, it takes twice as long.`, about });
        if (demon?.research === 'misleading') {
          const text = `The false grimoire alerts ${demon.name}, and invites it to possess ${actor.name}.`;
          world.tell({ text, about, decision: true });
        }
        exert(world, actor, spell.FP);
        world.pass(60 * (minutes?.value ?? 0));
        return `${actor.name} casts ${spell.name}`;
      },
    };
  },
});

const formulaDeed = deedsOf('character', group, {
  offered: ({ world, actor }) => Object.keys(mageOf(world, actor).formulas).length > 0,
});
const askFormula = askChoice('Formula', ({ world, actor }) =>
  rowOptions(mageOf(world, actor).formulas),
);

function owed({ world, actor }: Scene, id: unknown): number {
  const mage = mageOf(world, actor);
  const formula = mage.formulas[String(id)] as Formula;
  return Math.max(0, costOf(spellsIn(mage, formula)).value - formula.paid);
}

const prepareFormula = formulaDeed({
  id: 'chivalry.prepareFormula',
  title: 'Put Fatigue into a formula',
  about: 'Pays for a held or conditional formula ahead of time, all at once or in parts.',
  questions: {
    formula: askFormula,
    FP: askNumber('FP to put in', 0, 1_000_000, (scene, { formula }) => owed(scene, formula)),
  },
  plan(scene, given) {
    const { world, actor } = scene;
    const mage = mageOf(world, actor);
    const formula = mage.formulas[given.formula] as Formula;
    if (formula.trigger === 'now') throw new Refusal(`${formula.name} is paid for as it is cast.`);
    const due = owed(scene, given.formula);
    if (due === 0) throw new Refusal(`${formula.name} takes no more Fatigue.`);
    if (given.FP < 1 || given.FP > due) throw new Refusal(`Put in from 1 to ${due} FP.`);
    return {
      figures: [costOf(spellsIn(mage, formula))],
      warnings: fatigueWarnings(world, actor, given.FP),
      perform() {
        formula.paid += given.FP;
        exert(world, actor, given.FP);
        return `${actor.name} puts ${given.FP} FP into ${formula.name}`;
      },
    };
  },
});

const castFormula = formulaDeed({
  id: 'chivalry.castFormula',
  title: 'Discharge a formula',
  about: 'Rolls the Method of its first spell, and takes the Fatigue that is still unpaid.',
  questions: { formula: askFormula, ...checkQuestions },
  plan(scene, given) {
    const { world, actor } = scene;
    const mage = mageOf(world, actor);
    const formula = mage.formulas[given.formula] as Formula;
    const [[first], combined] = [spellsIn(mage, formula), combinationOf(mage, formula)];
    if (!first || !combined) throw new Refusal(`${formula.name} holds no spell yet.`);
    if (formula.trigger === 'when' && !formula.armed)
      throw new Refusal(`${formula.name} is disarmed.`);
    const TSC = successChance(requireMethod(mage, first), [
      ...combined.modifier.terms,
      { label: 'Modifier', value: given.modifier },
    ]);
    const due = owed(scene, given.formula);
    const cost = costOf(spellsIn(mage, formula));
    const terms = [...cost.terms, { label: 'Paid ahead', value: due - cost.value }];
    return {
      figures: [TSC, { ...cost, value: due, terms }],
      warnings: [...formulaFaults(mage, formula), ...fatigueWarnings(world, actor, due)],
      perform(dice) {
        const { words } = rollCheck(dice, formula.name, TSC.value, given.critBonus);
        const text = `${formula.name}, cast as a ${combined.castAs.value}, is ${words}.`;
        world.tell({ text, about: actor.id, figure: TSC });
        exert(world, actor, due);
        formula.paid = 0;
        return `${actor.name} discharges ${formula.name}`;
      },
    };
  },
});

export const castingDeeds = [castSpell, prepareFormula, castFormula];
