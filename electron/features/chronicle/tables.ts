import { z } from 'zod';
import { instant } from '#shared/model/instant.ts';
import { figure, id, integer, json, nullable, table, text } from '#electron/core/file/table.ts';

const thrown = z.object({ label: text, sides: integer, count: integer, total: integer });

/** The chronicle: a report for each deed, and for each advance of the clock. */
export const reportsTable = table(
  'reports',
  {
    id,
    label: text,
    actor_id: id.nullable(),
    at: instant,
    until: instant,
    dice: json(z.array(thrown), { exportedAsText: true }),
    omitted: json(z.object({ dice: integer, notes: integer }), { exportedAsText: true }),
  },
  { title: 'chronicle' },
);

export const reportNotesTable = table(
  'report_notes',
  {
    id,
    report_id: id,
    about_id: id.nullable(),
    at: instant,
    text,
    figure: nullable(json(figure, { exportedAsText: true })),
    decision: { schema: z.enum(['open', 'settled']).nullable(), toggled: true },
    applies_while: nullable(json(z.unknown(), { exportedAsText: true })),
  },
  { title: 'chronicle' },
);
