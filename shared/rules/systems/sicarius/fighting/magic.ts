// Spells and Webs in a fight. What they do is the business of the deeds' own rules.
import { minBy } from 'es-toolkit';
import { orRefusal, Refusal } from '#shared/refusal.ts';
import { type Aim, type Aiming, landed } from '#shared/rules/encounter/aim.ts';
import { areaChart } from '../charts/dimensions.ts';
import { enchantsItself, planRelease, whyNotRelease } from '../item/release.ts';
import { type Web, websOf } from '../sheets/item.ts';
import { type Bearer, expire, firstEnd } from '../play/lastingEffects.ts';
import { type Casting, planCasting } from '../spell/cast.ts';
import { type Spell, spellOf, spellsOf } from '../spell/caster.ts';
import { type Design, foundationOf, rangeInFeet } from '../sheets/spell.ts';
import { applySpell, isHostile } from '../spell/uses.ts';
import { Arena } from './arena.ts';
import { aimOf, type Battle, distance, EFFORT } from './battle.ts';
import type { Fighter } from './fighter.ts';
import { followUp, updateFate } from './harm.ts';
import type { HeldItem } from './loadout.ts';
import type { Own } from './state.ts';

export interface HeldWeb {
  item: HeldItem;
  id: string;
  web: Web;
}

type PendingSpell = NonNullable<Own['casting']>;

/** The target 0 stands for every foe who is standing. */
export function targetsOf(battle: Battle, caster: Fighter, target: number): Fighter[] {
  return battle.fighters.filter(({ id, side, fate }) =>
    target === 0 ? side !== caster.side && fate === 'up' : id === target,
  );
}

/** A range is to the centre of the area, so of several targets only the nearest has to be in it. */
function aimDesign(
  battle: Battle,
  fighter: Fighter,
  { name, design, feet }: { name: string; design: Design; feet: number },
  targets: Fighter[],
  aiming?: Aiming,
): Aim<Fighter> {
  const nearest = minBy(targets, (target) => distance(fighter, target)) ?? fighter;
  const across = battle.charts.cell(areaChart, design.area, 'Feet').value;
  const aim = aimOf(battle, [fighter, nearest], { name, feet, across }, aiming);
  return aim.patch && targets.length === 1 ? aim : { ...aim, caught: targets };
}

export const rangeOfWeb = ({ charts }: Battle, { profile }: Fighter, web: Web): number =>
  rangeInFeet(web, web.maker?.SP ?? profile.stats.SP, charts);

export function aimWeb(
  battle: Battle,
  fighter: Fighter,
  { web }: HeldWeb,
  targets: Fighter[],
  aiming?: Aiming,
): Aim<Fighter> {
  const reach = { name: web.name, design: web, feet: rangeOfWeb(battle, fighter, web) };
  return aimDesign(battle, fighter, reach, targets, aiming);
}

export function aimSpell(
  battle: Battle,
  fighter: Fighter,
  { spell, target, aiming }: PendingSpell,
): Aim<Fighter> {
  const arena = new Arena(battle, fighter);
  const { name, design } = spellOf(arena, arena.get(spell));
  const feet = rangeInFeet(design, fighter.profile.stats.SP, battle.charts);
  return aimDesign(
    battle,
    fighter,
    { name, design, feet },
    targetsOf(battle, fighter, target),
    aiming,
  );
}

/** Does something to targets, and follows up what it did. Resisting uses up a target's next action. */
function affecting(
  battle: Battle,
  caster: Fighter,
  design: Design,
  targets: Fighter[],
  work: () => boolean,
): void {
  const worked = followUp(battle, targets, work);
  updateFate(battle, caster);
  if (!worked || !isHostile(design)) return;
  for (const target of targets) if (target !== caster) battle.delay(target, target.own.next);
}

/** All but the personal Webs of others. */
export function usableWebs(fighter: Fighter): HeldWeb[] {
  return fighter.items.flatMap((item) =>
    websOf(item.sheet).flatMap(([id, web]) => {
      const isAnothers =
        web.type === 'personal' && web.maker?.id && web.maker.id !== fighter.member.source?.id;
      return isAnothers ? [] : { item, id, web };
    }),
  );
}

export const readyWebs = ({ charts }: Battle, fighter: Fighter): HeldWeb[] =>
  usableWebs(fighter).filter(({ item, web }) => !whyNotRelease(charts, item.sheet, web));

export function planWeb(
  battle: Battle,
  fighter: Fighter,
  { item, id, web }: HeldWeb,
  targets: Fighter[],
  link: number,
): ReturnType<typeof planRelease> {
  const arena = new Arena(battle, fighter);
  const [bearer, user] = [arena.get(item.id), arena.entryOf(fighter)];
  const own = enchantsItself(item.sheet, web) ? bearer : user;
  return planRelease(arena, {
    item: bearer,
    webId: id,
    user,
    targets: targets.map((target) => (target === fighter ? own : arena.entryOf(target))),
    link,
    resisted: isHostile(web),
  });
}

