import { randomInt } from 'node:crypto';
import { pick, uniq } from 'es-toolkit';
import type { Parsed } from '#shared/contract/index.ts';
import type { DeedForm, DeedOffer } from '#shared/features/deeds/commands.ts';
import { KINDS } from '#shared/model/kinds.ts';
import { Refusal } from '#shared/refusal.ts';
import { Dice } from '#shared/rules/dice/random.ts';
import { ownerOf, systemsWithIds } from '#shared/rules/loadedSystems.ts';
import { holdsIn } from '#shared/rules/system.ts';
import type { Deed, Plan } from '#shared/rules/world/deed.ts';
import type { Earlier, Scene } from '#shared/rules/world/questions.ts';
import { DiceWanted, RecordingRoller } from '#shared/rules/world/roller.ts';
import type { Store } from '#electron/core/file/store.ts';
import type { Handlers } from '#electron/core/handler.ts';
import { systemIdsOn } from '#electron/core/settings/systems.ts';
import { advanceClock } from '#electron/features/clock/index.ts';
import { fileReport } from '#electron/features/chronicle/index.ts';
import { StoredWorld } from '#electron/features/world/index.ts';

const offerOf = (deed: Deed): DeedOffer =>
  pick(deed, ['id', 'title', 'group', 'about', 'partyAnswers']);

/** A realm needs no sheet of its own: the systems that hold there are enough. */
function deedsFor(store: Store, { world, actor }: Scene): Deed[] {
  const ids = systemIdsOn(store).filter(
    (id) => actor.kind === 'realm' || world.hasSheet(actor.id, id),
  );
  return systemsWithIds(ids)
    .flatMap(({ deeds = [] }) => deeds)
    .filter(({ subject }) => subject === KINDS[actor.kind].subject);
}

function outOfPlace(deed: Deed, { world, actor }: Scene): string[] {
  const [realm, system] = [world.find(actor.realmId), ownerOf(deed.id)];
  if (!system || holdsIn(realm?.details, system.id)) return [];
  return [`${system.name} does not hold in ${realm?.name}.`];
}

function outOfReach({ world, actor }: Scene, controls: DeedForm['controls']): string[] {
  const chosen = controls.flatMap((control) => (control.type === 'entries' ? control.value : []));
  return uniq(chosen.map(({ id }) => world.get(id))).flatMap(({ kind, name, realmId }) => {
    const away = actor.realmId && realmId && realmId !== actor.realmId;
    return away && kind !== 'realm' && kind !== 'spell'
      ? `${name} is in another realm: ${world.get(realmId).name}.`
      : [];
  });
}

/** Asks the questions in order, as far as it can. A refusal on the way becomes the form's obstacle. */
export function prepare(
  store: Store,
  world: StoredWorld,
  { deed: id, actorId, given }: Parsed<'deed.plan'>,
): { form: DeedForm; plan?: Plan } {
  const scene = { world, actor: world.get(actorId) };
  const deed = deedsFor(store, scene).find((offered) => offered.id === id);
  if (!deed) throw new Refusal(`${scene.actor.name} has no deed named "${id}".`);
  const stray = Object.keys(given).find((key) => !Object.hasOwn(deed.questions, key));
  if (stray) throw new Refusal(`The deed "${id}" has no question named "${stray}".`);

  const actor = pick(scene.actor, ['id', 'name']);
  const form: DeedForm = { ...offerOf(deed), actor, controls: [], figures: [], warnings: [] };
  try {
    const answers: Earlier = {};
    for (const [key, question] of Object.entries(deed.questions)) {
      const { answer, control, obstacle } = question.ask(given[key], scene, answers);
      if (control) form.controls.push({ ...control, key });
      if (obstacle) throw new Refusal(obstacle);
      answers[key] = answer;
    }
    const plan = deed.plan(scene, answers);
    const warnings = [
      ...outOfPlace(deed, scene),
      ...(deed.crossesRealms ? [] : outOfReach(scene, form.controls)),
      ...(plan.warnings ?? []),
    ];
    return { form: { ...form, figures: plan.figures, warnings }, plan };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { form: { ...form, obstacle: error.message } };
  }
}

export const deedHandlers: Handlers<'deed.'> = {
  'deed.list'(context, { actorId }) {
    const world = new StoredWorld(context);
    const actor = world.find(actorId);
    if (!actor) return [];
    return deedsFor(context.store, { world, actor })
      .filter((deed) => deed.offered?.({ world, actor }) ?? true)
      .map(offerOf);
  },

  'deed.plan': (context, input) => prepare(context.store, new StoredWorld(context), input).form,

  'deed.perform'(context, input) {
    const world = new StoredWorld(context);
    const { form, plan } = prepare(context.store, world, input);
    if (!plan) throw new Refusal(form.obstacle ?? '');
    const die = input.askForDice ? undefined : new Dice(input.seed ?? randomInt(2 ** 31));
    const dice = new RecordingRoller(input.rolls, die);
    let label: string;
    try {
      label = plan.perform(dice);
    } catch (error) {
      if (!(error instanceof DiceWanted)) throw error;
      return { label: '', value: { wanted: error.wanted, rolled: dice.rolled } };
    }
    if (input.rolls.length > dice.rolled.length)
      throw new Refusal(`It takes ${dice.rolled.length} of the ${input.rolls.length} rolls given.`);

    world.save();
    const { now: at, notes, passed } = world;
    const until = passed > 0 ? advanceClock(context, at + passed, { notes }) : at;
    const report = { label, actorId: input.actorId, at, until, dice: dice.rolled, notes };
    return { label, value: { reportId: fileReport(context.store, report) } };
  },
};
