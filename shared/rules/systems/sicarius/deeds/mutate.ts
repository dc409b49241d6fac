import { Refusal } from '#shared/refusal.ts';
import {
  askChoice,
  askFlag,
  askIf,
  askNumber,
  askText,
  type Scene,
} from '#shared/rules/world/questions.ts';
import { levelOf } from '../sheets/character.ts';
import { chaosTerm, mutateChance, stressChange } from '../formulas/occult.ts';
import { Actor } from '../play/actor.ts';
import { birthLevel } from '../play/bloodline.ts';
import { heal, recalculate } from '../play/body.ts';
import { CT, mutateChart } from '../charts/play.ts';
import { knowing } from '../play/questions.ts';
import { mutation } from '../formulas/occultEffects.ts';
import { occultDeed } from './groups.ts';

const untested = (scene: Scene): boolean =>
  Actor.in(scene).sheet.bornMutable === undefined && !Actor.in(scene).knows('Mutate');

const awaken = occultDeed({
  id: 'sicarius.bornMutable',
  title: 'Roll to be born able to Mutate',
  about: 'Rolled once, from the level of the birth realm at birth. A success gives Mutate at SL 1.',
  offered: (scene) => untested(scene) && birthLevel(scene.world, scene.actor) !== null,
  questions: {},
  plan(scene) {
    const [actor, birthChaos] = [Actor.in(scene), birthLevel(scene.world, scene.actor)];
    if (!untested(scene)) throw new Refusal(`That is settled for ${actor.name}.`);
    if (birthChaos === null)
      throw new Refusal(`${actor.name} needs a birth realm with a C/O level.`);
    const { chance } = mutateChance.run({ birthChaos });
    return {
      figures: [chance],
      perform(dice) {
        const { sheet } = actor;
        sheet.bornMutable = actor.attempt(dice, chance) >= 0;
        if (sheet.bornMutable)
          sheet.skills.Mutate = { ...sheet.skills.Mutate, gained: 1, natural: true };
        recalculate(sheet);
        return `${actor.name} was ${sheet.bornMutable ? '' : 'not '}born able to Mutate`;
      },
    };
  },
});

function mend(actor: Actor, most: number): void {
  const healed = heal(actor.sheet, most);
  if (healed > 0) actor.tell(`Heals ${healed} LIF in the change.`);
}

const SPEEDS = [
  { value: 'normal', label: 'Normal: a CT a percent, and it heals' },
  { value: 'fast', label: 'Fast: a second a percent, twice the POW' },
  { value: 'instant', label: 'Instant: three times the POW, and it wounds' },
] as const;

const mutate = occultDeed({
  id: 'sicarius.mutate',
  title: 'Mutate',
  about: 'Changes the body at 1 POW for each percent. MAS and stats stay as they are.',
  offered: knowing('Mutate'),
  questions: {
    back: askIf((scene) => !!Actor.in(scene).sheet.form, askFlag('Back to their own form', true)),
    name: askIf((_, { back }) => !back, askText('Into', 'Another shape')),
    percent: askIf((_, { back }) => !back, askNumber('Percent changed', 1, 100, 5)),
    speed: askChoice('Speed', SPEEDS),
  },
  plan(scene, { back, name, speed, ...given }) {
    const { world } = scene;
    const actor = Actor.in(scene);
    const percent = given.percent ?? actor.sheet.form?.percent ?? 0;
    const { pow, heals, wounds } = mutation.run({ percent, speed, LIF: actor.normal('LIF') });
    const chance = actor.ready('Mutate', pow.value).chance('Mutate');
    const level = Math.max(
      levelOf(actor.sheet, 'Mutate'),
      actor.character.grantedBy('Mutate') ? levelOf(actor.sheet, 'Corpus') : 0,
    );
    const reach = world.charts.band(mutateChart, 'Up to', level);
    const most = world.charts.cell(mutateChart, reach, 'Percent').value;
    return {
      figures: [chance, pow, ...[heals, wounds].filter(({ value }) => value > 0)],
      warnings: percent > most && !back ? [`SL ${level} reaches only ${most}%: ${reach}.`] : [],
      perform(dice) {
        if (actor.failsAt(dice, chance, 'Mutate')) return `${actor.name} fails to Mutate`;
        actor.spend(pow.value);
        actor.sheet.form = back ? undefined : { name: name || 'Another shape', percent };
        mend(actor, heals.value);
        actor.suffer(wounds.value, 'flesh', false);
        world.pass(
          speed === 'instant' ? dice.roll('Seconds', 10) : percent * (speed === 'normal' ? CT : 1),
        );
        return back
          ? `${actor.name} takes their own form`
          : `${actor.name} changes form: ${actor.sheet.form?.name}`;
      },
    };
  },
});

const stress = occultDeed({
  id: 'sicarius.stress',
  title: 'Stress change',
  about:
    'Great harm or occult force can throw an altered being back into its own form. Resisting holds it off for one CT.',
  offered: (scene) => !!Actor.in(scene).sheet.form,
  questions: { resist: askFlag('They resist', true) },
  plan(scene, { resist }) {
    const actor = Actor.in(scene);
    const { form } = actor.sheet;
    if (!form) throw new Refusal(`${actor.name} is in their own form.`);
    const { chance } = stressChange.run({ chaos: actor.level ?? 0, percentAltered: form.percent });
    const terms = { SR: actor.character.rank('Mutate').value, ...chaosTerm(actor.level, -1) };
    const holding =
      resist && actor.state === 'conscious'
        ? actor.chanceFrom('Resisting', terms, 'Mutate')
        : undefined;
    return {
      figures: holding ? [chance, holding] : [chance],
      perform(dice) {
        if (dice.infinite('Stress') > chance.value) {
          actor.tell('No change begins.', chance);
          return `${actor.name} keeps their form`;
        }
        const held = holding && actor.attempt(dice, holding, 'Mutate') >= 0;
        if (holding) actor.spend(Math.floor(dice.roll('POW, halved', 10) / 2));
        scene.world.pass(CT * (held ? 1 : form.percent));
        if (held) return `${actor.name} holds off a stress change`;
        actor.sheet.form = undefined;
        actor.tell('Is back in their own form.');
        const change = {
          percent: form.percent,
          speed: 'normal',
          LIF: actor.normal('LIF'),
        } as const;
        mend(actor, mutation.run(change).heals.value);
        return `${actor.name} has a stress change`;
      },
    };
  },
});

export const mutateDeeds = [mutate, stress, awaken];
