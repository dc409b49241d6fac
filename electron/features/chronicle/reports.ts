import type { Rolled } from '#shared/rules/world/roller.ts';
import { type Store } from '#electron/core/file/store.ts';
import { settleEarlier } from './decisions.ts';
import type { Notes } from './notes.ts';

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
  const id = store.insert(
    'INSERT INTO reports (label, actor_id, at, until, dice, omitted) VALUES (?, ?, ?, ?, ?, ?)',
    report.label,
    report.actorId ?? null,
    report.at,
    report.until,
    JSON.stringify(dice.slice(0, MAX_DICE)),
    JSON.stringify({ dice: Math.max(0, dice.length - MAX_DICE), notes: notes.omitted }),
  );
  for (const { about, at, text, figure, decision, appliesWhile } of notes.kept) {
    store.run(
      `INSERT INTO report_notes (report_id, about_id, at, text, figure, decision, applies_while)
       VALUES (?, ?, ?, ?, ?, ?, ?)`,
      id,
      about ?? null,
      at,
      text,
      figure ? JSON.stringify(figure) : null,
      decision ? 'open' : null,
      decision && appliesWhile ? JSON.stringify(appliesWhile()) : null,
    );
  }
  if (notes.decisions > 0) settleEarlier(store, id);
  return id;
}
