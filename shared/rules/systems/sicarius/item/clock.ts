import { CHARACTERS } from '#shared/model/kinds.ts';
import type { Patch } from '#shared/model/patch.ts';
import { DAY } from '#shared/rules/calendar/units.ts';
import {
  type ClockProcess,
  type Gain,
  isMorning,
  MORNING,
  nextMorning,
  nextMultiple,
  soonest,
  type Tick,
} from '#shared/rules/world/clock.ts';
import type { WorldAtHand } from '#shared/rules/world/world.ts';
import { holderOf } from '#shared/rules/world/holding.ts';
import { Actor, SICARIUS } from '../play/actor.ts';
import { currentOf, losePow } from '../play/body.ts';
import { expire, firstEnd } from '../play/lastingEffects.ts';
import { draw, refill, refills, sourceOf } from '../play/powSources.ts';
import { invest } from './investing.ts';
import {
  chargeSource,
  isFinished,
  type ItemSheet,
  type MultiWeb,
  type Web,
} from '../sheets/item.ts';
import { worksUnderWay } from './works.ts';

const regenerates = (web: Web): boolean =>
  chargeSource(web) === 'regenerating' && web.chargesSpent > 0 && isFinished(web);

/** A personal Web that is used up for good needs no more POW. */
export const needsUpkeep = (web: Web): boolean =>
  web.type === 'personal' &&
  isFinished(web) &&
  (web.chargesSpent === 0 || !['single', 'drain'].includes(web.source));

const firesAt = (web: Web): number | undefined =>
  web.trigger === 'time' && isFinished(web) ? web.firesAt : undefined;

const bankRefills = ({ multi }: ItemSheet): boolean => !!multi?.bankSpent && isFinished(multi);

const isBeingMade = ({ multi, webs }: ItemSheet): boolean =>
  !!multi?.making || Object.values(webs).some(({ making }) => making);

const actsDaily = (sheet: ItemSheet): boolean =>
  refills(sheet.source) || isBeingMade(sheet) || Object.values(sheet.webs).some(needsUpkeep);

export function regenerationTime(world: WorldAtHand, itemId: number, web: Web): number {
  return Math.max(1, Math.round(world.localDay(itemId) / web.usesPerDay));
}

/** A use that was marked as spent by hand has no time of its own, and returns at the next multiple of its period. */
function nextReturn(web: Web, { world, self }: Tick, after: number): number {
  if (web.returnsAt !== undefined && web.returnsAt > after) return web.returnsAt;
  return nextMultiple(after, regenerationTime(world, self.id, web));
}

function regenerate(web: Web, tick: Tick): void {
  const { world, self } = tick;
  if (nextReturn(web, tick, world.now - 1) !== world.now) return;
  web.chargesSpent = Math.min(web.chargesSpent, web.usesPerDay) - 1;
  web.returnsAt =
    web.chargesSpent > 0 ? world.now + regenerationTime(world, self.id, web) : undefined;
}

function refillBank(multi: MultiWeb): void {
  const tenths = (multi.bankCarry ?? 0) + multi.bank;
  multi.bankSpent = Math.max(0, multi.bankSpent - Math.floor(tenths / 10));
  multi.bankCarry = (multi.bankSpent > 0 && tenths % 10) || undefined;
}

/** Calls for a decision, which is listed while the Web has these values. */
function askRuling({ world, self }: Tick, key: string, text: string, values: Patch): void {
  const sheet = { webs: { [key]: values } };
  world.tell({
    about: self.id,
    text,
    decision: true,
    appliesWhile: () => ({ system: SICARIUS, sheet }),
  });
}

/** Its maker pays, or without one its holder. With nobody's POW on record, it simply stays. */
function keepUp(key: string, web: Web, tick: Tick): void {
  const { world, self } = tick;
  const payer = web.maker?.id ? world.find(web.maker.id) : holderOf({ world, actor: self });
  if (!payer || !CHARACTERS.includes(payer.kind)) return;
  const { character, state } = new Actor(world, payer);
  const pow = currentOf(character, 'POW');
  if (pow === undefined) return;
  if (pow > 1 && state !== 'dead') return losePow(character, 1);
  web.state = 'lost';
  const why = state === 'dead' ? 'is dead' : 'has no POW to spare';
  askRuling(tick, key, `${web.name} lapses: ${payer.name} ${why}.`, { state: 'lost' });
}

/** An investment bleeds at midnight until it is whole, and its source feeds it in the morning. */
function tendWorks(sheet: ItemSheet, { world, self, dice }: Tick): void {
  for (const work of worksUnderWay(sheet, world.charts)) {
    const { making, needs, key } = work;
    if (needs === 0) continue;
    if (isMorning(world.now))
      invest(world, self, work, draw(sourceOf(world, world.find(making.sourceId)), needs));
    else making.invested = Math.max(0, making.invested - dice(`bleed ${key}`).roll('', 10));
  }
}

export const itemClock: ClockProcess<ItemSheet> = {
  pace(sheet) {
    const exact = Object.values(sheet.webs).some(
      (web) => regenerates(web) || firesAt(web) !== undefined,
    );
    if (exact || bankRefills(sheet) || firstEnd(sheet) < Infinity) return 1;
    return actsDaily(sheet) ? MORNING : undefined;
  },

  next(sheet, tick) {
    const { world, self } = tick;
    const { now } = world;
    return soonest(
      now,
      firstEnd(sheet),
      actsDaily(sheet) && nextMorning(now),
      isBeingMade(sheet) && nextMultiple(now, DAY),
      bankRefills(sheet) && nextMultiple(now, world.localDay(self.id)),
      ...Object.values(sheet.webs).flatMap((web) => [
        firesAt(web),
        regenerates(web) && nextReturn(web, tick, now),
      ]),
    );
  },

  tick(sheet, tick) {
    const { world, self } = tick;
    const morning = isMorning(world.now);
    expire(sheet, tick);
    if (morning) refill(sheet.source);
    if (sheet.multi && bankRefills(sheet) && world.now % world.localDay(self.id) === 0)
      refillBank(sheet.multi);
    if (isBeingMade(sheet) && (morning || world.now % DAY === 0)) tendWorks(sheet, tick);
    for (const [key, web] of Object.entries(sheet.webs)) {
      if (regenerates(web)) regenerate(web, tick);
      if (morning && needsUpkeep(web)) keepUp(key, web, tick);
      if ((firesAt(web) ?? Infinity) > world.now) continue;
      web.firesAt = undefined;
      web.due = true;
      const waiting = { due: true, firesAt: null, state: null };
      askRuling(tick, key, `The time has come for ${web.name}. Release it.`, waiting);
    }
  },

  summarise(before, after) {
    const changes = Object.entries(after.webs).flatMap(([key, web]): Gain[] => [
      [`Uses of ${web.name}`, (before.webs[key]?.chargesSpent ?? 0) - web.chargesSpent],
      [
        `POW in ${web.name}`,
        (web.making?.invested ?? 0) - (before.webs[key]?.making?.invested ?? 0),
      ],
    ]);
    changes.push(
      [
        'POW in the Multi-Web',
        (after.multi?.making?.invested ?? 0) - (before.multi?.making?.invested ?? 0),
      ],
      ['POW in the bank', (before.multi?.bankSpent ?? 0) - (after.multi?.bankSpent ?? 0)],
      ['POW in the source', (before.source?.spent ?? 0) - (after.source?.spent ?? 0)],
    );
    return changes;
  },
};
