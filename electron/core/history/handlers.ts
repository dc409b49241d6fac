import type { Step } from '#shared/contract/campaign.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Store } from '../file/store.ts';
import type { Context, Handlers, Written } from '../handler.ts';
import { changedValues } from './changedValues.ts';
import { revertStep } from './revert.ts';
import { stepsTable } from '../tables.ts';

type Named = Pick<Step, 'id' | 'label'>;

export function nextUndo(store: Store): Named | undefined {
  return store.row('SELECT id, label FROM steps WHERE NOT undone ORDER BY id DESC LIMIT 1');
}

export function nextRedo(store: Store): Named | undefined {
  return store.row('SELECT id, label FROM steps WHERE undone ORDER BY id LIMIT 1');
}

function swap(context: Context, step: Named | undefined, verb: 'undo' | 'redo'): Written<string> {
  if (!step) throw new Refusal(`There is nothing to ${verb}.`);
  const { journal } = context;
  context.each(verb === 'undo' ? 'Undoing' : 'Redoing', journal.changesOf(step.id), (change) =>
    journal.write(change),
  );
  return { value: step.label, swapped: step.id };
}

export const historyHandlers: Handlers<'history.'> = {
  'history.undo': (context) => swap(context, nextUndo(context.store), 'undo'),
  'history.redo': (context) => swap(context, nextRedo(context.store), 'redo'),

  'history.revert'(context, { id }) {
    const step = context.store.find(stepsTable, id);
    if (!step) throw new Refusal(`Step ${id} is not among the steps that undo remembers.`);
    if (step.undone) throw new Refusal(`"${step.label}" is undone already.`);
    revertStep(context, id, step.label);
    return { value: step.label, label: `Revert: ${step.label}` };
  },

  'history.changes': (context, { id }) => changedValues(context, id),

  'history.list': ({ store }, { offset, limit, entryId = null }) => ({
    total: store.count('steps WHERE @entryId IS NULL OR entry_id = @entryId', { entryId }),
    steps: store
      .rows<Omit<Step, 'undone'> & { undone: number }>(
        `SELECT s.id, s.label, s.at, s.undone, e.id AS entryId
         FROM steps s LEFT JOIN entries e ON e.id = s.entry_id
         WHERE @entryId IS NULL OR s.entry_id = @entryId ORDER BY s.id DESC LIMIT @limit OFFSET @offset`,
        { entryId, limit, offset },
      )
      .map((step) => ({ ...step, undone: step.undone === 1 })),
  }),
};
