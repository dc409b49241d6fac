import type { QuestStatus } from '#shared/features/plots/model.ts';
import type { BatchBuilder } from '../batch/builder.ts';
import type { Report } from '../report.ts';
import type { Entity } from './entities.ts';
import { type KankaRecord, TYPE } from './records.ts';

const OF_QUESTS = ['Not started', 'Ongoing', 'Completed', 'Abandoned'];
const AS_QUEST_STATUS: QuestStatus[] = ['open', 'open', 'done', 'abandoned'];

/** A newer export points into Kanka's table of all statuses, which it does not hold. This is its order. */
const STATUSES = (
  [
    [TYPE.character, ['Alive', 'Missing', 'Dead']],
    [TYPE.creature, ['Dead', 'Extinct']],
    [TYPE.location, ['Destroyed']],
    [TYPE.race, ['Extinct']],
    [TYPE.quest, OF_QUESTS],
    [TYPE.family, ['Extinct']],
    [TYPE.organisation, ['Defunct']],
    [TYPE.item, ['Owned', 'Lost', 'Destroyed']],
  ] satisfies [number, string[]][]
).flatMap(([type, names]) => names.map((name) => ({ type, name })));

function statusOf(given: KankaRecord): string | undefined {
  const { status_id: pointer, type_id: type } = given.entity;
  if (!pointer && type === TYPE.quest)
    return OF_QUESTS[given.status_id ?? (given.is_completed ? 2 : 0)];
  const status = STATUSES[(pointer ?? 0) - 1];
  return status?.type === type ? status?.name : undefined;
}

/** Sets a quest's status. Gives that of any other entity, unless it goes without saying. */
export function addStatus(
  builder: BatchBuilder,
  report: Report,
  { id, draft }: Entity,
  given: KankaRecord,
): string | undefined {
  const name = statusOf(given);
  if (!name && (given.entity.status_id || given.status_id))
    report.list('A status that the export gives only as a number is left out of', draft.name);
  const status = draft.kind === 'quest' && AS_QUEST_STATUS[OF_QUESTS.indexOf(name ?? '')];
  if (status) builder.add('quests', { entry_id: id, status });
  return status || name === 'Alive' ? undefined : name;
}
