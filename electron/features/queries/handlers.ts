import { withTaskTicked } from '#shared/markdown/tasks.ts';
import { readNote } from '#shared/queries/note.ts';
import { Refusal } from '#shared/refusal.ts';
import { writeBody } from '#electron/core/entries/create.ts';
import { bodyOf } from '#electron/core/entries/read.ts';
import { done, type Handlers } from '#electron/core/handler.ts';
import { queryRunner } from '#electron/core/reader/queries/results.ts';

export const queryHandlers: Handlers<'query.'> = {
  'query.run'({ reader }, { queries }) {
    const run = queryRunner(reader);
    return queries.map((query) => run(query, query.entryId));
  },

  'query.tick'({ reader, store }, { entryId, line, ticked }) {
    const { name } = reader.require(entryId);
    const text = bodyOf(store, entryId);
    const tasks = readNote(text).items.filter(({ status }) => status !== undefined);
    const index = tasks.findIndex((task) => task.line === line);
    if (index < 0) throw new Refusal(`That task is no longer where it was in ${name}.`, 'stale');
    writeBody(store, entryId, withTaskTicked(text, index, ticked));
    return done(`${ticked ? 'Tick' : 'Untick'} a task of ${name}`);
  },
};
