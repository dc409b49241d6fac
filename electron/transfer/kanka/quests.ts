import type { QuestStatus } from '#shared/features/plots/model.ts';
import type { BatchBuilder } from '../batch/builder.ts';
import type { Report } from '../report.ts';
import type { Entity } from './entities.ts';

/** Not started, ongoing, completed and abandoned, as Kanka numbers them. */
const STATUSES: QuestStatus[] = ['open', 'open', 'done', 'abandoned'];
/** A newer export points into a table of all statuses, which it does not hold. Kanka fills that in a fixed order. */
const FIRST_QUEST_STATUS = 8;

/** Sets a quest's status. That of any other entity is reported. */
export function addStatus(
  builder: BatchBuilder,
  report: Report,
  { id, draft, given }: Entity,
): void {
  const pointer = given.entity.status_id;
  const number = pointer
    ? pointer - FIRST_QUEST_STATUS
    : (given.status_id ?? (given.is_completed ? 2 : 0));
  const status = draft.kind === 'quest' && STATUSES[number];
  if (status) builder.add('quests', { entry_id: id, status });
  if (status && pointer)
    report.list("Check the status, which is read by Kanka's standard numbering, of", draft.name);
  if (!status && (pointer || given.status_id))
    report.list('A status that the export gives only as a number is left out of', draft.name);
}
