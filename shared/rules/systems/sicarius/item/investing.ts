import type { Tick } from '#shared/rules/world/clock.ts';
import type { WorldEntry, World } from '#shared/rules/world/world.ts';
import { Actor, SICARIUS } from '../play/actor.ts';
import { spendPow } from '../play/body.ts';
import { channelChance, OPENING_POW, sendable, sendingCost } from '../play/channelling.ts';
import type { Routine } from '../sheets/playFields.ts';
import { linkBetween, together } from '../play/links.ts';
import { itemSheet } from '../sheets/item.ts';
import { worksUnderWay, type WorkUnderWay } from './works.ts';

/** Only the clock has to call for a `decision`: at the table, the game master is already there. */
export function invest(
  world: World,
  item: WorldEntry,
  work: WorkUnderWay,
  pow: number,
  decision = true,
): void {
  work.making.invested += pow;
  if (pow < work.needs || pow === 0) return;
  const roll = work.web ? 'casting' : 'Web';
  const text = `${work.name} has all its POW, and waits for the ${roll} roll.`;
  const whole = { making: { invested: work.making.invested } };
  const sheet = work.web ? { webs: { [work.key]: whole } } : { multi: whole };
  world.tell({ about: item.id, text, decision, appliesWhile: () => ({ system: SICARIUS, sheet }) });
}

/** What a helper gets through to the maker, for at most `budget` POW of their own. */
function channelTo(
  helper: Actor,
  maker: WorldEntry,
  wanted: number,
  budget: number,
  tick: Tick,
): number {
  if (!helper.knows('Channel') || budget <= OPENING_POW) return 0;
  const seen = together(helper.world, helper.entry, maker);
  const chance = channelChance(helper, maker, linkBetween(helper, maker).value, seen);
  const dice = tick.dice('channel');
  const margin = helper.roll(dice, chance, 'Channel');
  const sent = sendable(margin, wanted, budget - OPENING_POW);
  spendPow(helper.character, margin < 0 ? dice.roll('', 10) : OPENING_POW + sendingCost(sent));
  return sent;
}

/** The maker has to be in the item's realm; anyone else channels to them. Gives false on an idle day. */
export function workADay(actor: Actor, routine: Routine, budget: number, tick: Tick): boolean {
  const { world } = actor;
  const item = world.find(routine.itemId);
  const works = item ? worksUnderWay(world.sheet(item.id, SICARIUS, itemSheet), world.charts) : [];
  if (works.length === 0) routine.itemId = undefined;
  const work = works.find(({ needs }) => needs > 0);
  const maker = world.find(work?.making.makerId);
  if (!item || !work || !maker || budget <= 0) return false;
  if (item.realmId !== null && maker.realmId !== item.realmId) return false;
  if (maker.id === actor.entry.id) {
    const pow = Math.min(budget, work.needs);
    spendPow(actor.character, pow);
    invest(world, item, work, pow);
  } else if (new Actor(world, maker).state === 'conscious') {
    invest(world, item, work, channelTo(actor, maker, work.needs, budget, tick));
  }
  return true;
}
