import { CHARACTERS } from '#shared/model/kinds.ts';
import { Refusal } from '#shared/refusal.ts';
import { formatNumber } from '#shared/text/numbers.ts';
import type { Charts } from '#shared/rules/chart.ts';
import { withOdds } from '#shared/rules/dice/infinite.ts';
import { type Figure, sumOf } from '#shared/rules/figure.ts';
import type { Plan } from '#shared/rules/world/deed.ts';
import type { WorldEntry, WorldAtHand } from '#shared/rules/world/world.ts';
import { Actor, SICARIUS } from '../play/actor.ts';
import { whyNoEffect } from '../spell/meaning.ts';
import { applySpell, gives, guardsOf, requireTargets } from '../spell/uses.ts';
import { regenerationTime } from './clock.ts';
import { fireChance, maxCharges, webCosts } from './forge.ts';
import { chargeSource, isFinished, itemSheet, type ItemSheet, type Web } from '../sheets/item.ts';
import type { Roller } from '#shared/rules/world/roller.ts';

export interface Release {
  item: WorldEntry;
  webId: string;
  user?: WorldEntry;
  targets: WorldEntry[];
  link: number;
  resisted: boolean;
}

/** Extra DM or a plain bonus that hangs in a weapon, shield or armour is meant for that. */
export function enchantsItself({ arms }: ItemSheet, web: Web): boolean {
  const isArms = !!(arms?.weapon ?? arms?.shield ?? arms?.armour);
  return isArms && (gives(web, 'weapon') || (gives(web, 'bonus') && !web.skill));
}

/** Why a Web cannot be released just now, whoever tries. */
export function whyNotRelease(charts: Charts, sheet: ItemSheet, web: Web): string | undefined {
  if (web.state === 'lost') return `${web.name} is lost.`;
  if (!isFinished(web)) return `${web.name} is not finished.`;
  if (web.chargesSpent >= (maxCharges(web, charts) ?? Infinity))
    return `${web.name} has no charge left.`;
  const empty = whyNoEffect(web);
  if (empty || web.type !== 'multi') return empty;
  if (!sheet.multi || !isFinished(sheet.multi)) return 'The item has no finished Multi-Web.';
  const pow = webCosts(web, charts).spellPow.value;
  const left = sheet.multi.bank - sheet.multi.bankSpent;
  return pow > left
    ? `It draws ${formatNumber(pow)} POW, and the bank holds ${formatNumber(left)}.`
    : undefined;
}

/** A charge is not thrown away on those whom it cannot help. */
function requireWounds(world: WorldAtHand, web: Web, targets: WorldEntry[]): void {
  if (!gives(web, 'healing')) return;
  const canHeal = (target: WorldEntry): boolean => {
    if (!CHARACTERS.includes(target.kind)) return true;
    const { state, sheet } = new Actor(world, target);
    return state !== 'dead' && (sheet.lost.LIF ?? 0) > 0;
  };
  if (!targets.some(canHeal)) throw new Refusal(`${web.name} finds no wound that it can heal.`);
}

function spendUse(world: WorldAtHand, item: WorldEntry, sheet: ItemSheet, web: Web): void {
  const tell = (text: string): void => world.tell({ about: item.id, text });
  if (web.type === 'multi' && sheet.multi) {
    sheet.multi.bankSpent += webCosts(web, world.charts).spellPow.value;
    return tell(`The bank holds ${formatNumber(sheet.multi.bank - sheet.multi.bankSpent)} POW.`);
  }
  const most = maxCharges(web, world.charts);
  if (most === undefined) return;
  if (web.source === 'regenerating' && web.chargesSpent === 0)
    web.returnsAt = world.now + regenerationTime(world, item.id, web);
  web.chargesSpent++;

  tell(`${web.name} has ${most - web.chargesSpent} of ${most} charges left.`);
}

export function planRelease(
  world: WorldAtHand,
  { item, webId, user, targets, link, resisted }: Release,
): Plan & { chance: Figure; release(dice: Roller): number } {
  const sheet = world.sheet(item.id, SICARIUS, itemSheet);
  const web = sheet.webs[webId] as Web;
  const obstacle = whyNotRelease(world.charts, sheet, web);
  if (obstacle) throw new Refusal(obstacle);
  const drains = chargeSource(web) === 'drain';
  if (drains && !user) throw new Refusal('A drain needs a willing user.');
  if (web.type === 'personal' && web.maker?.id && web.maker.id !== user?.id)
    throw new Refusal(
      `Only ${(world.find(web.maker.id) ?? web.maker).name} can use this personal Web.`,
    );
  if (user && web.trigger === 'verbal') new Actor(world, user).ready();
  const payer = drains && user ? new Actor(world, user).ready(undefined, 1) : undefined;
  const base = fireChance(web, link, world.level(item.id));
  if (!base) throw new Refusal(`${web.name} has no HSR: give it a maker or type one in.`);
  requireTargets(web, targets, world.charts);
  requireWounds(world, web, targets);
  const terms = [...base.terms, ...guardsOf(world, targets, user)];
  const chance = withOdds({ ...base, ...sumOf('Chance to fire', base.formula, terms) });

  const release = (dice: Roller): number => {
    const margin = chance.value - dice.infinite(web.name);
    web.due = undefined;
    const text =
      margin < 0
        ? `${web.name} fails by ${-margin}.`
        : `${web.name} fires with a margin of ${margin}.`;
    world.tell({ about: item.id, text, figure: chance });
    if (margin < 0) {
      if (-margin >= 2 && 2 * dice.roll('Use lost', 100) <= -margin)
        spendUse(world, item, sheet, web);
      return margin;
    }
    payer?.spend(dice.roll('POW for the drain', 10, 3));
    spendUse(world, item, sheet, web);
    const cast = { name: web.name, design: web, margin, resisted, bearer: user ?? item };
    applySpell(world, cast, targets, dice);
    return margin;
  };
  return {
    chance,
    release,
    figures: [chance],
    perform(dice) {
      if (release(dice) < 0) return `${web.name} fails to fire from ${item.name}`;
      return `${user ? `${user.name} releases ${web.name}` : `${web.name} fires`} from ${item.name}`;
    },
  };
}
