import type { Rolled } from '#shared/rules/world/roller.ts';
import { type Store } from '#electron/core/file/store.ts';
import { settleEarlier } from './decisions.ts';
import type { Notes } from './notes.ts';
import { reportNotesTable, reportsTable } from './tables.ts';

const MAX_DICE = 100;

interface Happening {
  label: string;
  actorId?: number;
  at: number;
  until: number;
  dice?: Rolled[];
  notes: Notes;
}

export function fileReport(store: Store, { dice = [], notes, ...report }: Happening): number {
  const id = store.insert(reportsTable, {
    label: report.label,
    actor_id: report.actorId ?? null,
    at: report.at,
    until: report.until,
    dice: JSON.stringify(dice.slice(0, MAX_DICE)),
    omitted: JSON.stringify({ dice: Math.max(0, dice.length - MAX_DICE), notes: notes.omitted }),
  });
  for (const { about, at, text, figure, decision, appliesWhile } of notes.kept) {
    store.insert(reportNotesTable, {
      report_id: id,
      about_id: about ?? null,
      at,
      text,
      figure: figure ? JSON.stringify(figure) : null,
      decision: decision ? 'open' : null,
      applies_while: decision && appliesWhile ? JSON.stringify(appliesWhile()) : null,
    });
  }
  if (notes.decisions > 0) settleEarlier(store, id);
  return id;
}
