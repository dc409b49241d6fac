import type { Report, ReportNote } from '#shared/features/chronicle/commands.ts';
import { Refusal } from '#shared/refusal.ts';
import { countOf } from '#shared/text/numbers.ts';
import { LISTED, type Store } from '#electron/core/file/store.ts';
import { done, type Handlers } from '#electron/core/handler.ts';
import { DECISION, IS_OPEN } from './decisions.ts';

function reports(store: Store, rest: string, parameters: object): Report[] {
  return store
    .values<string>(
      `SELECT json_object('id', id, 'label', label, 'at', at, 'until', until,
         'dice', json(dice), 'omitted', json(omitted)) FROM ${rest}`,
      parameters,
    )
    .map((report) => JSON.parse(report));
}

export const chronicleHandlers: Handlers<'chronicle.'> = {
  'chronicle.get': ({ store }, input) => reports(store, 'reports WHERE id = @id', input)[0] ?? null,

  'chronicle.list'({ store }, input) {
    const from = input.entryId
      ? `reports WHERE id IN (SELECT id FROM reports WHERE actor_id = @entryId
           UNION SELECT report_id FROM report_notes WHERE about_id = @entryId)`
      : 'reports';
    return {
      total: store.count(from, input),
      reports: reports(store, `${from} ORDER BY id DESC LIMIT @limit OFFSET @offset`, input),
    };
  },

  'chronicle.notes'({ store }, input) {
    const [where, order] = input.reportId
      ? ['report_id = @reportId', 'decision IS NULL, n.at, n.id']
      : [IS_OPEN, 'n.id DESC'];
    const notes = store.values<string>(
      `SELECT json_object('id', n.id, 'at', at, 'text', text, 'figure', json(figure), 'decision', ${DECISION},
         'about', json(iif(e.id IS NULL, NULL, json_object('id', e.id, 'name', e.name))))
       FROM report_notes n LEFT JOIN entries e ON e.id = about_id
       WHERE ${where} ORDER BY ${order} LIMIT @limit OFFSET @offset`,
      input,
    );
    return {
      total: store.count(`report_notes n WHERE ${where}`, input),
      notes: notes.map((note): ReportNote => JSON.parse(note)),
    };
  },

  'chronicle.settle'({ store }, { ids, settled }) {
    const decisions = `report_notes WHERE decision IS NOT NULL AND id IN ${LISTED}`;
    const count = store.count(decisions, JSON.stringify(ids));
    if (count < new Set(ids).size) throw new Refusal('The chronicle has no such decision.');
    store.run(
      `UPDATE report_notes SET decision = ? WHERE id IN ${LISTED}`,
      settled ? 'settled' : 'open',
      JSON.stringify(ids),
    );
    return done(`${settled ? 'Settle' : 'Reopen'} ${countOf(count, 'decision')}`);
  },
};
