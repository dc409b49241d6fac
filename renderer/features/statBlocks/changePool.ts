import { Refusal } from '#shared/refusal.ts';
import { leftAfter, type PoolChange } from '#shared/rules/poolChange.ts';
import { numberIn, type Pool } from '#shared/rules/statBlock.ts';
import { call } from '#renderer/core/connection.ts';
import type { SheetEditor } from '#renderer/ui/sheet/useSheet.ts';
import { showReport } from '#renderer/features/deeds/index.ts';

/** A loss goes through the system's own deed, where it has one. Anything else corrects the sheet. */
export async function changePool(
  actorId: number,
  sheet: SheetEditor<unknown>,
  { label, full, spentAt, loss, least = 0 }: Pool,
  change: PoolChange,
): Promise<void> {
  if (loss && 'by' in change && change.by < 0) {
    const given = { [loss.question]: -change.by };
    const done = await call('deed.perform', { deed: loss.deed, actorId, given });
    if ('reportId' in done) showReport(done.reportId);
    return;
  }
  if ('to' in change && change.to < least)
    throw new Refusal(`${label} cannot be less than ${least}.`);
  const most = numberIn(full);
  const spent = sheet.bind<number | undefined>(...spentAt);
  // From the same stored value as the save is checked against, since the block may be a moment behind.
  const left = Math.max(least, most - (spent.value ?? 0));
  await spent.save(most - leftAfter(change, left, most, least), spent, crypto.randomUUID());
}
