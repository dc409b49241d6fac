import { DAY } from '#shared/rules/calendar/units.ts';
import { describeBy } from '#shared/rules/sheetParts.ts';
import type { SheetType } from '#shared/rules/system.ts';
import { isMorning, MORNING, nextMorning, soonest, type Tick } from '#shared/rules/world/clock.ts';
import { Actor } from '../play/actor.ts';
import { currentOf, spendPow } from '../play/body.ts';
import { expire, firstEnd } from '../play/lastingEffects.ts';
import { refill, refills } from '../play/powSources.ts';
import { placeSheet, type PlaceSheet, type Ward } from '../sheets/place.ts';
import { placeBlocks } from '../statBlock/place.ts';

/** Gives the reason if it cannot be done. */
function renew(ward: Ward, { world, self }: Tick): string | undefined {
  const maker = world.find(ward.makerId);
  if (!maker || !ward.kept) return 'nobody keeps it up';
  if (maker.placeId !== self.id) return `${maker.name} is not there`;
  const { character, state } = new Actor(world, maker);
  if (state !== 'conscious') return `${maker.name} is ${state}`;
  if ((currentOf(character, 'POW') ?? 0) <= ward.dailyPow) return `${maker.name} lacks the POW`;
  spendPow(character, ward.dailyPow);
  ward.renewsAt = world.now + DAY;
  return undefined;
}

function nextDue(sheet: PlaceSheet): number {
  return Math.min(
    firstEnd(sheet),
    ...Object.values(sheet.wards ?? {}).map((ward) => ward.renewsAt),
  );
}

export const placeSheetType: SheetType<PlaceSheet> = {
  schema: placeSheet,
  statBlock: placeBlocks,
  describe: describeBy({
    wards: 'the circles',
    source: 'the POW source',
    lasting: 'the spells in force',
  }),

  renumber({ wards = {} }, newId) {
    for (const ward of Object.values(wards)) ward.makerId &&= newId(ward.makerId);
  },

  clock: {
    pace: (sheet) => (nextDue(sheet) < Infinity ? 1 : refills(sheet.source) ? MORNING : undefined),
    next: (sheet, { world: { now } }) =>
      soonest(now, nextDue(sheet), refills(sheet.source) && nextMorning(now)),
    tick(sheet, tick) {
      const { world, self } = tick;
      expire(sheet, tick);
      if (isMorning(world.now)) refill(sheet.source);
      for (const [key, ward] of Object.entries(sheet.wards ?? {})) {
        const reason = ward.renewsAt <= world.now && renew(ward, tick);
        if (!reason) continue;
        delete sheet.wards?.[key];
        const text = `The ${ward.rune} circle collapses: ${reason}.`;
        world.tell({ about: self.id, text, decision: ward.kept });
      }
    },
  },
};
