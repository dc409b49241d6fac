import { memoize } from 'es-toolkit';
import { z } from 'zod';
import { morale, type Participant, side, tactics } from '#shared/features/encounters/commands.ts';
import { kind } from '#shared/model/entry.ts';
import { KINDS, type Subject } from '#shared/model/kinds.ts';
import type { Patch } from '#shared/model/patch.ts';
import { parseOrRefuse, Refusal } from '#shared/refusal.ts';
import { instant } from '#shared/model/instant.ts';
import type { EncounterMode } from '#shared/rules/encounter/mode.ts';
import { findMode, modesOf } from '#shared/rules/encounter/modes.ts';
import { allSystems, sheetType } from '#shared/rules/loadedSystems.ts';
import { patch, rowId, seed } from '#shared/values.ts';
import {
  type Cells,
  figure,
  flag,
  id,
  type ImportCheck,
  integer,
  json,
  nullable,
  type Renumbering,
  table,
  text,
} from '#electron/core/file/table.ts';
import { renumberSheet, sheetSchema } from '#electron/core/entries/sheetData.ts';
import { entriesTable, sheetsTable } from '#electron/core/tables.ts';
import { preparedSheet } from './prepared.ts';

/** What was typed in. For a copy, `sheet` is a patch over its template, which it follows until the start. */
export interface Prepared {
  sheet?: Patch;
  own?: Patch;
}

/** From the start on. A named character has only `own` here: the rest is read from its entry. */
export type Live = Pick<Participant, 'own'> & Partial<Pick<Participant, 'sheet' | 'belongings'>>;

/** An encounter has no row of its own until it is first changed. */
export const encountersTable = table(
  'encounters',
  {
    entry_id: id,
    mode: text,
    status: z.enum(['prepared', 'running', 'over']),
    state: json(z.unknown(), { exportedAsText: true }),
    seed,
    started_at: instant,
    played_at: integer,
    /** The highest number given to a combatant, so that none is used twice. */
    last_number: integer,
    map_id: id.nullable(),
  },
  {
    check: ({ mode, state }) => parseOrRefuse(json(findMode(mode).schemas.state).schema, state),
    duplicated({ status }) {
      if (status === 'running') throw new Refusal('End the fight before you duplicate it.');
      return true;
    },
  },
);

/** A belonging that did not come along is dropped, since its old id may mean another entry here. */
function renumberLive(live: Live, { newId, row, rowsOf }: Renumbering): void {
  const [encounter] = rowsOf(encountersTable, Number(row.entry_id));
  if (!encounter) return;
  const mode = findMode(encounter.mode);
  if (live.own) mode.renumber?.(live.own, (old) => newId(old));
  // No migration has given these copies the fields that their system has gained.
  const renumbered = (sheet: unknown, subject?: Subject): unknown =>
    renumberSheet(
      sheetType(mode.system, subject)?.schema.parse(sheet) ?? sheet,
      mode.system,
      subject,
      newId,
    );
  live.sheet &&= renumbered(live.sheet, 'character');
  live.belongings &&= live.belongings.flatMap((held) => {
    const heldId = newId(held.id);
    if (!heldId) return [];
    const sheet = renumbered(held.sheet, KINDS[held.kind].subject);
    return { ...held, id: heldId, sheet };
  });
}

const combatantColumns = {
  entry_id: id,
  /** Counted within its encounter, because a mode's state names combatants in JSON. */
  number: rowId,
  source_id: { schema: id.nullable(), whenOrphaned: { concealed: 1 } },
  copy: flag,
  name: text,
  side,
  concealed: flag,
  prepared: json(z.custom<Prepared>(), { exportedAsText: true }),
  live: nullable(json(z.custom<Live>(), { exportedAsText: true, renumber: renumberLive })),
};

/** What a mode asks of the JSON in a combatant's row. */
const combatantSchema = memoize(({ system, schemas: { own } }: EncounterMode) => {
  const sheet = sheetSchema(system, 'character');
  const belonging = z
    .object({ id, kind, name: text, sheet: patch })
    .superRefine((held, context) => {
      const { error } = sheetSchema(system, KINDS[held.kind].subject).safeParse(held.sheet);
      for (const { message, path } of error?.issues ?? [])
        context.addIssue({ code: 'custom', message, path });
    });
  return z.object({
    prepared: json(z.object({ sheet: patch, own }).partial()).schema,
    live: json(
      z.object({ sheet, own, belongings: z.array(belonging) }).partial(),
    ).schema.nullable(),
  });
});

function checkCombatant(
  row: Cells<typeof combatantColumns>,
  { store, rowsOf, warn }: ImportCheck,
): void {
  const mode = findMode(
    rowsOf(encountersTable, row.entry_id)[0]?.mode ?? modesOf(allSystems())[0]?.id ?? '',
  );
  parseOrRefuse(combatantSchema(mode), row);
  const { sheet: changes }: Prepared = JSON.parse(row.prepared);
  if (!changes) return;
  const stored = rowsOf(sheetsTable, row.source_id).find(({ system }) => system === mode.system);
  const template: unknown = JSON.parse(stored?.data ?? '{}');
  const { unused } = preparedSheet(store, mode.schemas.sheet, template, changes);
  // A template that is not among these rows may well have what the changes lack.
  if (row.source_id && rowsOf(entriesTable, row.source_id).length === 0) return;
  for (const path of unused)
    warn('Changes to a prepared foe that are incomplete go unused', `${row.name} (${path})`);
}

export const combatantsTable = table('combatants', combatantColumns, { check: checkCombatant });

export const encounterSidesTable = table('encounter_sides', {
  entry_id: id,
  side,
  tactics,
  morale,
});

export const encounterLinesTable = table('encounter_lines', {
  id,
  entry_id: id,
  moment: text,
  text,
  figures: json(z.array(figure), { exportedAsText: true }),
});