export const quicknessOf = (battle: Battle, web: Web): number =>
  web.type === 'personal' ? battle.rules.QM.web : 0;

export function releaseInFight(
  battle: Battle,
  fighter: Fighter,
  held: HeldWeb,
  aimedAt: Fighter[],
  link: number,
  aiming?: Aiming,
): void {
  const targets = landed(aimWeb(battle, fighter, held, aimedAt, aiming));
  const plan = planWeb(battle, fighter, held, targets, link);
  battle.say?.(`${fighter.name} calls on ${held.web.name}.`);
  affecting(battle, fighter, held.web, targets, () => plan.release(battle.dice) >= 0);
  battle.spend(fighter, EFFORT.half, quicknessOf(battle, held.web));
}

export function knownSpells(battle: Battle, fighter: Fighter): Spell[] {
  const actor = new Arena(battle, fighter).actorOf(fighter);
  return spellsOf(actor, 'memorised').map((entry) => spellOf(actor.world, entry));
}

export function planSpell(
  battle: Battle,
  fighter: Fighter,
  pending: PendingSpell,
): Casting & { spell: Spell } {
  const { spell: id, link, preparation } = pending;
  const actor = new Arena(battle, fighter).actorOf(fighter);
  const arena = actor.world;
  const spell = spellOf(arena, arena.get(id));
  const targets = aimSpell(battle, fighter, pending).caught.map((one) => arena.entryOf(one));
  const foundation = foundationOf(spell.design, battle.charts).points.value;
  return { spell, ...planCasting(actor, spell, { link, preparation, foundation, targets }) };
}

/** Asked at both ends of a casting, since the target may walk away in between. */
function planInRange(
  battle: Battle,
  fighter: Fighter,
  pending: PendingSpell,
): ReturnType<typeof planSpell> {
  landed(aimSpell(battle, fighter, pending));
  return planSpell(battle, fighter, pending);
}

/** Refuses a spell that could not be cast now. */
export function beginCasting(battle: Battle, fighter: Fighter, pending: PendingSpell): void {
  planInRange(battle, fighter, pending);
  startCasting(battle, fighter, pending);
}

/** The foundation and the preparation take their AP first. */
export function startCasting(battle: Battle, fighter: Fighter, pending: PendingSpell): void {
  const arena = new Arena(battle, fighter);
  const spell = spellOf(arena, arena.get(pending.spell));
  const AP = foundationOf(spell.design, battle.charts).AP.value + pending.preparation;
  fighter.own.casting = pending;
  if (AP === 0) return finishCasting(battle, fighter);
  battle.spend(fighter, EFFORT.half, 0, AP);
  battle.say?.(`${fighter.name} begins ${spell.name}, which takes ${AP} AP.`);
}

export function finishCasting(battle: Battle, fighter: Fighter): void {
  const { own, sheet } = fighter;
  const pending = own.casting as PendingSpell;
  own.casting = undefined;
  const plan = orRefusal(() => planInRange(battle, fighter, pending));
  if (plan instanceof Refusal) {
    battle.say?.(`${fighter.name} has to give up the spell. ${plan.message}`);
    return battle.spend(fighter, EFFORT.none);
  }
  const { name, design } = plan.spell;
  const targets = aimSpell(battle, fighter, pending).caught;
  battle.say?.(`${fighter.name} casts ${name}.`);
  affecting(battle, fighter, design, targets, () => {
    const margin = plan.cast(battle.dice);
    if (sheet.casting) sheet.casting = { ...sheet.casting, at: battle.now };
    const arena = new Arena(battle, fighter);
    const entries = targets.map((target) => arena.entryOf(target));
    if (margin >= 0)
      applySpell(
        arena,
        { name, design, margin, resisted: isHostile(design) },
        entries,
        battle.dice,
      );
    return margin >= 0;
  });
  battle.spend(fighter, EFFORT.half, 0);
}

/** The pulse at which the first spell ends on a fighter or on something that it holds. */
export function firstSpellEnd(battle: Battle, { sheet, items }: Fighter): number {
  let end = Math.min(firstEnd(sheet), sheet.shield?.until ?? Infinity);
  for (const item of items) end = Math.min(end, firstEnd(item.sheet));
  return end - battle.situation.began;
}

/** The clock stands still until the fight is over, so spells that run out during it are ended here. */
export function endSpells(battle: Battle, fighter: Fighter): void {
  if (firstSpellEnd(battle, fighter) > battle.pulse) return;
  const { sheet, items } = fighter;
  if (sheet.shield && sheet.shield.until <= battle.now) sheet.shield = undefined;
  const bearers: [number, Bearer][] = [
    [-fighter.id, sheet],
    ...items.map((item): [number, Bearer] => [item.id, item.sheet]),
  ];
  for (const [id, bearer] of bearers) {
    if (firstEnd(bearer) > battle.now) continue;
    const arena = new Arena(battle, fighter);
    expire(bearer, { world: arena, self: arena.get(id) });
    updateFate(battle, fighter);
  }
}
